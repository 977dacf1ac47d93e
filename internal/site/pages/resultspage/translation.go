package resultspage

import (
	"cmp"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/dictionary"
	"github.com/duygu-lexicon/duygu/internal/site/metrics"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

// translation repeats the tables and the figure of Uçan, Naderalvojoud, Sezer and Sever.
func (in Input) translation() []view.Exhibit {
	if in.Metrics.Translation == nil {
		return nil
	}
	reminder := in.firstDictionary()
	reminder.ID += "-again"
	return []view.Exhibit{
		in.termCounts(), in.signShares(), in.alignments(), in.classRates(), reminder,
		in.dictionaries(), in.agreements(), in.dictionaryAblation(),
	}
}

func (in Input) termCounts() view.Table {
	table := view.Table{
		Caption: in.caption("table-1", in.Count(in.Metrics.Translation.Synsets), in.Count(in.Metrics.Translation.Senses)),
		Columns: in.columns(1, "lexicon", "translated", "by_synonym", "repeated", "unique", "cancelled", "scored", "positive", "negative"),
	}
	pair := func(ours, theirs int) view.Cell { return in.beside(in.count(ours), theirs > 0, in.count(theirs)) }
	for _, list := range in.Metrics.Translation.Lists {
		theirs, _ := find(in.Metrics.Papers.Translation.Lists, func(l metrics.PaperList) bool { return l.Name == list.Name })
		table.Rows = append(table.Rows, []view.Cell{
			in.model(list.Name),
			pair(list.Translated, theirs.Translated), pair(list.BySynonym, theirs.BySynonym),
			pair(list.Translated-list.Unique, theirs.Repeated), pair(list.Unique, theirs.Unique),
			in.count(list.Unique - list.Positive - list.Negative), in.count(list.Positive + list.Negative),
			pair(list.Positive, theirs.Positive), pair(list.Negative, theirs.Negative),
		})
	}
	return table
}

func (in Input) signShares() view.Shares {
	chart := view.Shares{Caption: in.caption("figure-1")}
	add := func(title string, positive float64) {
		chart.Bars = append(chart.Bars, view.ShareBar{
			Title: title, Positive: in.Percent(positive, 1), Negative: in.Percent(1-positive, 1), Negatives: view.Length(1 - positive),
		})
	}
	for _, list := range in.Metrics.Translation.Lists {
		if signed := list.Positive + list.Negative; signed > 0 {
			add(in.Name("model", list.Name), metrics.Share(list.Positive, signed))
		}
	}
	if share := in.Metrics.Papers.Translation.PositiveShare; share > 0 {
		add(in.say("paper_lexicons"), share)
	}
	return chart
}

// paperRuns are grouped by corpus, as the paper's tables are.
func (in Input) paperRuns() []metrics.Run {
	runs := in.Metrics.RunsOf(release.Paper)
	corpora := distinct(runs, corpusOf)
	slices.SortStableFunc(runs, func(a, b metrics.Run) int { return slices.Index(corpora, a.Corpus) - slices.Index(corpora, b.Corpus) })
	return runs
}

func (in Input) measuredOn(run metrics.Run) view.Cell {
	return view.Cell{Text: in.Name("corpus", run.Corpus), Detail: in.rows(run)}
}

func (in Input) alignments() view.Table {
	table := view.Table{Caption: in.measured("table-2"), Columns: in.columns(2, "lexicon", "corpus", "mean", "max")}
	exact := func(share float64) view.Cell { return view.Number(in.Percent(share, 2), share) }
	runs := in.paperRuns()
	for _, mean := range runs {
		largest, ok := runOf(runs, setup{model: mean.Model + dictionary.VariantSuffix}, mean.Corpus)
		if !ok {
			continue
		}
		theirs, printed := find(in.Metrics.Papers.Translation.Alignments, func(a metrics.PaperAlignment) bool {
			return a.Model == mean.Model && a.Corpus == mean.Corpus
		})
		table.Rows = append(table.Rows, []view.Cell{
			in.model(mean.Model), in.measuredOn(mean),
			in.beside(exact(mean.Accuracy), printed, exact(theirs.Mean)), in.beside(exact(largest.Accuracy), printed, exact(theirs.Max)),
		})
	}
	return table
}

func (in Input) classRates() view.Table {
	table := view.Table{Caption: in.measured("table-3"), Columns: in.columns(2, "model", "corpus", "accuracy")}
	for _, sign := range []int{1, -1} {
		for _, column := range in.columns(0, "precision", "recall", "f") {
			column.Detail = in.Sign(sign)
			table.Columns = append(table.Columns, column)
		}
	}
	printedRates := in.Metrics.Papers.Translation.Rates
	if slices.ContainsFunc(printedRates, func(r metrics.PaperRates) bool { return r.Exchanged }) {
		table.Note += " " + in.say("exchanged")
	}
	for _, run := range in.paperRuns() {
		if dictionary.IsVariant(run.Model) {
			continue
		}
		theirs, printed := find(printedRates, func(r metrics.PaperRates) bool { return r.Model == run.Model && r.Corpus == run.Corpus })
		row := []view.Cell{in.model(run.Model), in.measuredOn(run), in.beside(in.percent(run.Accuracy), printed, in.percent(theirs.Accuracy))}
		for c, ours := range []metrics.ClassRates{run.Positive, run.Negative} {
			row = append(row,
				in.beside(in.rate(ours.Precision), printed, in.rate(theirs.Precision[c])),
				in.beside(in.rate(ours.Recall), printed, in.rate(theirs.Recall[c])),
				in.beside(in.rate(ours.F), printed, in.rate(theirs.F[c])))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func (in Input) dictionaries() view.Table {
	english := in.Metrics.Translation.Lists[0].Unique
	table := view.Table{
		Caption: in.caption("dictionaries", in.Count(english)), Columns: in.columns(1, "dictionary", "headwords", "covered", "coverage"),
	}
	if bias := in.Metrics.FirstDictionary.Bias; bias != nil {
		table.Note += " " + in.say("dictionaries_bias", in.Name("model", bias.Reference))
		table.Columns = append(table.Columns, in.columns(0, "signed_rightly", "signed_wrongly")...)
	}
	for _, d := range in.Metrics.Translation.Dictionaries {
		row := []view.Cell{{Text: in.Translate(d.Name)}, in.count(d.Headwords), in.count(d.Covered), in.share(d.Covered, english)}
		if bias := metrics.BiasOf(d); bias != nil {
			row = append(row, in.percent(bias.Right), in.percent(bias.Rest))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func (in Input) agreements() view.Table {
	table := view.Table{Caption: in.caption("agreement"), Columns: in.columns(2, "dictionary", "other_dictionary", "shared", "agreed")}
	for _, a := range in.Metrics.Translation.Agreements {
		table.Rows = append(table.Rows, []view.Cell{{Text: in.Translate(a.First)}, {Text: in.Translate(a.Second)}, in.count(a.Shared), in.percent(metrics.Share(a.Agreed, a.Shared))})
	}
	return table
}

func (in Input) dictionaryAblation() view.Table {
	return in.accuracies(grid{
		caption: in.measured("without-dictionary"), runs: in.Metrics.RunsOf(release.DictionaryAblation),
		variantColumn: "left_out", baseline: in.against(release.DictionaryAblation, ""),
		variant: func(dictionary string) string { return cmp.Or(in.Translate(dictionary), in.say("nothing")) },
	})
}
