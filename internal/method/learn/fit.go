package learn

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/eval"
)

// MinTexts is the number of reviews that must hold a feature for it to be learnt,
// so that a model gives away nothing that only a few people wrote.
const MinTexts = 5

// The settings of training, chosen on folds of the train halves.
var P = map[string]float64{
	"cost": 0.1, "margin": 0.6, "neutral": 0.5, "band": 0.0, "pair": 1, "mood": 0.7, "opinion": 1, "base": 0.2, "max": 20000,
	"len": 1, "dom": 0.5, "smooth": 2, "tol": 0.1, "floor": 0.3, "lone": 1, "pow": 0.5,
}

// Fit returns the prior, corrected by the samples that use accepts.
func (t *Trainer) Fit(name string, use func(*Sample) bool) engine.Lexicon {
	rows := slices.DeleteFunc(slices.Clone(t.rows), func(r row) bool { return !use(r.Sample) })
	weights := balance(rows)
	freedom, texts := t.freedoms(rows, weights)
	corrections := fit(rows, weights, freedom)
	if prune(freedom, corrections, texts) {
		corrections = fit(rows, weights, freedom)
	}
	return t.corrected(name, corrections)
}

// balance weighs the rows so that in each domain, at each length, praise and
// complaint count alike. Otherwise the model would learn that long reviews are angry.
func balance(rows []row) []float64 {
	type stratum struct{ domain, length int }
	stratumOf := func(r row) stratum { return stratum{r.Domain, bits.Len(uint(r.terms))} }
	counts := map[stratum][3]float64{}
	domains := map[int]float64{}
	for _, r := range rows {
		classes := counts[stratumOf(r)]
		classes[r.Class]++
		counts[stratumOf(r)] = classes
		domains[r.Domain]++
	}
	weights := make([]float64, len(rows))
	for i, r := range rows {
		// A small domain counts for more than its size, though not as much as a large one.
		weights[i] = math.Pow(float64(len(rows))/float64(len(domains))/max(domains[r.Domain], 5000), P["dom"])
		if classes := counts[stratumOf(r)]; r.Class == eval.Neutral {
			weights[i] *= P["neutral"]
		} else {
			const smoothing = 20
			weights[i] *= math.Pow(((classes[eval.Positive]+classes[eval.Negative])/2+smoothing)/(classes[r.Class]+smoothing), P["len"])
		}
	}
	return weights
}

// freedoms says how far each feature may stray from its prior: further the more it
// leans to one class, as in NB-SVM (Wang and Manning, 2012), and not at all if it is rare.
func (t *Trainer) freedoms(rows []row, weights []float64) (freedom []float64, texts []int) {
	texts = make([]int, len(t.features))
	counts := make([][3]float64, len(t.features))
	var all [3]float64
	for i, r := range rows {
		for _, c := range r.cells {
			texts[c.index]++
			counts[c.index][r.Class] += weights[i]
			all[r.Class] += weights[i]
		}
	}
	freedom = make([]float64, len(t.features))
	for i, f := range t.features {
		if texts[i] < MinTexts || f.fixed {
			continue
		}
		evenness := (all[eval.Positive] + 1) / (all[eval.Negative] + 1)
		praise, complaint := counts[i][eval.Positive], float64(counts[i][eval.Negative]*evenness)
		freedom[i] = P["base"] + math.Pow(math.Abs(praise-complaint)/(praise+complaint+P["smooth"]), P["pow"])
		switch {
		case f.Next != "":
			freedom[i] *= P["pair"]
		case f.parent >= 0:
			freedom[i] *= P["mood"]
		case f.opinion:
			freedom[i] *= P["opinion"]
		}
	}
	return freedom, texts
}

// fit returns each feature's correction. A review is asked for a margin that grows with
// the root of its length, and a neutral one for a total near 0. There is no intercept.
func fit(rows []row, weights, freedom []float64) []float64 {
	constraints := make([]constraint, 0, 2*len(rows))
	var cells []cell
	for i, r := range rows {
		length := math.Sqrt(float64(r.terms + 2))
		cells = slices.Grow(cells[len(cells):], len(r.cells))
		if cap(cells) < 1<<10 {
			cells = make([]cell, 0, 1<<16)
		}
		for _, c := range r.cells {
			if freedom[c.index] > 0 {
				cells = append(cells, cell{c.index, float32(float64(c.value) * freedom[c.index] / length)})
			}
		}
		ask := func(sign, margin float64) {
			constraints = append(constraints, constraint{cells, sign, margin - sign*r.offset/length, P["cost"] * weights[i]})
		}
		if r.Class == eval.Neutral {
			ask(1, -P["band"])
			ask(-1, -P["band"])
		} else {
			ask(float64(r.Class.Sign()), P["margin"])
		}
	}
	corrections := solve(constraints, len(freedom), P["tol"])
	for i := range corrections {
		corrections[i] *= freedom[i]
	}
	return corrections
}

// prune takes the freedom from all but the corrections that matter most, and reports whether there were too many.
func prune(freedom, corrections []float64, texts []int) bool {
	var free []int
	for i := range freedom {
		if freedom[i] > 0 {
			free = append(free, i)
		}
	}
	most := int(P["max"])
	if len(free) <= most {
		return false
	}
	effect := func(i int) float64 { return math.Abs(corrections[i]) * math.Sqrt(math.Sqrt(float64(texts[i]))) }
	slices.SortStableFunc(free, func(a, b int) int { return cmp.Compare(effect(b), effect(a)) })
	for _, i := range free[most:] {
		freedom[i] = 0
	}
	return true
}
