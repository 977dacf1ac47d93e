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

// sorted yields clauses with their indexes, in the order of compare and then of the indexes. It sorts them by
// their first bytes, and then each run that shares those, so that only one run's texts are in memory.
func sorted(clauses Clauses) iter.Seq2[int, Clause] {
	// An entry is a clause's first four bytes, and then its index.
	const indexBits = 32
	entries := make([]uint64, clauses.Len())
	for i := range entries {
		var start [4]byte
		copy(start[:], clauses.At(i).Text)
		entries[i] = uint64(binary.BigEndian.Uint32(start[:]))<<indexBits | uint64(i)
	}
	slices.Sort(entries)
	type indexed struct {
		Clause
		index int
	}
	return func(yield func(int, Clause) bool) {
		var run []*indexed
		for at, entry := range entries {
			i := int(uint32(entry))
			if run = append(run, &indexed{clauses.At(i), i}); at+1 < len(entries) && entries[at+1]>>indexBits == entry>>indexBits {
				continue
			}
			slices.SortFunc(run, func(a, b *indexed) int { return cmp.Or(compare(&a.Clause, &b.Clause), a.index-b.index) })
			for _, c := range run {
				if !yield(c.index, c.Clause) {
					return
				}
			}
			run = nil
		}
	}
}
