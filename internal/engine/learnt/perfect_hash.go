package learnt

import (
	"math"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine/flat"
)

// weights is a perfect hash table, built by hash and displace: keys fall into small groups, and each group has a seed
// that sends its keys to slots of their own. Scoring asks it ten times for each word, and the CPU cannot predict which
// keys it has. With one slot to look at there is no branch, and so the lookups' cache misses overlap.
type weights struct {
	seeds []uint16
	slots []slot
}

type slot struct {
	key   Key
	value lanes
}

// scaled maps a hash to a number below n.
func scaled(hash uint64, n int) uint64 { return hash >> 32 * uint64(n) >> 32 }

func (w *weights) groupOf(key Key) uint64 { return scaled(uint64(key)*flat.Spread, len(w.seeds)) }

func (w *weights) placeOf(key Key, seed uint16) uint64 {
	const otherSpread = 0xd6e8feb86659fd93
	return scaled((uint64(key)^uint64(seed)*otherSpread)*otherSpread, len(w.slots))
}

// slotOf returns the only slot that may have a key.
func (w *weights) slotOf(key Key) *slot { return &w.slots[w.placeOf(key, w.seeds[w.groupOf(key)])] }

// valueFor is 0 unless the slot has the key.
func (s *slot) valueFor(key Key) lanes {
	return s.value & ((lanes(s.key^key) - 1) >> 63) // Keys have no top bit.
}

// sum adds up the lanes of some keys.
func (w *weights) sum(keys []Key) (sum lanes) {
	for _, key := range keys {
		sum += w.slotOf(key).valueFor(key)
	}
	return sum
}

// newWeights builds a table. Merge makes one value of two that have the same key.
func newWeights(rows []slot, merge func(earlier, later lanes) lanes) weights {
	const rowsPerGroup = 3
	w := weights{seeds: make([]uint16, 1+len(rows)/rowsPerGroup)}
	groups, keys := w.grouped(rows, merge)
	for size := 1 + keys*4/3; ; size *= 2 {
		if w.slots = make([]slot, size); w.placeAll(groups) {
			return w
		}
	}
}

// grouped sorts rows into their groups, with one row for each key, and counts the keys.
func (w *weights) grouped(rows []slot, merge func(earlier, later lanes) lanes) (groups [][]slot, keys int) {
	sizes := make([]int32, len(w.seeds))
	for _, row := range rows {
		sizes[w.groupOf(row.key)]++
	}
	groups, space := make([][]slot, len(sizes)), make([]slot, len(rows))
	for g, size := range sizes {
		groups[g], space = space[:0:size], space[size:]
	}
	for _, row := range rows {
		group := &groups[w.groupOf(row.key)]
		if at := slices.IndexFunc(*group, func(s slot) bool { return s.key == row.key }); at >= 0 {
			(*group)[at].value = merge((*group)[at].value, row.value)
		} else {
			*group, keys = append(*group, row), keys+1
		}
	}
	return groups, keys
}

// placeAll finds the seeds, for the large groups first, while there is most room. It fails if some group has none.
func (w *weights) placeAll(groups [][]slot) bool {
	const large = 6
	taken := make([]bool, len(w.slots))
	for size := large; size > 0; size-- {
		for g, group := range groups {
			if min(len(group), large) != size {
				continue
			}
			seed := uint16(0)
			for ; !w.take(taken, group, seed); seed++ {
				if seed == math.MaxUint16 {
					return false
				}
			}
			for _, row := range group {
				w.slots[w.placeOf(row.key, seed)] = row
			}
			w.seeds[g] = seed
		}
	}
	return true
}

// take marks the slots that a seed gives a group, if they are all free.
func (w *weights) take(taken []bool, group []slot, seed uint16) bool {
	for i := range group {
		at := w.placeOf(group[i].key, seed)
		if taken[at] {
			for _, earlier := range group[:i] {
				taken[w.placeOf(earlier.key, seed)] = false
			}
			return false
		}
		taken[at] = true
	}
	return true
}
