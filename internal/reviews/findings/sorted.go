package findings

import (
	"cmp"
	"encoding/binary"
	"iter"
	"slices"
	"strings"
)

func compare(a, b *Clause) int {
	if order := strings.Compare(a.Text, b.Text); order != 0 {
		return order
	}
	return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Topic, b.Topic))
}

// sorted fills in the places in the order of compare, and yields each one's position and clause. It sorts them by
// their first bytes, and then each run that shares those, so that only one run's texts are in memory.
func sorted(clauses Clauses, places []place) iter.Seq2[int, Clause] {
	// Until its run is sorted, a place has those bytes for its review.
	for i := range places {
		var start [4]byte
		copy(start[:], clauses.At(i).Text)
		places[i] = place{uint32(i), binary.BigEndian.Uint32(start[:])}
	}
	slices.SortFunc(places, func(a, b place) int { return cmp.Or(cmp.Compare(a.review, b.review), cmp.Compare(a.clause, b.clause)) })
	type indexed struct {
		Clause
		index uint32
	}
	return func(yield func(int, Clause) bool) {
		var run []indexed
		for first := 0; first < len(places); first += len(run) {
			run = run[:0]
			for end := first; end < len(places) && places[end].review == places[first].review; end++ {
				run = append(run, indexed{clauses.At(int(places[end].clause)), places[end].clause})
			}
			slices.SortFunc(run, func(a, b indexed) int { return cmp.Or(compare(&a.Clause, &b.Clause), cmp.Compare(a.index, b.index)) })
			for i, c := range run {
				if places[first+i] = (place{c.index, uint32(c.Review)}); !yield(first+i, c.Clause) {
					return
				}
			}
		}
	}
}
