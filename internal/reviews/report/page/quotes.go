package page

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/report"
	"github.com/duygu-lexicon/duygu/internal/reviews/report/dates"
)

// quotesBudget is the bytes that a page spends on reviews. With the rest, it stays small enough to send by e-mail.
const quotesBudget = 6 << 20

// quotesView is the dialog that lists the reviews behind a number.
type quotesView struct {
	Filters, MoreFilters []filter
	Dated                bool
	Data                 quotesData
	Messages             map[string]string
}

// filter is a choice in the form of quotes. Its Name and values are those of a selection.
type filter struct {
	Name, Label string
	Options     []option
}

type option struct{ Value, Text string }

// quotesData is Data in web/report/quotes.ts.
type quotesData struct {
	// Ranked is the number of topics, from the first, that count as listed.
	Ranked  int     `json:"ranked"`
	Sampled bool    `json:"sampled"`
	Quotes  []quote `json:"quotes"`
}

type quote struct {
	Text  string       `json:"text"`
	Label engine.Label `json:"label"`
	Date  dates.Date   `json:"date,omitzero"`
	Stars *int8        `json:"stars,omitzero"`
	Group int          `json:"group,omitzero"`
	// Opinions hold a topic, a target, a side's sign, a clarity, a clause's start and end in UTF-16, and then its finding, if any.
	Opinions [][]int `json:"opinions"`
}

func (d *drawing) quotes() quotesView {
	sample := d.report.Sample(quotesBudget, groupsShown, sizeInPage)
	v := quotesView{
		Dated: d.report.Span.From != 0, Messages: map[string]string{},
		Data: quotesData{Ranked: len(d.report.Ranked()), Sampled: len(sample) < d.report.Reviews, Quotes: []quote{}},
	}
	for _, r := range sample {
		v.Data.Quotes = append(v.Data.Quotes, d.quote(r))
	}
	for key, text := range d.Messages {
		if name, ok := strings.CutPrefix(key, "script_"); ok {
			v.Messages[name] = text
		}
	}
	v.Filters, v.MoreFilters = d.filters()
	return v
}

func (d *drawing) quote(r *report.Review) quote {
	q := quote{r.Text.String(), r.Label, r.Date, choose(r.Rated, &r.Stars, nil), d.groups.numbers[r.Group], make([][]int, len(r.Opinions))}
	// Opinions are in order, so each offset is found from the one before.
	bytes, units := 0, 0
	offset := func(to int) int {
		units += utf16Length(q.Text[min(bytes, to):to]) - utf16Length(q.Text[to:max(bytes, to)])
		bytes = to
		return units
	}
	for i, o := range r.Opinions {
		q.Opinions[i] = []int{d.topics.numbers[o.Topic], d.targets.numbers[o.Target], o.Side().Sign(), int(o.Clarity), offset(int(o.Start)), offset(int(o.End))}
		if o.Finding > 0 {
			q.Opinions[i] = append(q.Opinions[i], int(o.Finding))
		}
	}
	return q
}

func utf16Length(text string) (units int) {
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

// sizeInPage is no less than a review's bytes as JSON.
func sizeInPage(r *report.Review) int {
	const perReview, perOpinion, perEscape = 90, 34, len(`\u003c`) - 1
	size := perReview + r.Text.Len() + perOpinion*len(r.Opinions)
	for _, b := range []byte(r.Text.String()) {
		if b < ' ' || b == '"' || b == '\\' || b == '<' || b == '>' || b == '&' || b == "\u2028"[0] {
			size += perEscape
		}
	}
	return size
}

func (d *drawing) filters() (first, more []filter) {
	numbered := func(n numbering, name func(string) string) (options []option) {
		for i, key := range n.names {
			options = append(options, option{strconv.Itoa(i + 1), shorten(name(key), 2*longestName)})
		}
		return options
	}
	var found, labels, stars []option
	for i, f := range d.report.Findings {
		found = append(found, option{strconv.Itoa(i + 1), f.Name})
	}
	for _, label := range report.Labels {
		labels = append(labels, option{string(label), d.T(string(label))})
	}
	for _, rating := range d.report.Stars {
		stars = append(stars, option{strconv.Itoa(rating.Stars), d.rating(rating.Stars)})
	}
	first = []filter{
		{"finding", d.T("finding"), found},
		{"topic", d.T("topic"), append(numbered(d.topics, d.Topic), option{"listed", d.T("any_listed")})},
	}
	more = []filter{
		{"side", d.T("side"), []option{{string(engine.Negative), d.T("complaints")}, {string(engine.Positive), d.T("praise")}, {string(engine.Request), d.T("requests")}}},
		{"target", d.T("target"), numbered(d.targets, func(lemma string) string { return lemma })},
		{"label", d.T("verdict"), labels},
		{"group", d.report.Columns.By, numbered(d.groups, d.Group)},
		{"stars", d.T("stars"), stars},
	}
	isEmpty := func(f filter) bool { return len(f.Options) == 0 }
	return slices.DeleteFunc(first, isEmpty), slices.DeleteFunc(more, isEmpty)
}
