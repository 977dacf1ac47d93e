package page

import "github.com/duygu-lexicon/duygu/internal/reviews/report"

// caveat stands under the answers, and says how well complaints are found, or else gives the first of the model's measures.
func (d *drawing) caveat() phrase {
	measures := d.Accuracy[d.page.Model]
	if len(measures) == 0 {
		return d.say("caveat").then(d.say("unmeasured", words(d.page.Model)))
	}
	caveat := d.say("caveat").then(d.measureInWords(measures[0], false))
	if len(measures) > 1 && measures[1].Kind == "recall" {
		return caveat.then(d.measureInWords(measures[1], false))
	}
	return caveat
}

func (d *drawing) measureInWords(m Measure, withBasis bool) phrase {
	right := report.ShareOf(m.Right, m.Of)
	return d.say("measure_"+m.Kind, words(m.Corpora), d.restInWords(right).then(choose(withBasis, d.aside(d.basis(right)), nil)),
		d.restInWords(report.ShareOf(m.Opposite, m.Of)))
}

// method says what was counted and how far it can be trusted.
func (d *drawing) method() []answer {
	r := d.report
	number := func(n int) phrase { return words(d.count(n)) }

	rows := d.say("rows_text", number(r.Rows), number(r.Reviews), number(r.Blank), number(r.Duplicates), number(r.Foreign))
	if r.Columns.Date != "" && r.Undated > 0 {
		rows = rows.then(d.say("undated", number(r.Undated)))
	}
	if len(r.Strays) > 0 {
		rows = rows.then(d.say("stray_dates", number(len(r.Strays)), words(d.date(r.Strays[0]))))
	}
	if r.Columns.Stars != "" && r.Unrated > 0 {
		rows = rows.then(d.say("unrated", number(r.Unrated)))
	}

	var columns phrase
	for _, column := range [][2]string{{"date", r.Columns.Date}, {"stars", r.Columns.Stars}, {"by", r.Columns.By}} {
		columns = columns.then(d.say(choose(column[1] == "", "no_column_", "column_")+column[0], words(column[1])))
	}
	if r.Columns.Stars != "" {
		columns = columns.then(d.say("scale", number(r.Scale.Low), number(r.Scale.High)))
	}

	accuracy := d.say("model", words(d.page.Model), words(d.Site))
	for _, measure := range d.Accuracy[d.page.Model] {
		accuracy = accuracy.then(d.measureInWords(measure, true))
	}
	if len(d.Accuracy[d.page.Model]) == 0 {
		accuracy = accuracy.then(d.say("unmeasured", words(d.page.Model)))
	}

	return []answer{
		{d.T("rows"), rows},
		{d.T("columns"), columns},
		{d.T("masked"), d.say("masked_text", number(r.Masked))},
		{d.T("accuracy"), accuracy},
		{d.T("findings"), d.say("findings_text").then(choose(r.Columns.Stars == "", nil, d.say("cost_text")))},
		{d.T("chance"), d.say("chance_text")},
	}
}

// whatIsHeld tells whoever passes the page on that it holds so many reviews.
func (d *drawing) whatIsHeld(held int) answer {
	if held == d.report.Reviews {
		return answer{d.T("quotes"), d.say("holds_all")}
	}
	return answer{d.T("quotes"), d.say("holds_sample", words(d.count(held)), words(d.count(d.report.Reviews)))}
}
