package report

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// smallestShift is the change in a source's share of the reviews that is worth a remark.
const smallestShift = 0.1

// findMix returns the surest change in the share of the reviews that one group or file has. Its Group names that source.
func (r *Report) findMix(timeline Timeline) *Change {
	dated := filter(r.reviews, hasDate)
	before := make([]int, len(timeline.Periods)+1)
	for i, tally := range timeline.Tallies {
		before[i+1] = before[i] + tally.Reviews
	}
	var sources family
	for _, name := range []func(*Review) string{func(r *Review) string { return r.Group }, func(r *Review) string { return r.File }} {
		parts := partition(dated, name)
		for _, source := range slices.Sorted(maps.Keys(parts)) {
			if reviews := parts[source]; source != "" && FewestToRank <= len(reviews) && len(reviews) < len(dated) {
				var cells []cell
				for _, review := range reviews {
					cells = append(cells, cell{period: int32(timeline.index(review.Date))})
				}
				sources.scan(Change{Group: source, tested: stratify([][]int{before}, cells)})
			}
		}
	}
	var shifts []Change
	for _, candidate := range sources.candidates {
		shifts = append(shifts, candidate.confirm(timeline, changeAlpha/float64(sources.tests))...)
	}
	shifts = slices.DeleteFunc(shifts, func(c Change) bool { return math.Abs(c.During.Value()-c.Otherwise.Value()) < smallestShift })
	if len(shifts) == 0 {
		return nil
	}
	// One source's rise is the others' fall, and reads better.
	surest := slices.MinFunc(shifts, func(a, b Change) int {
		return cmp.Or(trueFirst(a.Rose, b.Rose), cmp.Compare(float32(a.window.p), float32(b.window.p)), b.During.Count-a.During.Count)
	})
	return &surest
}
