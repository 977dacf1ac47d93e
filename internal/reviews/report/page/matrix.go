package page

import (
	"slices"
	"strconv"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/report"
	"github.com/duygu-lexicon/duygu/internal/support/plain"
)

const (
	// topicsCompared is the number of topics that get a column or a chart of their own.
	topicsCompared = 6
	// Of the groups, a page shows groupsOpen at once and groupsShown in all. A workbook has every one.
	groupsOpen, groupsShown = 12, 200
	// heatLevels is the number of shades in a matrix, after the blank one.
	heatLevels = 4
)

// slice is a set of reviews that gets a row.
type slice struct {
	name      string
	tally     report.Tally
	selection selection
	standsOut []string
	// tag says that it differs from the rest.
	tag html
}

// comparedTopics are those with the most complaints.
func (d *drawing) comparedTopics() (topics []string) {
	for _, topic := range report.Leading(d.report.Ranked(), engine.Negative, topicsCompared) {
		topics = append(topics, topic.Topic)
	}
	return topics
}

// matrix sets groups or periods against topics.
func (d *drawing) matrix(caption, corner string, topics []string, rows []html) html {
	return when(len(rows) > 0, d.fill(`<div class="scroll" role="region" aria-label="{}" tabindex="0"><table class="matrix">
<thead><tr><th scope="col">{}</th><th scope="col" class="num">{reviews}</th>{}{}</tr></thead>
<tbody>{}</tbody>
</table></div>`, caption, corner, when(!d.report.ComplaintsOnly, d.fill(`<th scope="col">{negative_reviews}</th>`)),
		each(topics, func(topic string) html { return d.fill(`<th scope="col" class="heat">{}</th>`, d.Topic(topic)) }), join(rows)))
}

// matrixRows gives no bar and no shade to a row with too few reviews for its shares to say much.
func (d *drawing) matrixRows(topics []string, rows []slice) (drawn []html) {
	widest, hottest := 0.01, 0.01
	for _, row := range rows {
		if row.tally.Reviews >= report.FewestToRank {
			widest = max(widest, row.tally.Negative.High)
			for _, topic := range topics {
				hottest = max(hottest, row.tally.Complaints(topic).Value())
			}
		}
	}
	for _, row := range rows {
		sparse := row.tally.Reviews < report.FewestToRank
		verdicts := d.fill(`<td class="{}">{}{}</td>`, choose(sparse, "neu", "neg"),
			d.figure(row.tally.Negative, d.complaints(row.selection, "")), when(!sparse, d.bar(row.tally.Negative, widest)))
		cells := each(topics, func(topic string) html {
			share, standsOut := row.tally.Complaints(topic), slices.Contains(row.standsOut, topic)
			heat := choose(sparse, 0, int(share.Value()/hottest*heatLevels+0.5))
			return d.fill(`<td class="heat heat-{}{}">{}{}<small>{}</small></td>`, strconv.Itoa(heat), when(standsOut, " stands-out"),
				when(standsOut, "▲&nbsp;"), d.shareLink(share, d.complaints(row.selection, topic)), d.count(share.Count))
		})
		drawn = append(drawn, d.fill(`<tr><th scope="row">{}{}</th><td class="num">{}</td>{}{}</tr>`,
			row.name, row.tag, d.countLink(row.tally.Reviews, row.selection), when(!d.report.ComplaintsOnly, verdicts), cells))
	}
	return drawn
}

// shownGroups are the first in the ranking, and any other that a sentence may name.
func (d *drawing) shownGroups() (shown []report.Group) {
	changes, concentrated := d.report.AllChanges(), map[string]bool{}
	for _, f := range d.report.Findings {
		for _, group := range f.Groups[:min(groupsNamed, len(f.Groups))] {
			concentrated[group.Name] = true
		}
	}
	for i, group := range d.report.Groups {
		if i < groupsShown || slices.ContainsFunc(changes, func(c report.Change) bool { return c.Group != "" && c.Group == group.Name }) || concentrated[group.Name] {
			shown = append(shown, group)
		}
	}
	return shown
}

func (d *drawing) groupsSection() html {
	groups := d.shownGroups()
	if len(groups) == 0 {
		return ""
	}
	topics := d.comparedTopics()
	var rows []slice
	for _, group := range groups {
		tag := d.fill(` <span class="tag {}">{}</span>`, standingTones[group.Standing], d.T("standing_"+string(group.Standing)))
		rows = append(rows, slice{plain.Shorten(d.Group(group.Name), 2*longestName), group.Tally, d.inGroup(group.Name), group.StandsOut, when(group.Standing != report.Alike, tag)})
		for _, topic := range group.StandsOut { // A rare topic may be what sets a group apart.
			if !slices.Contains(topics, topic) && len(topics) < topicsCompared+2 {
				topics = append(topics, topic)
			}
		}
	}
	by := d.report.Columns.By
	heading, note := d.T("by", by), d.T("groups_note", d.count(report.FewestToRank))
	if d.report.ComplaintsOnly {
		heading, note = d.T("by_complaints"), d.T("groups_note_complaints")
	}
	if len(groups) < len(d.report.Groups) {
		note += " " + d.T("groups_left_out", d.count(len(groups)), d.count(len(d.report.Groups)))
	}
	drawn, open := d.matrixRows(topics, rows), min(groupsOpen, len(groups))
	more := d.T("more_groups", d.count(len(groups)-open))
	return d.fill(`<section class="groups"><h2>{}</h2><p class="note">{}</p>{}{}</section>`,
		heading, note, d.matrix(heading, by, topics, drawn[:open]), d.folded(more, d.matrix(more, by, topics, drawn[open:])))
}

var standingTones = map[report.Standing]string{report.Worse: "neg", report.Better: "pos", report.Unranked: "neu"}
