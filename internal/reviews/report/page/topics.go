package page

import (
	"slices"
	"strconv"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/report"
)

// position writes a part of a chart's width or height, for an SVG attribute.
func position(fraction float64) string {
	return strconv.FormatFloat(100*min(max(fraction, 0), 1), 'f', 1, 64) + "%"
}

// figure writes a share with its count and interval.
func (d *drawing) figure(share report.Share, s selection) html {
	return d.fill(`<span class="figure">{} <small>({}; {})</small></span>`, d.shareLink(share, s), d.count(share.Count), d.interval(share))
}

// bar draws a share and its interval on a scale from 0 to top.
func (d *drawing) bar(share report.Share, top float64) html {
	return d.fill(`<svg class="share" aria-hidden="true"><rect width="{}" height="100%"/><line x1="{}" x2="{}" y1="50%" y2="50%"/></svg>`,
		position(share.Value()/top), position(share.Low/top), position(share.High/top))
}

// topicsCharted is the number of topics that are shown at once, beside those that the praise names.
const topicsCharted = 12

// shownTopics leaves out those that are rare enough to be nothing but the model's mistakes, such as acting in reviews of fryers.
func (d *drawing) shownTopics() []report.TopicCount {
	const mistakenShare = 0.01
	r, remarks := d.report, 0
	for _, topic := range r.Ranked() {
		remarks += topic.Negative + topic.Positive
	}
	return slices.DeleteFunc(slices.Clone(r.Topics), func(topic report.TopicCount) bool {
		count := topic.Negative + choose(r.ComplaintsOnly, 0, topic.Positive)
		return float64(count) < mistakenShare*float64(remarks) && !slices.ContainsFunc(r.Changes, func(c report.Change) bool { return c.Topic == topic.Topic })
	})
}

func (d *drawing) topicsSection() html {
	r, shown, top := d.report, d.shownTopics(), 0.01
	for _, topic := range r.Ranked() {
		top = max(top, r.Complaints(topic.Topic).High, r.Praise(topic.Topic).High)
	}
	var leading, rest html
	praised := report.Leading(r.Ranked(), engine.Positive, topicsNamed)
	for i, topic := range shown {
		*choose(i < topicsCharted || slices.Contains(praised, topic), &leading, &rest) += d.topicRow(topic.Topic, top)
	}
	table := func(rows html) html {
		return when(rows != "", d.fill(`<table class="ranking{}">
<thead><tr><th scope="col">{topic}</th><th scope="col" class="neg">− {complaints}</th>{}</tr></thead>
<tbody>{}</tbody>
</table>`, when(!r.ComplaintsOnly, " sided"), when(!r.ComplaintsOnly, d.fill(`<th scope="col" class="pos">+ {praise}</th>`)), rows))
	}
	return when(leading != "", d.fill(`<section><h2>{topics_heading}</h2><p class="note">{topics_caption}{}</p>{}{}</section>`,
		when(len(shown) < len(r.Topics), d.fill(" {rare_topics}")), table(leading), d.folded(d.T("more_topics"), table(rest))))
}

// topicRow gives an unranked topic no bars, since general remarks would dwarf the rest.
func (d *drawing) topicRow(topic string, top float64) html {
	ranked := report.IsRanked(topic)
	cell := func(side engine.Label, share report.Share) html {
		return d.fill(`<td class="{}">{}{}</td>`, tone(side), d.figure(share, d.about(everything, topic, side)), when(ranked, d.bar(share, top)))
	}
	return d.fill(`<tr{}><th scope="row">{}</th>{}{}</tr>`, when(!ranked, ` class="unranked"`), d.Topic(topic),
		cell(engine.Negative, d.report.Complaints(topic)), when(!d.report.ComplaintsOnly, cell(engine.Positive, d.report.Praise(topic))))
}
