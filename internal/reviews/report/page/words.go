package page

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/reviews/report"
	"github.com/duygu-lexicon/duygu/internal/reviews/report/dates"
)

// wording writes a report's messages, numbers and dates in the interface's language.
type wording struct{ Resources }

// say returns a message with {0}, {1} and so on filled in. An unknown key is a bug, and panics.
func (w *wording) say(key string, values ...phrase) (said phrase) {
	text, ok := w.Messages[key]
	if !ok {
		panic("no message report." + key)
	}
	for {
		before, after, found := strings.Cut(text, "{")
		if said = append(said, part{Text: before}); !found {
			return said
		}
		said, text = append(said, values[after[0]-'0']...), after[len("0}"):]
	}
}

// T returns a message that holds only text.
func (w *wording) T(key string, values ...string) string {
	phrases := make([]phrase, len(values))
	for i, value := range values {
		phrases[i] = words(value)
	}
	return w.say(key, phrases...).String()
}

// list writes "a, b and c".
func (w *wording) list(items []phrase) phrase {
	if len(items) == 1 {
		return items[0]
	}
	var start phrase
	for i, item := range items[:len(items)-1] {
		if i > 0 {
			start = append(start, part{Text: ", "})
		}
		start = append(start, item...)
	}
	return w.say("and", start, items[len(items)-1])
}

// Topic returns a topic's name.
func (w *wording) Topic(id string) string { return cmp.Or(w.Topics[id], id) }

// Group returns a group's name, which the reviews without a value lack.
func (w *wording) Group(name string) string { return cmp.Or(name, w.T("no_group")) }

func (w *wording) count(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return w.count(n/1000) + w.T("thousands_mark") + strconv.Itoa(1000 + n%1000)[1:]
}

func (w *wording) decimal(x float64, places int) string {
	digits := strings.Replace(strconv.FormatFloat(math.Abs(x), 'f', places, 64), ".", w.T("decimal_mark"), 1)
	return choose(x < 0 && strings.ContainsAny(digits, "123456789"), "−", "") + digits
}

func wholePercent(share float64) string { return strconv.Itoa(int(math.Round(100 * share))) }

// percent never rounds some to none.
func (w *wording) percent(share float64) string {
	if 0 < share && share < 0.005 {
		return "<" + w.T("percent", "1")
	}
	return w.T("percent", wholePercent(share))
}

// interval rounds outwards, so that it never claims more than the exact one.
func (w *wording) interval(s report.Share) string {
	const slack = 1e-9 // 0.07 * 100 is a little over 7
	return w.T("percent", wholePercent(math.Floor(100*s.Low+slack)/100)+"–"+wholePercent(math.Ceil(100*s.High-slack)/100))
}

// basis writes what a share rests on: "21 of 50; 29–56%".
func (w *wording) basis(s report.Share) string {
	return w.T("basis", w.count(s.Count), w.count(s.Of), w.interval(s))
}

func (w *wording) month(d dates.Date, key string) string {
	return strings.Fields(w.T(key))[d.Time().Month()-1] + " " + strconv.Itoa(d.Time().Year())
}

func (w *wording) date(d dates.Date) string {
	if !d.HasDay() {
		return w.month(d, "months")
	}
	return strconv.Itoa(d.Time().Day()) + " " + w.month(d, "months")
}

// period writes a run of whole units.
func (w *wording) period(p dates.Period, unit dates.Unit) string {
	first, last := w.date(p.From), w.date(p.To)
	if unit != dates.Week {
		first, last = w.date(p.From.Month()), w.date(p.To.Month())
	}
	if first == last {
		return first
	}
	return first + " – " + last
}

// shortPeriod names one unit on an axis.
func (w *wording) shortPeriod(p dates.Period, unit dates.Unit) string {
	start := p.From.Time()
	switch unit {
	case dates.Week:
		return strconv.Itoa(start.Day()) + " " + strings.Fields(w.T("short_months"))[start.Month()-1]
	case dates.Quarter:
		return w.T("quarter", strconv.Itoa(int(start.Month()+2)/3), strconv.Itoa(start.Year()))
	case dates.Year:
		return strconv.Itoa(start.Year())
	}
	return w.month(p.From, "short_months")
}
