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
const (
	maxFeatures = 15500
	// margin is the total asked of a review, per root of its length.
	margin    = 0.6
	missCost  = 0.5
	tolerance = 0.1
)

// Fit returns the prior, corrected by the samples that use accepts.
func (t *Trainer) Fit(name string, use func(*Sample) bool) engine.Lexicon {
	rows := slices.DeleteFunc(slices.Clone(t.rows), func(r row) bool { return !use(r.Sample) })
	balance(rows)
	if t.adapting {
		// A few reviews must be heeded more, to be heard over a prior that came from many.
		const many = 4000
		for i := range rows {
			rows[i].weight *= math.Sqrt(max(many/float64(len(rows)), 1))
		}
	}
	guesses := t.guess(rows)
	corrections := fit(rows, guesses)
	if prune(guesses, corrections) {
		corrections = fit(rows, guesses)
	}
	return t.corrected(name, corrections)
}

// balance weighs the rows so that in each domain, at each length, praise and
// complaint count alike. Otherwise the model would learn that long reviews are angry.
func balance(rows []row) {
	type stratum struct{ domain, length int }
	stratumOf := func(r row) stratum { return stratum{r.Domain, bits.Len(uint(r.terms))} }
	counts := map[stratum][3]float64{}
	sizes := map[int]float64{}
	for _, r := range rows {
		classes := counts[stratumOf(r)]
		classes[r.Class]++
		counts[stratumOf(r)] = classes
		sizes[r.Domain]++
	}
	for i := range rows {
		r := &rows[i]
		// The reviews of a small domain count for a little more than those of a large one.
		const small, smoothing = 5000, 20
		r.weight = math.Sqrt(math.Sqrt(max(float64(len(rows)/len(sizes)), small) / max(sizes[r.Domain], small)))
		if classes := counts[stratumOf(*r)]; r.Class != eval.Neutral {
			r.weight *= (classes[eval.Positive] + classes[eval.Negative] + 2*smoothing) / 2 / (classes[r.Class] + smoothing)
		}
	}
}

// guess is what counting alone says of a feature, as in NB-SVM (Wang and Manning, 2012).
type guess struct {
	texts int
	// lean is where its correction starts, and freedom how far it may go from there. Both grow
	// with how one-sided its reviews are. A feature with no freedom is not corrected at all.
	lean, freedom float64
}

func (t *Trainer) guess(rows []row) []guess {
	guesses := make([]guess, len(t.features))
	counts := make([][3]float64, len(t.features))
	var all [3]float64
	for _, r := range rows {
		for _, c := range r.cells {
			guesses[c.index].texts++
			counts[c.index][r.Class] += r.weight
			all[r.Class] += r.weight
		}
	}
	evenness := (all[eval.Positive] + 1) / (all[eval.Negative] + 1)
	for i, f := range t.features {
		g := &guesses[i]
		if g.texts < MinTexts {
			continue
		}
		const leanScale, leanDoubt, leastFreedom, freedomDoubt = 0.3, 10, 0.15, 4
		praise, complaint := counts[i][eval.Positive], float64(counts[i][eval.Negative]*evenness)
		g.freedom = f.freedom * (leastFreedom + math.Abs(praise-complaint)/(praise+complaint+freedomDoubt))
		if f.parent < 0 {
			g.lean = leanScale * (praise - complaint) / (praise + complaint + leanDoubt)
		}
	}
	return guesses
}

// fit returns each feature's correction. A neutral review is asked for a total of 0. There is no intercept.
func fit(rows []row, guesses []guess) []float64 {
	size := 0
	for _, r := range rows {
		size += len(r.cells)
	}
	cells := make([]cell, 0, size)
	constraints := make([]constraint, 0, len(rows))
	for _, r := range rows {
		length := math.Sqrt(float64(r.terms + 2))
		cells = cells[len(cells):]
		for _, c := range r.cells {
			if g := &guesses[c.index]; g.freedom > 0 {
				r.offset += float64(g.lean * float64(c.value))
				cells = append(cells, cell{c.index, float32(float64(c.value) * g.freedom / length)})
			}
		}
		ask := func(sign, margin float64) {
			constraints = append(constraints, constraint{cells, sign, margin - sign*r.offset/length, missCost * r.weight})
		}
		if r.Class == eval.Neutral {
			ask(1, 0)
			ask(-1, 0)
		} else {
			ask(float64(r.Class.Sign()), margin)
		}
	}
	corrections := solve(constraints, len(guesses), tolerance)
	for i, g := range guesses {
		if g.freedom > 0 {
			corrections[i] = g.lean + float64(corrections[i]*g.freedom)
		}
	}
	return corrections
}

// prune takes the freedom from all but the corrections that matter most, and reports whether there were too many.
func prune(guesses []guess, corrections []float64) bool {
	var free []int
	for i, g := range guesses {
		if g.freedom > 0 {
			free = append(free, i)
		}
	}
	if len(free) <= maxFeatures {
		return false
	}
	effect := func(i int) float64 { return math.Abs(corrections[i]) * math.Sqrt(math.Sqrt(float64(guesses[i].texts))) }
	slices.SortStableFunc(free, func(a, b int) int { return cmp.Compare(effect(b), effect(a)) })
	for _, i := range free[maxFeatures:] {
		guesses[i].freedom = 0
	}
	return true
}
