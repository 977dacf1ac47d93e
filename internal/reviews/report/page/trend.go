package page

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/reviews/report"
	"github.com/duygu-lexicon/duygu/internal/reviews/report/dates"
	"github.com/duygu-lexicon/duygu/internal/support/plain"
)

const (
	changesShown = 6
	// periodsAroundChange is the most that a change's own chart shows on either side of its start.
	periodsAroundChange = 12
)

func (d *drawing) hasTrend() bool { return len(d.report.Tested.Periods) > 1 }

func (d *drawing) trendSection() html {
	if !d.hasTrend() {
		return ""
	}
	timeline, topics := d.report.Charted, d.comparedTopics()
	plotOf := func(title, topic string) plot {
		return plot{title: title, unit: timeline.Unit, periods: timeline.Periods, series: timeline.Series(topic), selection: d.complaints(everything, topic)}
	}
	overall := plotOf(d.T("negative_by_"+string(timeline.Unit)), "")
	overallFigure := d.fill(`<figure class="overall"><figcaption><strong>{}</strong> <small>{trend_note}</small></figcaption>{}</figure>`,
		overall.title, d.chart(overall, ceiling(overall.series), 4))

	var ofFindings, ofTopics []plot
	problems := d.report.Problems()
	for _, f := range problems[:min(topicsCompared, len(problems))] {
		ofFindings = append(ofFindings, plot{title: f.Name, unit: timeline.Unit, periods: timeline.Periods, series: f.Series(timeline), selection: d.ofFinding(everything, f)})
	}
	for _, topic := range topics {
		ofTopics = append(ofTopics, plotOf(d.Topic(topic), topic))
	}
	var rows []slice
	for i, period := range timeline.Periods {
		if timeline.Tallies[i].Reviews > 0 {
			rows = append(rows, slice{name: d.shortPeriod(period, timeline.Unit), tally: timeline.Tallies[i], selection: everything.during(period)})
		}
	}
	return d.fill(`<section class="trend">
<h2>{trend_heading}</h2>{}
<figure class="volume"><figcaption><strong>{volume}</strong></figcaption>{}</figure>{}
<h3>{changes}</h3>{}{}{}{}
</section>`,
		when(!d.report.ComplaintsOnly, overallFigure), d.volume(), d.optional("<p>{} {mix_note}</p>", d.mixInWords()), d.changeList(),
		d.optional("<h3>{trend_findings}</h3>{}", d.multiples(ofFindings)), d.optional("<h3>{trend_topics}</h3>{}", d.multiples(ofTopics)),
		d.folded(d.T("trend_table"), d.matrix(d.T("trend_table"), d.T("period"), topics, d.matrixRows(topics, rows))))
}

func (d *drawing) changeList() html {
	changes, note := d.changes(), ""
	if len(changes) == 0 {
		note = d.T("no_changes")
	} else if len(changes) > changesShown {
		changes, note = changes[:changesShown], d.T("more_changes", d.count(len(changes)-changesShown))
	}
	return each(changes, func(c report.Change) html {
		p := d.plotOfChange(c)
		return d.fill(`<div class="change"><p>{}</p>{}</div>`, d.changeInWords(c), d.chart(p, ceiling(p.series), 2))
	}) + d.optional(`<p class="note">{}</p>`, note)
}

// changes puts new findings first, and leaves out a topic's change where one of its findings says the same more exactly.
func (d *drawing) changes() []report.Change {
	all := d.report.AllChanges()
	changes := slices.DeleteFunc(slices.Clone(all), func(c report.Change) bool {
		return c.Topic != "" && slices.ContainsFunc(all, func(o report.Change) bool {
			return o.Finding != nil && o.Finding.Topic == c.Topic && o.Rose == c.Rose && o.From == c.From && o.Group == c.Group
		})
	})
	rank := func(c report.Change) int { return choose(c.Finding != nil && c.Finding.NewSince == c.From, 0, 1) }
	slices.SortStableFunc(changes, func(a, b report.Change) int { return rank(a) - rank(b) })
	return changes
}

func (d *drawing) changeSelection(c report.Change) selection {
	within := choose(c.Group == "", everything, d.inGroup(c.Group))
	if c.Finding != nil {
		return d.ofFinding(within, c.Finding)
	}
	return d.complaints(within, c.Topic)
}

func (d *drawing) changeSubject(c report.Change) phrase {
	if c.Finding != nil {
		return d.say(choose(c.Group == "", "quoted", "finding_in"), strong(c.Finding.Name), strong(plain.Shorten(c.Group, longestName)))
	}
	key := choose(c.Topic == "", "negative_reviews", "complaints_about") + choose(c.Group == "", "", "_in")
	return d.say(key, strong(d.topicInSentence(c.Topic)), strong(plain.Shorten(c.Group, longestName)))
}

func (d *drawing) changeInWords(c report.Change) phrase {
	key, when, unit := choose(c.Rose, "rose", "fell"), c.Period, d.report.Tested.Unit
	if c.Lasting {
		key, when.To = key+"_since", when.From
	}
	if c.Finding != nil && c.Finding.NewSince == c.From {
		key = choose(c.Lasting, "appeared_since", "appeared")
	}
	return d.say(key, d.changeSubject(c), strong(d.period(when, unit)),
		d.shareInWords(c.During, d.changeSelection(c).during(c.Period)), d.restInWords(c.Otherwise))
}

func (d *drawing) plotOfChange(c report.Change) plot {
	timeline := d.report.Tested
	start := slices.IndexFunc(timeline.Periods, func(p dates.Period) bool { return p.From == c.From })
	from, to := max(0, start-periodsAroundChange), min(len(timeline.Periods), start+periodsAroundChange)
	return plot{
		title: d.changeSubject(c).String(), unit: timeline.Unit, periods: timeline.Periods[from:to], series: c.Series[from:to],
		selection: d.changeSelection(c), marked: c.Period,
	}
}

// mixInWords says that the reviews' sources changed, which moves the overall share with no change in any of them.
func (d *drawing) mixInWords() phrase {
	mix := d.report.Mix
	if mix == nil {
		return nil
	}
	return d.say("mix", strong(plain.Shorten(mix.Group, longestName)), words(d.period(mix.Period, d.report.Tested.Unit)),
		words(d.percent(mix.During.Value())), words(d.percent(mix.Otherwise.Value())))
}

func (d *drawing) unreadDates() phrase {
	if d.report.Columns.UnreadDate == "" {
		return nil
	}
	return d.say("unread_dates", words(d.report.Columns.UnreadDate))
}
