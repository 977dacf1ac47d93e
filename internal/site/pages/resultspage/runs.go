package resultspage

import (
	"cmp"
	"math"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/metrics"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/view"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

// setup is a model under one variant: a row of a table that has a column for each corpus.
type setup struct{ model, variant string }

func setupOf(run metrics.Run) setup { return setup{run.Model, run.Variant} }

func corpusOf(run metrics.Run) string { return run.Corpus }

// on picks the runs on one corpus.
func on(runs []metrics.Run, corpus string) []metrics.Run {
	return where(runs, func(run metrics.Run) bool { return run.Corpus == corpus })
}

// unseenFirst moves the corpora that were never trained on to the front.
func (in Input) unseenFirst(corpora []string) []string {
	return append(where(corpora, in.Metrics.NeverTrainedOn), slices.DeleteFunc(slices.Clone(corpora), in.Metrics.NeverTrainedOn)...)
}

// grid describes a table of accuracies.
type grid struct {
	caption view.Caption
	runs    []metrics.Run
	// variantColumn is the message that heads the variants, and variant names each. Both may be unset.
	// A variant with no column of its own follows the model's name.
	variantColumn string
	variant       func(string) string
	// baseline returns the run that another is compared with. It may be unset.
	baseline func(metrics.Run) (metrics.Run, bool)
}

func (in Input) accuracies(g grid) view.Table {
	table := view.Table{Caption: g.caption, Columns: in.columns(1, "model")}
	if g.variantColumn != "" {
		table.Columns = in.columns(2, "model", g.variantColumn)
	}
	corpora := in.unseenFirst(distinct(g.runs, corpusOf))
	for _, corpus := range corpora {
		table.Columns = append(table.Columns, view.Column{Title: in.Name("corpus", corpus), Detail: in.rows(on(g.runs, corpus)[0]), Numeric: true})
	}
	for _, row := range distinct(g.runs, setupOf) {
		cells := []view.Cell{in.model(row.model)}
		if g.variantColumn != "" {
			cells = append(cells, view.Cell{Text: g.variant(row.variant)})
		} else if g.variant != nil {
			cells[0].Detail = g.variant(row.variant)
		}
		for _, corpus := range corpora {
			cells = append(cells, in.accuracy(g, row, corpus))
		}
		table.Rows = append(table.Rows, cells)
	}
	return table
}

func (in Input) accuracy(g grid, row setup, corpus string) view.Cell {
	run, ok := runOf(g.runs, row, corpus)
	if !ok {
		return absent
	}
	cell := in.percent(run.Accuracy)
	if g.baseline == nil {
		if !slices.ContainsFunc(g.runs, func(other metrics.Run) bool { return other.Corpus == corpus && other.Accuracy > run.Accuracy }) {
			cell.Class = "best"
		}
		return cell
	}
	if base, ok := g.baseline(run); ok && base.Run != run.Run {
		tenths := int(math.Round(1000 * (run.Accuracy - base.Accuracy))) // an integer has no negative zero
		cell.Detail, cell.Class = in.Signed(float64(tenths)/10, 1), "change"
	} else {
		cell.Class = "change best"
	}
	return cell
}

func runOf(runs []metrics.Run, s setup, corpus string) (metrics.Run, bool) {
	return find(runs, func(run metrics.Run) bool { return setupOf(run) == s && run.Corpus == corpus })
}

// against compares each run with the same model's under one variant of an experiment.
func (in Input) against(experiment release.Experiment, variant string) func(metrics.Run) (metrics.Run, bool) {
	runs := in.Metrics.RunsOf(experiment)
	return func(run metrics.Run) (metrics.Run, bool) { return runOf(runs, setup{run.Model, variant}, run.Corpus) }
}

// rows says what a run was measured on, such as "test half, 5,800".
func (in Input) rows(run metrics.Run) string {
	if in.Metrics.NeverTrainedOn(run.Corpus) {
		return in.say("rows_unseen", in.Count(run.Texts))
	}
	return in.say("rows_"+run.Rows, in.Count(run.Texts))
}

func (in Input) scoring(variant string) string { return in.say("scoring_" + variant) }

func (in Input) leaderboard() []view.Exhibit {
	runs := in.Metrics.RunsOf(release.Leaderboard)
	totals := map[setup]float64{}
	for _, run := range runs {
		totals[setupOf(run)] += run.Accuracy
	}
	slices.SortStableFunc(runs, func(a, b metrics.Run) int { return cmp.Compare(totals[setupOf(b)], totals[setupOf(a)]) })

	overview := in.accuracies(grid{caption: in.measured("leaderboard"), runs: runs, variant: in.scoring})
	exhibits := []view.Exhibit{overview}
	for _, corpus := range in.unseenFirst(distinct(runs, corpusOf)) {
		exhibits = append(exhibits, fold(in.say("ranking_fold", in.Name("corpus", corpus)), in.ranking(on(runs, corpus))))
	}
	return exhibits
}

// ranking is the leaderboard of one corpus in full.
func (in Input) ranking(runs []metrics.Run) view.Table {
	slices.SortStableFunc(runs, func(a, b metrics.Run) int { return cmp.Compare(b.Accuracy, a.Accuracy) })
	table := view.Table{
		Caption: view.Caption{
			ID: "leaderboard-" + paths.Slug(runs[0].Corpus), Title: in.say("ranking", in.Name("corpus", runs[0].Corpus)),
			Note: in.say("ranking_note", in.rows(runs[0]), in.Name("model", in.Metrics.Lexicon.Default)), Outdated: in.Metrics.Outdated,
		},
		Columns: in.columns(1, "model", "accuracy", "interval", "macro_f", "no_evidence", "mcnemar"),
	}
	for _, run := range runs {
		accuracy := in.percent(run.Accuracy)
		accuracy.Range = &view.Range{Low: view.Length(run.Low), Value: view.Length(run.Accuracy), High: view.Length(run.High)}
		interval := view.Number(in.Decimal(100*run.Low, 1)+"–"+in.Decimal(100*run.High, 1), run.Low)
		name := in.model(run.Model)
		name.Detail = in.scoring(run.Variant)
		table.Rows = append(table.Rows, []view.Cell{
			name, accuracy, interval, in.rate(run.MacroF), in.percent(run.NoEvidence), in.pValue(run),
		})
	}
	return table
}

func (in Input) pValue(run metrics.Run) view.Cell {
	const least = 0.001
	switch p := *run.PValue; {
	case setupOf(run) == setup{in.Metrics.Lexicon.Default, "rules"}:
		return absent
	case p < least:
		return view.Number("< "+in.Decimal(least, 3), p)
	default:
		return in.rate(p)
	}
}

func (in Input) ruleAblation() view.Table {
	return in.accuracies(grid{
		caption: in.measured("rules"), runs: in.Metrics.RunsOf(release.RuleAblation),
		variantColumn: "left_out", baseline: in.against(release.RuleAblation, "all"),
		variant: func(rule string) string {
			switch rule {
			case "all":
				return in.say("nothing")
			case "plain":
				return in.say("every_rule")
			}
			return in.Name("rule", rule)
		},
	})
}

func (in Input) evidenceAblation() view.Table {
	return in.accuracies(grid{
		caption: in.measured("evidence"), runs: in.Metrics.RunsOf(release.EvidenceAblation),
		variantColumn: "left_out", baseline: in.against(release.EvidenceAblation, ""),
		variant: func(kind string) string { return cmp.Or(in.Name("evidence", kind), in.say("nothing")) },
	})
}

func (in Input) ratingsIgnored() view.Table {
	return in.accuracies(grid{
		caption: in.measured("ratings"), runs: in.Metrics.RunsOf(release.RatingsIgnored), baseline: in.against(release.Leaderboard, "rules"),
	})
}

func (in Input) heldOut() view.Table {
	return in.accuracies(grid{
		caption: in.measured("held-out"), runs: in.Metrics.RunsOf(release.HeldOut), baseline: in.against(release.Leaderboard, "rules"),
	})
}

// labels measures what people read, where the leaderboard measures only the score's sign.
func (in Input) labels() []view.Exhibit {
	runs := in.Metrics.RunsOf(release.ThreeWay)
	classes := view.Table{Caption: in.measured("label-classes"), Columns: in.columns(1, "corpus", "f_positive", "f_neutral", "f_negative", "called_neutral")}
	for _, corpus := range in.unseenFirst(distinct(runs, corpusOf)) {
		for _, run := range on(runs, corpus) {
			row := []view.Cell{{Text: in.Name("corpus", corpus), Detail: in.Name("model", run.Model)}}
			calledNeutral := 0
			for _, class := range eval.Classes {
				cell := absent
				if run.Counts.Actual(class) > 0 && !run.AllNeutral() {
					cell = in.rate(run.Counts.F(class))
				}
				row, calledNeutral = append(row, cell), calledNeutral+run.Counts[class][eval.Neutral]
			}
			classes.Rows = append(classes.Rows, append(row, in.share(calledNeutral, run.Texts)))
		}
	}
	return []view.Exhibit{in.accuracies(grid{caption: in.measured("three-way"), runs: runs}), fold(in.say("label-classes"), classes)}
}
