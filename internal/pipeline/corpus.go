package pipeline

import (
	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/eval"
	"github.com/duygu-lexicon/duygu/internal/parallel"
	"github.com/duygu-lexicon/duygu/internal/release"
)

// corpus is a Corpus whose rows know what they may be used for.
type corpus struct {
	*Corpus
	reviews []review
	leaked  int
}

type review struct {
	*Row
	// Trainable rows are in the train half, once, and in no corpus's test half.
	trainable bool
	read      engine.Text
}

func splitCorpora(all []Corpus) []*corpus {
	keys := make([][]string, len(all))
	tested := map[string]bool{}
	for i, c := range all {
		keys[i] = parallel.Map(c.Rows, func(row Row) string { return eval.Normalise(row.Text) })
		for j, row := range c.Rows {
			if row.Test {
				tested[keys[i][j]] = true
			}
		}
	}
	corpora := make([]*corpus, len(all))
	trained := map[string]bool{}
	for i := range all {
		c := &corpus{Corpus: &all[i], reviews: make([]review, len(all[i].Rows))}
		for j, key := range keys[i] {
			c.reviews[j] = review{Row: &c.Rows[j], trainable: !tested[key] && !trained[key]}
			if trained[key] = true; tested[key] && !c.Rows[j].Test {
				c.leaked++
			}
		}
		corpora[i] = c
	}
	return corpora
}

// train yields the rows that anything may be learnt from.
func (c *corpus) train(yield func(*review) bool) {
	for i := range c.reviews {
		if c.reviews[i].trainable && !yield(&c.reviews[i]) {
			return
		}
	}
}

// readWith returns a copy of the corpus, with the rows that keep accepts read by a language.
func (c *corpus) readWith(language *engine.Language, keep func(*Row) bool) *corpus {
	read := *c
	read.reviews = parallel.Map(c.reviews, func(r review) review {
		if r.read = (engine.Text{}); keep(r.Row) {
			r.read = language.Read(r.Text)
		}
		return r
	})
	return &read
}

func (c *corpus) summary() release.Corpus {
	summary := release.Corpus{Name: c.Name, Split: "hash", Benchmark: c.Benchmark, Leaked: c.leaked}
	if c.OwnSplit {
		summary.Split = "own"
	}
	for _, row := range c.Rows {
		if row.Test {
			summary.Test[row.Class]++
		} else {
			summary.Train[row.Class]++
		}
	}
	return summary
}
