package learn

import (
	"cmp"
	"maps"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

// BaselineFeatures is the number of lemmas that Uçan et al. give their SVM.
const BaselineFeatures = 375

// Document is a review as a set of lemmas. Its class is positive or negative.
type Document struct {
	Lemmas []string
	Class  eval.Class
}

// Baseline is a linear SVM on the presence of the lemmas with the highest chi-square.
type Baseline struct {
	features map[string]int32
	// weights ends with the intercept.
	weights []float64
}

// TrainBaseline chooses the features, from all but the stop words, and fits the SVM.
func TrainBaseline(documents []Document, features int, stopWords []string) *Baseline {
	b := &Baseline{features: map[string]int32{}}
	for i, lemma := range slices.Sorted(slices.Values(bestByChiSquare(documents, features, stopWords))) {
		b.features[lemma] = int32(i)
	}
	const cost, tolerance = 0.1, 1e-3
	constraints := make([]constraint, len(documents))
	for i, d := range documents {
		constraints[i] = constraint{cells: b.vector(d.Lemmas), sign: float64(d.Class.Sign()), margin: 1, cost: cost}
	}
	b.weights = solve(constraints, slices.Repeat([]variable{unbounded}, len(b.features)+1), stop{0.1, 5000})
	return b
}

// Classify returns the class of a set of lemmas.
func (b *Baseline) Classify(lemmas []string) eval.Class {
	return eval.ClassOf(cmp.Compare(dot(b.weights, b.vector(lemmas)), 0))
}

func (b *Baseline) vector(lemmas []string) []cell {
	cells := []cell{{int32(len(b.features)), 1}}
	for _, lemma := range lemmas {
		if index, ok := b.features[lemma]; ok {
			cells = append(cells, cell{index, 1})
		}
	}
	slices.SortFunc(cells[1:], func(a, b cell) int { return int(a.index - b.index) })
	return cells
}

func bestByChiSquare(documents []Document, n int, stopWords []string) []string {
	var all [3]float64
	with := map[string]*[3]float64{}
	for _, d := range documents {
		all[d.Class]++
		for _, lemma := range d.Lemmas {
			if with[lemma] == nil {
				with[lemma] = new([3]float64)
			}
			with[lemma][d.Class]++
		}
	}
	for _, word := range stopWords {
		delete(with, word)
	}
	chiSquare := map[string]float64{}
	for lemma, counts := range with {
		// The classes' sizes are the same for every lemma, so they are left out.
		a, b := counts[eval.Positive], counts[eval.Negative]
		c, d := all[eval.Positive]-a, all[eval.Negative]-b
		difference := float64(a*d) - float64(b*c)
		chiSquare[lemma] = difference * difference / max((a+b)*(c+d), 1)
	}
	lemmas := slices.SortedFunc(maps.Keys(with), func(a, b string) int {
		return cmp.Or(cmp.Compare(chiSquare[b], chiSquare[a]), cmp.Compare(a, b))
	})
	return lemmas[:min(n, len(lemmas))]
}
