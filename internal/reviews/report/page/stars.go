package page

import (
	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/report"
)

// mostRatingRows is the longest scale whose unused ratings are shown too.
const mostRatingRows = 11

func (d *drawing) starsSection() html {
	ratings := d.report.Stars
	if len(ratings) == 0 {
		return ""
	}
	labels := each(report.Labels, func(label engine.Label) html {
		return d.fill(`<th scope="col" class="num key {}">{}</th>`, labelClass(label), d.T(string(label)))
	})
	rows := each(ratings, func(r report.Rating) html {
		return when(r.Reviews > 0 || len(ratings) <= mostRatingRows, d.ratingRow(r))
	})
	return d.fill(`<section class="stars"><h2>{stars_heading}</h2><p>{}</p><div class="pair">
<div class="scroll" role="region" aria-label="{stars_heading}" tabindex="0"><table>
<thead><tr><th scope="col">{stars}</th><th scope="col" class="stack">{text_says}</th>{}<th scope="col" class="num">{with_complaint}</th></tr></thead>
<tbody>{}</tbody>
</table></div>{}
</div></section>`, d.starsAnswer(), labels, rows, d.hiddenComplaints(ratings[0]))
}

func labelClass(label engine.Label) string { return tone(label) + " " + string(label) }

// ratingRow has a stacked bar of the rating's verdicts, and their counts.
func (d *drawing) ratingRow(rating report.Rating) html {
	var stack, counts html
	within, x := everything.rated(rating.Stars), 0.0
	for i, count := range rating.Labels.InOrder() {
		label, share := report.Labels[i], report.ShareOf(count, rating.Reviews)
		stack += d.fill(`<rect class="{}" x="{}" width="{}" height="100%"/>`, labelClass(label), position(x), position(share.Value()))
		counts += d.fill(`<td class="num {}">{}</td>`, labelClass(label), d.shareLink(share, within.labelled(label)).named(d.count(count)))
		x += share.Value()
	}
	return d.fill(`<tr><th scope="row">{} <small>({})</small></th><td class="stack"><svg aria-hidden="true">{}</svg></td>{}<td class="num neg">{}</td></tr>`,
		d.rating(rating.Stars), d.countLink(rating.Reviews, within), stack, counts, when(rating.Reviews > 0, d.figure(rating.Complaining, anyComplaint(within))))
}

// hiddenComplaints quotes some complaints in the best-rated reviews, and leads to the rest of them.
func (d *drawing) hiddenComplaints(top report.Rating) html {
	all := d.countLink(top.Complaining.Count, anyComplaint(everything.rated(top.Stars)))
	return when(len(d.report.HiddenComplaints) > 0, d.fill(`<div class="neg"><h3>{}</h3><p class="note">{hidden_note}</p>{}<p class="with-script">{}</p></div>`,
		d.T("hidden_heading", d.rating(top.Stars)), d.blockquotes(d.report.HiddenComplaints, true), all.named(d.T("read_all", all.Text))))
}
