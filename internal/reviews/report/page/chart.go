package page

import (
	"math"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/reviews/report"
	"github.com/duygu-lexicon/duygu/internal/reviews/report/dates"
)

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
func (d *drawing) multiples(plots []plot) html {
	var together []report.Share
	for _, p := range plots {
		together = append(together, p.series...)
	}
	return d.optional(`<div class="multiples">{}</div>`, each(plots, func(p plot) html {
		return d.fill(`<figure><figcaption>{}</figcaption>{}</figure>`, p.title, d.chart(p, ceiling(together), 2))
	}))
}

// svg holds positions that are percentages, so that a chart fits any width and its text keeps its size.
func (d *drawing) svg(title string, content html) html {
	return d.fill(`<svg class="timeline neg" role="group" aria-label="{}">{}</svg>`, title, content)
}

func (d *drawing) rule(y, text string) html {
	return d.fill(`<line class="rule" x1="0" x2="100%" y1="{}" y2="{}"/><text x="-6" y="{}" dy="4" text-anchor="end">{}</text>`, y, y, y, text)
}

// mark is a period's shapes with their value above them, and opens its reviews.
func (d *drawing) mark(l link, shapes html, x, y, offset string) html {
	return d.fill(`<a {}><title>{}</title>{}<text class="value" x="{}" y="{}" dy="{}" text-anchor="middle">{}</text></a>`,
		d.opens(l), l.Title, shapes, x, y, offset, l.Text)
}

// volume draws the number of reviews in each period.
func (d *drawing) volume() html {
	timeline, most := d.report.Charted, 1
	for _, tally := range timeline.Tallies {
		most = max(most, tally.Reviews)
	}
	content := d.rule("100%", "0") + d.rule("0%", d.count(most)) + d.ticks(timeline.Periods, timeline.Unit, 4)
	width := 1 / float64(len(timeline.Periods))
	for i, period := range timeline.Periods {
		count := d.countLink(timeline.Tallies[i].Reviews, everything.during(period))
		count.Title = d.period(period, timeline.Unit) + ": " + count.Text
		if height := float64(count.Count) / float64(most); height > 0 {
			column := d.fill(`<rect class="column" x="{}" y="{}" width="{}" height="{}"/>`,
				position((float64(i)+0.2)*width), position(1-height), position(0.6*width), position(height))
			content += d.mark(count, column, position((float64(i)+0.5)*width), position(1-height), "-4")
		}
	}
	return d.svg(d.T("volume"), content)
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
func (d *drawing) chart(p plot, top float64, ticks int) html {
	width := 1 / float64(len(p.periods))
	centre := func(i int) float64 { return (float64(i) + 0.5) * width }
	height := func(share float64) string { return position(1 - min(share/top, 1)) }
	var intervals, lines, marks []html
	for i, share := range p.series {
		if share.Of == 0 {
			continue
		}
		period, x, y, sparse := p.periods[i], position(centre(i)), height(share.Value()), share.Of < report.FewestToRank
		intervals = append(intervals, d.fill(`<line class="interval{}" x1="{}" x2="{}" y1="{}" y2="{}"/>`,
			when(sparse, " sparse"), x, x, height(share.Low), height(share.High)))
		if i > 0 && p.series[i-1].Of >= report.FewestToRank && !sparse {
			lines = append(lines, d.fill(`<line class="join" x1="{}" y1="{}" x2="{}" y2="{}"/>`, position(centre(i-1)), height(p.series[i-1].Value()), x, y))
		}
		l := d.shareLink(share, p.selection.during(period))
		l.Title = d.period(period, p.unit) + ": " + l.Text + " (" + l.Title + ")"
		shapes := d.fill(`<rect{} x="{}" width="{}" height="100%"/><circle{} cx="{}" cy="{}" r="3"/>`,
			when(p.marked.Holds(period.From), ` class="marked"`), position(centre(i)-width/2), position(width), when(sparse, ` class="sparse"`), x, y)
		marks = append(marks, d.mark(l, shapes, x, y, "-8"))
	}
	rules := each([]float64{0, top / 2, top}, func(share float64) html { return d.rule(height(share), d.percent(share)) })
	return d.svg(p.title, rules+d.ticks(p.periods, p.unit, ticks)+join(intervals)+join(lines)+join(marks))
}

// ticks names so many of some periods.
func (d *drawing) ticks(periods []dates.Period, unit dates.Unit, n int) (ticks html) {
	last := len(periods) - 1
	tick := func(i int, x, anchor string) html {
		return d.fill(`<text x="{}" y="100%" dy="18" text-anchor="{}">{}</text>`, x, anchor, d.shortPeriod(periods[i], unit))
	}
	if n == 2 {
		return tick(0, "0%", "start") + tick(last, "100%", "end")
	}
	every := last/n + 1
	for i := last % every / 2; i <= last; i += every {
		ticks += tick(i, position((float64(i)+0.5)/float64(len(periods))), "middle")
	}
	return ticks
}
