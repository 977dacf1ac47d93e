package pipeline

import (
	"iter"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/eval"
	"github.com/duygu-lexicon/duygu/internal/release"
)

// The rows that a run may be measured on.
const (
	testRows = "test"
	allRows  = "all"
)

// twoWay yields the positive and negative reviews among the rows.
func (c *corpus) twoWay(rows string) iter.Seq[*review] {
	return func(yield func(*review) bool) {
		for i := range c.reviews {
			if r := &c.reviews[i]; r.Class != eval.Neutral && (r.Test || rows == allRows) && !yield(r) {
				return
			}
		}
	}
}

// choice is the forced two-way choice. A total of 0 is Neutral, and so always wrong.
func choice(model *engine.Model, r *review) eval.Class {
	return eval.ClassOf(int(model.Judge(r.read).Total))
}

// measure fills in a copy of run for each corpus.
func measure(run release.Run, model *engine.Model, corpora []*corpus) (runs []release.Run) {
	for _, c := range corpora {
		run.Corpus, run.Counts = c.Name, eval.Confusion{}
		for r := range c.twoWay(run.Rows) {
			run.Counts.Add(r.Class, choice(model, r))
		}
		runs = append(runs, run)
	}
	return runs
}

// measureLabels compares labels on the corpora that have neutral reviews.
func measureLabels(model *engine.Model, corpora []*corpus) (runs []release.Run) {
	for _, c := range corpora {
		run := release.Run{Experiment: release.ThreeWay, Model: model.Name(), Corpus: c.Name, Rows: testRows}
		for _, r := range c.reviews {
			if r.Test {
				run.Counts.Add(r.Class, eval.ClassOf(model.Judge(r.read).Label.Sign()))
			}
		}
		if run.Counts.Actual(eval.Neutral) > 0 {
			runs = append(runs, run)
		}
	}
	return runs
}

// reliability sorts the test reviews into tenths by the chance of being positive that their scores claim.
func reliability(model *engine.Model, corpora []*corpus) []eval.Bin {
	const count = 10
	bins := make([]eval.Bin, count)
	var sums [count]engine.Weight
	for _, c := range corpora {
		for r := range c.twoWay(testRows) {
			chance := (model.Judge(r.read).Score + engine.One) / 2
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
