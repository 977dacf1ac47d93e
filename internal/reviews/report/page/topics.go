package page

import (
	"slices"
	"strconv"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/report"
)

// bar is a share and its interval, as percentages of a chart's width.
type bar struct {
	Link            link
	Count, Interval string
	Width           string
	Low, High       string
}

// position writes a part of a chart's width or height, for an SVG attribute.
func position(fraction float64) string {
	return strconv.FormatFloat(100*min(max(fraction, 0), 1), 'f', 1, 64) + "%"
}

// bar draws a share on a scale from 0 to top.
func (d *drawing) bar(share report.Share, top float64, s selection) bar {
	return bar{
		Link: d.shareLink(share, s), Count: d.count(share.Count), Interval: d.interval(share),
		Width: position(share.Value() / top), Low: position(share.Low / top), High: position(share.High / top),
	}
}

type topicRow struct {
	Name               string
	Complaints, Praise bar
	// Unranked rows have no bars, since general remarks would dwarf the topics.
	Unranked bool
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

type topicsTable struct {
	HasPraise bool
	Rows      []topicRow
}

func (d *drawing) topicRows() (leading, rest topicsTable) {
	r, top := d.report, 0.01
	for _, topic := range r.Ranked() {
		top = max(top, r.Complaints(topic.Topic).High, r.Praise(topic.Topic).High)
	}
	leading.HasPraise, rest.HasPraise = !r.ComplaintsOnly, !r.ComplaintsOnly
	praised := report.Leading(r.Ranked(), engine.Positive, topicsNamed)
	for i, topic := range d.shownTopics() {
		id := topic.Topic
		table := choose(i < topicsCharted || slices.Contains(praised, topic), &leading, &rest)
		table.Rows = append(table.Rows, topicRow{
			Name:       d.Topic(id),
			Complaints: d.bar(r.Complaints(id), top, d.about(everything, id, engine.Negative)),
			Praise:     d.bar(r.Praise(id), top, d.about(everything, id, engine.Positive)),
			Unranked:   !report.IsRanked(id),
		})
	}
	return leading, rest
}
