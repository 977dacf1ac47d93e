package resultspage

import (
	"github.com/duygu-lexicon/duygu/internal/site/metrics"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/view"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

// beam repeats the tables and the figure of Ekinci and Omurca.
func (in Input) beam() []view.Exhibit {
	growth := in.Metrics.Beam
	if growth == nil {
		return nil
	}
	exhibits := []view.Exhibit{in.growth()}
	if in.Tree != nil {
		figure := *in.Tree
		figure.Caption = in.caption("figure-2")
		exhibits = append(exhibits, figure)
	}
	exhibits = append(exhibits, in.checks())
	for _, check := range growth.Checks {
		theirs, printed := in.printedCheck(check)
		title := in.Name("check", check.Name)
		if printed {
			title = in.say("check_fold", in.Count(theirs.Tables[0]), in.Count(theirs.Tables[1]), title)
		}
		exhibits = append(exhibits, fold(title, in.confusion(check), in.checkRates(check), in.disagreements(check)))
	}
	if len(growth.Untranslated) > 0 {
		list := view.WordList{Caption: in.caption("untranslated")}
		for _, word := range growth.Untranslated {
			list.Words = append(list.Words, view.Word{Text: word, Path: in.Terms.PathOf(word)})
		}
		exhibits = append(exhibits, fold(in.say("untranslated_fold", in.Count(len(list.Words))), list))
	}
	return append(exhibits, in.sweep())
}

func (in Input) growth() view.Table {
	ours, theirs := in.Metrics.Beam, in.Metrics.Papers.Beam
	row := func(key string, ours, theirs int) []view.Cell {
		paper := absent
		if theirs > 0 {
			paper = in.count(theirs)
		}
		return []view.Cell{{Text: in.T("column." + key)}, in.count(ours), paper}
	}
	search := ours.Search
	return view.Table{
		Caption: in.caption("growth", in.Count(search.Alpha), in.Count(search.Beta), in.Count(search.Depth)),
		Columns: in.columns(1, "count", "ours", "paper"),
		Rows: [][]view.Cell{
			row("seeds", ours.Seeds, theirs.Seeds),
			row("nodes", search.Nodes, theirs.Nodes),
			row("conflicts", search.Conflicts, 0),
			row("grown", search.Positive+search.Negative, theirs.Positive+theirs.Negative),
			row("positive", search.Positive, theirs.Positive),
			row("negative", search.Negative, theirs.Negative),
			row("with_seeds", ours.Seeds+search.Positive+search.Negative, theirs.Seeds+theirs.Positive+theirs.Negative),
		},
	}
}

func (in Input) printedCheck(check metrics.Check) (metrics.PaperCheck, bool) {
	return find(in.Metrics.Papers.Beam.Checks, func(c metrics.PaperCheck) bool { return c.Name == check.Name })
}

func (in Input) checks() view.Table {
	table := view.Table{Caption: in.caption("checks"), Columns: in.columns(1, "check", "with_english", "agreed", "averaged")}
	for _, check := range in.Metrics.Beam.Checks {
		theirs, printed := in.printedCheck(check)
		table.Rows = append(table.Rows, []view.Cell{
			in.name("check", check.Name),
			in.beside(in.count(check.Counts.Total()), printed, in.count(theirs.Counts.Total())),
			in.beside(in.percent(check.Accuracy), printed, in.percent(theirs.Counts.Accuracy())),
			in.beside(in.percent(check.AveragedAccuracy), printed, view.Cell{Text: in.Percent(theirs.Mean.Accuracy, 0)}),
		})
	}
	return table
}

func (in Input) checkCaption(id string, check metrics.Check) view.Caption {
	return view.Caption{ID: id + "-" + paths.Slug(check.Name), Title: in.say(id, in.Name("check", check.Name)), Note: in.say(id + "_note")}
}

// class names a class as the paper does, which says objective for neutral.
func (in Input) class(class eval.Class) view.Cell {
	return view.Cell{Text: in.T("column." + class.String()), Class: view.Tone(class.Sign())}
}

func (in Input) confusion(check metrics.Check) view.Table {
	theirs, printed := in.printedCheck(check)
	table := view.Table{Caption: in.checkCaption("confusion", check), Columns: in.columns(1, "grown_as", "positive", "neutral", "negative")}
	for _, truth := range eval.Classes {
		row := []view.Cell{in.class(truth)}
		for _, given := range eval.Classes {
			row = append(row, in.beside(in.count(check.Counts[truth][given]), printed, in.count(theirs.Counts[truth][given])))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func (in Input) checkRates(check metrics.Check) view.Table {
	paper, printed := in.printedCheck(check)
	pair := func(ours, theirs float64) view.Cell {
		return in.beside(view.Number(in.Decimal(ours, 2), ours), printed, view.Cell{Text: in.Decimal(theirs, 2)})
	}
	row := func(name view.Cell, ours, theirs metrics.ClassRates) []view.Cell {
		return []view.Cell{
			name, pair(ours.Recall, theirs.Recall), pair(ours.FalsePositive, theirs.FalsePositive),
			pair(ours.Precision, theirs.Precision), pair(ours.Accuracy, theirs.Accuracy), pair(ours.F, theirs.F),
		}
	}
	return view.Table{
		Caption: in.checkCaption("rates", check),
		Columns: in.columns(1, "class", "recall", "false_positive", "precision", "accuracy", "f"),
		Rows: [][]view.Cell{
			row(in.class(eval.Positive), check.Positive, paper.Classes[eval.Positive]),
			row(in.class(eval.Neutral), check.Neutral, paper.Classes[eval.Neutral]),
			row(in.class(eval.Negative), check.Negative, paper.Classes[eval.Negative]),
			row(view.Cell{Text: in.T("column.mean")}, check.Mean, paper.Mean),
		},
	}
}

func (in Input) disagreements(check metrics.Check) view.Table {
	table := view.Table{Caption: in.checkCaption("disagreements", check), Columns: in.columns(4, "word", "english", "grown_as", "checked_as")}
	for _, d := range check.Disagreements {
		table.Rows = append(table.Rows, []view.Cell{
			{Text: d.Word, Path: in.Terms.PathOf(d.Word), Lang: in.Language},
			{Text: d.English, Lang: "en"},
			in.class(eval.ClassOf(d.Sign)), in.class(eval.ClassOf(d.Checked)),
		})
	}
	return table
}

func (in Input) sweep() view.Table {
	table := view.Table{
		Caption: in.caption("sweep"),
		Columns: in.columns(0, "alpha", "beta", "depth", "nodes", "conflicts", "grown", "with_english", "agreed"),
	}
	for _, search := range in.Metrics.Beam.Sweep {
		grown := search.Positive + search.Negative
		translated := absent
		if search.Translated > 0 {
			translated = in.count(search.Translated)
		}
		row := []view.Cell{
			in.count(search.Alpha), in.count(search.Beta), in.count(search.Depth),
			in.count(search.Nodes), in.count(search.Conflicts), in.count(grown), translated, in.share(search.Agreed, search.Translated),
		}
		if search == in.Metrics.Beam.Search {
			for i := range row {
				row[i].Class = "best"
			}
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}
