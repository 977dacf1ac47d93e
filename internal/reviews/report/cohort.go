package report

import (
	"math"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/support/stats"
)

// cohort is some dated reviews in strata. Periods are compared only within a stratum, so that a branch
// that opens, or a file that covers only some months, makes no trend.
type cohort struct {
	// before has, for each stratum, the number of its reviews before each period, and then of all.
	before [][]int
	// byTrait has the cell of each review with a trait.
	byTrait [][]cell
}

type cell struct{ stratum, period int32 }

// newCohort makes a stratum of each group of each file.
func (r *Report) newCohort(reviews []*Review, timeline Timeline) cohort {
	c, strata := cohort{byTrait: make([][]cell, r.traits())}, map[[2]string]int{}
	var traits []trait
	for _, review := range filter(reviews, hasDate) {
		key, period := [2]string{review.File, review.Group}, timeline.index(review.Date)
		stratum, known := strata[key]
		if !known {
			stratum = len(strata)
			strata[key], c.before = stratum, append(c.before, make([]int, len(timeline.Periods)+1))
		}
		c.before[stratum][period+1]++
		traits = r.topics.traitsOf(review, traits)
		for _, t := range traits {
			c.byTrait[t] = append(c.byTrait[t], cell{int32(stratum), int32(period)})
		}
	}
	for _, sizes := range c.before {
		for i := range sizes[1:] {
			sizes[i+1] += sizes[i]
		}
	}
	return c
}

// stratified is the reviews of a cohort that have one trait.
type stratified struct {
	before [][]int
	cells  []cell
	pooled series
	// marked counts each stratum's reviews with the trait.
	marked []int
}

func stratify(before [][]int, cells []cell) stratified {
	s := stratified{before, cells, make(series, len(before[0])-1), make([]int, len(before))}
	for _, c := range cells {
		s.pooled[c.period].Count++
		s.marked[c.stratum]++
	}
	for _, sizes := range before {
		for i := range s.pooled {
			s.pooled[i].Of += sizes[i+1] - sizes[i]
		}
	}
	return s
}

// without sets a window's reviews aside.
func (s stratified) without(w window) stratified {
	before := make([][]int, len(s.before))
	for stratum, sizes := range s.before {
		for i, size := range sizes {
			before[stratum] = append(before[stratum], size-sizes[min(max(i, w.first), w.last+1)]+sizes[w.first])
		}
	}
	return stratify(before, slices.DeleteFunc(slices.Clone(s.cells), func(c cell) bool { return w.first <= int(c.period) && int(c.period) <= w.last }))
}

// test returns the p-value of a window's share in the window's direction, and the Cochran-Mantel-Haenszel
// statistic, which orders the windows whose p-values are too small for a float. One stratum gets an exact test.
func (s stratified) test(w window, part Share) (p, statistic float64) {
	var sum stats.Moments
	for stratum, sizes := range s.before {
		if s.marked[stratum] > 0 {
			sum.AddSample(sizes[w.last+1]-sizes[w.first], s.marked[stratum], sizes[len(sizes)-1])
		}
	}
	excess := float64(part.Count) - sum.Mean
	switch {
	case sum.Variance == 0 || (excess > 0) != w.rose:
		return 1, 0
	case len(s.before) == 1:
		p = pValueOf(w.rose, part, Share{Count: s.marked[0], Of: s.before[0][len(s.pooled)]})
	default:
		p = sum.Tail(part.Count)
	}
	return p, math.Abs(excess) / math.Sqrt(sum.Variance)
}
