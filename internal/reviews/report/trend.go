package report

import (
	"slices"
	"time"

	"github.com/duygu-lexicon/duygu/internal/reviews/report/dates"
)

// Trend follows the reviews that have a date.
type Trend struct {
	// Span runs from the first review to the last.
	Span    dates.Period
	Undated int
	// Strays are the dates that lie far from all the others. Their reviews count as undated.
	Strays []dates.Date
	// Months are those that have reviews.
	Months []Month
	// Changes are beyond chance, the surest first.
	Changes []Change
	// Mix is the surest change in which groups or files the reviews come from, if there is one.
	Mix *Change
	// Tested is the timeline on which changes are looked for, and Charted one that is short enough to draw.
	Tested, Charted Timeline
}

// Month is the reviews of one month, such as 2025-03.
type Month struct {
	Month dates.Date
	Tally
}

// Timeline cuts the span into equal periods, with or without reviews.
type Timeline struct {
	Unit    dates.Unit
	Periods []dates.Period
	Tallies []Tally
}

const (
	// Up to longestByWeek, there are too few months to compare.
	longestByWeek = 45 * 24 * time.Hour
	// A chart has room for so many months, or else quarters.
	mostMonths, mostQuarters = 30, 40
)

func (r *Report) followTrend() Trend {
	strays := markDated(r.reviews)
	dated := filter(r.reviews, hasDate)
	trend := Trend{Strays: strays, Undated: len(r.reviews) - len(dated)}
	if len(dated) == 0 {
		return trend
	}
	span, everyDayKnown := dates.Period{From: dated[0].Date, To: dated[0].Date}, true
	for _, review := range dated {
		span = dates.Period{From: min(span.From, review.Date), To: max(span.To, review.Date)}
		everyDayKnown = everyDayKnown && review.Date.HasDay()
	}
	timeline := func(unit dates.Unit) Timeline { return r.topics.timeline(dated, unit, span) }

	months := timeline(dates.Month)
	for i, tally := range months.Tallies {
		if tally.Reviews > 0 {
			trend.Months = append(trend.Months, Month{months.Periods[i].From.Month(), tally})
		}
	}
	trend.Span, trend.Tested, trend.Charted = span, months, months
	switch {
	case everyDayKnown && span.To.Time().Sub(span.From.Time()) <= longestByWeek:
		trend.Tested = timeline(dates.Week)
		trend.Charted = trend.Tested
	case len(months.Periods) > 3*mostQuarters:
		trend.Charted = timeline(dates.Year)
	case len(months.Periods) > mostMonths:
		trend.Charted = timeline(dates.Quarter)
	}
	trend.Changes, trend.Mix = r.findChanges(trend.Tested), r.findMix(trend.Tested)
	return trend
}

func hasDate(r *Review) bool { return r.inTrend }

// markDated marks the reviews that the trend follows, and returns the dates that it leaves out: the few at
// either end that a long gap parts from the rest, as a mistyped year does.
func markDated(reviews []*Review) (strays []dates.Date) {
	const fewestToTell, reviewsPerStray, shortestGap = 5, 50, 120 * 24 * time.Hour
	var all []dates.Date
	for _, r := range reviews {
		if r.Date != 0 {
			all = append(all, r.Date)
		}
	}
	slices.Sort(all)
	first, last := 0, len(all)-1
	if len(all) >= fewestToTell {
		between := func(i, j int) time.Duration { return all[j].Time().Sub(all[i].Time()) }
		first = max(1, len(all)/reviewsPerStray)
		last -= first
		gap := max(shortestGap, between(first, last)/2)
		for first > 0 && between(first-1, first) <= gap {
			first--
		}
		for last < len(all)-1 && between(last, last+1) <= gap {
			last++
		}
	}
	for _, r := range reviews {
		r.inTrend = r.Date != 0 && all[first] <= r.Date && r.Date <= all[last]
	}
	return slices.Concat(all[:first], all[last+1:])
}

func (l topicList) timeline(dated []*Review, unit dates.Unit, span dates.Period) Timeline {
	t := Timeline{Unit: unit, Periods: unit.Cover(span.From, span.To)}
	byPeriod := partition(dated, func(r *Review) int { return t.index(r.Date) })
	for i := range t.Periods {
		t.Tallies = append(t.Tallies, l.tally(byPeriod[i]))
	}
	return t
}

// index finds the period of a date within the span.
func (t Timeline) index(date dates.Date) int {
	i, _ := slices.BinarySearchFunc(t.Periods, date, func(p dates.Period, d dates.Date) int { return int(p.To - d) })
	return i
}

// Series returns each period's share of complaints about a topic, or of negative reviews for the topic "".
func (t Timeline) Series(topic string) []Share {
	series := make([]Share, len(t.Tallies))
	for i, tally := range t.Tallies {
		series[i] = tally.Complaints(topic)
	}
	return series
}
