package page

import (
	"github.com/duygu-lexicon/duygu/internal/reviews/report"
)

// mostRatingRows is the longest scale whose unused ratings are shown too.
const mostRatingRows = 11

type starsView struct {
	Answer phrase
	Labels []labelHeading
	Rows   []starsRow
	// Hidden are complaints in the best-rated reviews, and All leads to the rest of them.
	HiddenHeading string
	Hidden        []excerpt
	All           link
}

type labelHeading struct{ Name, Class string }

type starsRow struct {
	Name        string
	Reviews     link
	Segments    []segment
	Complaining bar
}

// segment is one verdict's part of a stacked bar.
type segment struct {
	Link     link
	Class    string
	X, Width string
}

func (d *drawing) stars() *starsView {
	ratings := d.report.Stars
	if len(ratings) == 0 {
		return nil
	}
	top := ratings[0]
	v := &starsView{
		Answer:        d.starsAnswer(),
		HiddenHeading: d.T("hidden_heading", d.rating(top.Stars)), Hidden: d.excerpts(d.report.HiddenComplaints, true),
		All: d.countLink(top.Complaining.Count, anyComplaint(everything.rated(top.Stars))),
	}
	v.All.Text = d.T("read_all", v.All.Text)
	for _, label := range report.Labels {
		v.Labels = append(v.Labels, labelHeading{d.T(string(label)), tone(label) + " " + string(label)})
	}
	for _, rating := range ratings {
		if rating.Reviews == 0 && len(ratings) > mostRatingRows {
			continue
		}
		within := everything.rated(rating.Stars)
		row := starsRow{
			Name: d.rating(rating.Stars), Reviews: d.countLink(rating.Reviews, within),
			Complaining: d.bar(rating.Complaining, 1, anyComplaint(within)),
		}
		x := 0.0
		for i, count := range rating.Labels.InOrder() {
			share := report.ShareOf(count, rating.Reviews)
			link := d.shareLink(share, within.labelled(report.Labels[i])).named(d.count(count))
			row.Segments = append(row.Segments, segment{link, v.Labels[i].Class, position(x), position(share.Value())})
			x += share.Value()
		}
		v.Rows = append(v.Rows, row)
	}
	return v
}
