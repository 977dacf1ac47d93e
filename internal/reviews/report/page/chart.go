package page

import (
	"math"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/reviews/report"
	"github.com/duygu-lexicon/duygu/internal/reviews/report/dates"
)

// chart is a share over time. Its positions are percentages, so that it fits any width and its text keeps its size.
type chart struct {
	Title  string
	Rules  []tick
	Ticks  []tick
	Points []point
	// Lines join neighbouring points.
	Lines [][2]point
	// Columns count reviews, in place of points.
	Columns []point
}

type tick struct{ At, Text, Anchor string }

type point struct {
	Link link
	// Left and Width are the period's column, and Low and High the ends of its interval.
	X, Y, Left, Width, Low, High string
	// Sparse points rest on few reviews. Marked ones are part of a change.
	Sparse, Marked bool
}

// plot is what a chart shows.
type plot struct {
	title     string
	unit      dates.Unit
	periods   []dates.Period
	series    []report.Share
	selection selection
	marked    dates.Period
}

// multiples draws small charts on one scale.
func (d *drawing) multiples(plots []plot) (charts []chart) {
	var together []report.Share
	for _, p := range plots {
		together = append(together, p.series...)
	}
	for _, p := range plots {
		charts = append(charts, d.chart(p, ceiling(together), 2))
	}
	return charts
}

// volume draws the number of reviews in each period.
func (d *drawing) volume() chart {
	timeline, most := d.report.Charted, 1
	for _, tally := range timeline.Tallies {
		most = max(most, tally.Reviews)
	}
	c := chart{
		Title: d.T("volume"), Rules: []tick{{At: "100%", Text: "0"}, {At: "0%", Text: d.count(most)}},
		Ticks: d.ticks(timeline.Periods, timeline.Unit, 4),
	}
	width := 1 / float64(len(timeline.Periods))
	for i, period := range timeline.Periods {
		count := d.countLink(timeline.Tallies[i].Reviews, everything.during(period))
		count.Title = d.period(period, timeline.Unit) + ": " + count.Text
		if height := float64(count.Count) / float64(most); height > 0 {
			c.Columns = append(c.Columns, point{
				Link: count, X: position((float64(i) + 0.5) * width), Left: position((float64(i) + 0.2) * width), Width: position(0.6 * width),
				Y: position(1 - height), High: position(height),
			})
		}
	}
	return c
}

// ceiling is a round share above the series. Wide intervals may pass it, and so may periods with few
// reviews, unless there are no others.
func ceiling(series []report.Share) float64 {
	hasSolid := slices.ContainsFunc(series, func(s report.Share) bool { return s.Of >= report.FewestToRank })
	highest := 0.01
	for _, share := range series {
		if share.Of >= report.FewestToRank {
			highest = max(highest, min(share.High, 1.25*share.Value()))
		} else if share.Of > 0 && !hasSolid {
			return 1
		}
	}
	step := choose(highest > 0.2, 0.1, 0.02)
	return math.Ceil(highest/step) * step
}

// chart draws a plot on a scale from 0 to top, and names so many of its periods.
func (d *drawing) chart(p plot, top float64, ticks int) chart {
	c := chart{Title: p.title, Ticks: d.ticks(p.periods, p.unit, ticks)}
	y := func(share float64) float64 { return 1 - min(share/top, 1) }
	for _, share := range []float64{0, top / 2, top} {
		c.Rules = append(c.Rules, tick{At: position(y(share)), Text: d.percent(share)})
	}
	width := 1 / float64(len(p.periods))
	centre := func(i int) float64 { return (float64(i) + 0.5) * width }
	for i, share := range p.series {
		if share.Of == 0 {
			continue
		}
		period := p.periods[i]
		at := point{
			Link: d.shareLink(share, p.selection.during(period)),
			X:    position(centre(i)), Y: position(y(share.Value())), Left: position(centre(i) - width/2), Width: position(width),
			Low: position(y(share.Low)), High: position(y(share.High)),
			Sparse: share.Of < report.FewestToRank, Marked: p.marked.Holds(period.From),
		}
		at.Link.Title = d.period(period, p.unit) + ": " + at.Link.Text + " (" + at.Link.Title + ")"
		if i > 0 && p.series[i-1].Of >= report.FewestToRank && !at.Sparse {
			c.Lines = append(c.Lines, [2]point{c.Points[len(c.Points)-1], at})
		}
		c.Points = append(c.Points, at)
	}
	return c
}

// ticks names so many of some periods.
func (d *drawing) ticks(periods []dates.Period, unit dates.Unit, n int) (ticks []tick) {
	last := len(periods) - 1
	name := func(i int) string { return d.shortPeriod(periods[i], unit) }
	if n == 2 {
		return []tick{{"0%", name(0), "start"}, {"100%", name(last), "end"}}
	}
	every := last/n + 1
	for i := last % every / 2; i <= last; i += every {
		ticks = append(ticks, tick{position((float64(i) + 0.5) / float64(len(periods))), name(i), "middle"})
	}
	return ticks
}
