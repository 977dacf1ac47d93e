package experiments

import (
	"iter"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
	"github.com/duygu-lexicon/duygu/internal/support/parallel"
)

// The rows that a run may be measured on.
const (
	testRows = "test"
	allRows  = "all"
)

// twoWay yields the positive and negative reviews among the rows.
func twoWay(c corpus.Split, rows string) iter.Seq[*corpus.Review] {
	parts := [][]corpus.Review{c.Test}
	if rows == allRows {
		parts = append(parts, c.Train, c.Dropped)
	}
	return func(yield func(*corpus.Review) bool) {
		for _, part := range parts {
			for i := range part {
				if part[i].Class != eval.Neutral && !yield(&part[i]) {
					return
				}
			}
		}
	}
}

// choice is the forced two-way choice. A score of 0 is Neutral, and so always wrong.
func choice(v engine.Verdict) eval.Class { return eval.ClassOf(int(v.Score)) }

// measure fills in a copy of run for each corpus.
func measure(run release.Run, model *engine.Model, corpora []corpus.Split) (runs []release.Run) {
	for _, c := range corpora {
		run.Corpus, run.Counts = c.Name, eval.Confusion{}
		for r := range twoWay(c, run.Rows) {
			run.Counts.Add(r.Class, choice(model.Judge(r.Read)))
		}
		if run.Counts.Total() > 0 {
			runs = append(runs, run)
		}
	}
	return runs
}

// verdicts has a model's verdict on each test review of each corpus.
type verdicts [][]engine.Verdict

func judgeTests(model *engine.Model, corpora []corpus.Split) verdicts {
	all := make(verdicts, len(corpora))
	for i, c := range corpora {
		all[i] = parallel.Map(c.Test, func(r corpus.Review) engine.Verdict { return model.Judge(r.Read) })
	}
	return all
}

// measureLabels compares labels on every test half. Where that has two classes, neutral and mixed are both wrong.
func measureLabels(model string, judged verdicts, corpora []corpus.Split) (runs []release.Run) {
	for i, c := range corpora {
		run := release.Run{Experiment: release.ThreeWay, Model: model, Corpus: c.Name, Rows: testRows}
		for j, r := range c.Test {
			run.Counts.Add(r.Class, eval.ClassOf(judged[i][j].Label.Sign()))
		}
		if run.Counts.Total() > 0 {
			runs = append(runs, run)
		}
	}
	return runs
}

// reliability sorts the positive and negative test reviews into tenths by their score.
func reliability(judged verdicts, corpora []corpus.Split) []eval.Bin {
	const count = 10
	bins := make([]eval.Bin, count)
	var sums [count]engine.Weight
	for i, c := range corpora {
		for j, r := range c.Test {
			if r.Class == eval.Neutral {
				continue
			}
			chance := (judged[i][j].Score + engine.One) / 2
			at := min(chance*count/engine.One, count-1)
			sums[at] += chance
			bins[at].Texts++
			if r.Class == eval.Positive {
				bins[at].Positive++
			}
		}
	}
	for i := range bins {
		bins[i].Expected = (sums[i] / engine.Weight(max(bins[i].Texts, 1))).Float()
	}
	return slices.DeleteFunc(bins, func(b eval.Bin) bool { return b.Texts == 0 })
}
