package engine

import "math/bits"

// table is a hash table from non-zero keys to int32. Scoring looks one up for
// most pairs of words, where the built-in map would take a third of its time.
type table struct {
	slots []slot
	used  int
	// taken has a byte of bits for each slot. Most keys asked for are absent, and this says so from the processor's cache.
	taken []byte
	shift uint
}

// slot has the key in halves, which makes it a quarter smaller.
type slot struct {
	high, low uint32
	value     int32
}

func (s *slot) key() uint64 { return uint64(s.high)<<32 | uint64(s.low) }

func newTable(capacity int) table {
	size := 16
	for size < 2*capacity {
		size *= 2
	}
	return table{slots: make([]slot, size), taken: make([]byte, size), shift: uint(bits.LeadingZeros64(uint64(8*size - 1)))}
}

// home returns the slot where the search for a key starts, and its bit in taken.
func (t *table) home(key uint64) (at int, bit byte) {
	// Only the high bits of the product depend on all of the key.
	hash := key * goldenRatio >> (t.shift % 64)
	return int(hash / 8), 1 << (hash % 8)
}

func (t *table) find(key uint64, from int) *slot {
	mask := len(t.slots) - 1
	for i := from; ; i++ {
		if s := &t.slots[i&mask]; s.key() == key || s.key() == 0 {
			return s
		}
	}
}

// mayHold is false for nearly every absent key.
func (t *table) mayHold(key uint64) bool {
	at, bit := t.home(key)
	return t.taken[at]&bit != 0
}

func (t *table) get(key uint64) (int32, bool) {
	at, bit := t.home(key)
	if t.taken[at]&bit == 0 {
		return 0, false
	}
	s := t.find(key, at)
	return s.value, s.key() != 0
}

func (t *table) put(key uint64, value int32) {
	if 2*t.used >= len(t.slots) {
		old := t.slots
		*t = newTable(len(old))
		for _, s := range old {
			if s.key() != 0 {
				t.put(s.key(), s.value)
			}
		}
	}
	at, bit := t.home(key)
	t.taken[at] |= bit
	s := t.find(key, at)
	if s.key() == 0 {
		t.used++
	}
	*s = slot{uint32(key >> 32), uint32(key), value}
}

// goldenRatio spreads a key's bits over the high ones when multiplied in.
const goldenRatio = 0x9e3779b97f4a7c15
