package page

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/report"
)

const (
	// topicsCompared is the number of topics that get a column or a chart of their own.
	topicsCompared = 6
	// Of the groups, a page shows groupsOpen at once and groupsShown in all. A workbook has every one.
	groupsOpen, groupsShown = 12, 200
	// heatLevels is the number of shades in a matrix, after the blank one.
	heatLevels = 4
)

// matrix sets groups or periods against topics.
type matrix struct {
	Caption, Corner string
	Topics          []string
	// Verdicts is false where every review is a complaint.
	Verdicts bool
	Rows     []matrixRow
}

type matrixRow struct {
	Name string
	// Tag says that the row differs from the rest, in the colour of Tone.
	Tag, Tone string
	Reviews   link
	Negative  bar
	// Sparse rows have too few reviews for their shares to say much.
	Sparse bool
	Cells  []matrixCell
}

type matrixCell struct {
	Link      link
	Count     string
	Heat      int
	StandsOut bool
}

// slice is a set of reviews that gets a row.
type slice struct {
	name      string
	tally     report.Tally
	selection selection
	standsOut []string
}

// comparedTopics are those with the most complaints.
func (d *drawing) comparedTopics() (topics []string) {
	for _, topic := range report.Leading(d.report.Ranked(), engine.Negative, topicsCompared) {
		topics = append(topics, topic.Topic)
	}
	return topics
}

func (d *drawing) matrix(caption, corner string, topics []string, rows []slice) matrix {
	m := matrix{Caption: caption, Corner: corner, Verdicts: !d.report.ComplaintsOnly}
	for _, topic := range topics {
		m.Topics = append(m.Topics, d.Topic(topic))
	}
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
		drawn := matrixRow{
			Name: row.name, Reviews: d.countLink(row.tally.Reviews, row.selection), Sparse: row.tally.Reviews < report.FewestToRank,
			Negative: d.bar(row.tally.Negative, widest, d.complaints(row.selection, "")),
		}
		for _, topic := range topics {
			share := row.tally.Complaints(topic)
			drawn.Cells = append(drawn.Cells, matrixCell{
				Link: d.shareLink(share, d.complaints(row.selection, topic)), Count: d.count(share.Count),
				Heat:      choose(drawn.Sparse, 0, int(share.Value()/hottest*heatLevels+0.5)),
				StandsOut: slices.Contains(row.standsOut, topic),
			})
		}
		m.Rows = append(m.Rows, drawn)
	}
	return m
}

type groupsView struct {
	Heading, Note string
	First         matrix
	// Rest is folded away under More.
	Rest matrix
	More string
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

func (d *drawing) groupsView() *groupsView {
	groups := d.shownGroups()
	if len(groups) == 0 {
		return nil
	}
	topics := d.comparedTopics()
	var rows []slice
	for _, group := range groups {
		rows = append(rows, slice{shorten(d.Group(group.Name), 2*longestName), group.Tally, d.inGroup(group.Name), group.StandsOut})
		for _, topic := range group.StandsOut { // A rare topic may be what sets a group apart.
			if !slices.Contains(topics, topic) && len(topics) < topicsCompared+2 {
				topics = append(topics, topic)
			}
		}
	}
	by := d.report.Columns.By
	v := &groupsView{Heading: d.T("by", by), Note: d.T("groups_note", d.count(report.FewestToRank))}
	if d.report.ComplaintsOnly {
		v.Heading, v.Note = d.T("by_complaints"), d.T("groups_note_complaints")
	}
	all := d.matrix(v.Heading, by, topics, rows)
	for i, group := range groups {
		if group.Standing != report.Alike {
			all.Rows[i].Tag = d.T("standing_" + string(group.Standing))
			all.Rows[i].Tone = map[report.Standing]string{report.Worse: "neg", report.Better: "pos", report.Unranked: "neu"}[group.Standing]
		}
	}
	open := min(groupsOpen, len(groups))
	v.More = d.T("more_groups", d.count(len(groups)-open))
	v.First, v.Rest = all, all
	v.First.Rows, v.Rest.Rows, v.Rest.Caption = all.Rows[:open], all.Rows[open:], v.More
	if len(groups) < len(d.report.Groups) {
		v.Note += " " + d.T("groups_left_out", d.count(len(groups)), d.count(len(d.report.Groups)))
	}
	return v
}
