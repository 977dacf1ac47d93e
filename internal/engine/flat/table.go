package flat

import (
	"iter"
	"math/bits"
)

// Entry is a value under a key other than zero. Several may have the same key.
type Entry[V any] struct {
	Key   uint64
	Value V
	// earlier is the place of the entry before it with the same slot, or 0.
	earlier uint32
}

// Table is an immutable chained hash table, stored as a sparse array: a bitmap says which slots are taken,
// and a slot's rank in the bitmap is the index of its entry. It takes no room for empty slots, so more of it stays in the CPU cache.
type Table[V any] struct {
	blocks  []block
	entries []Entry[V]
}

// block is 32 slots.
type block struct {
	taken uint32
	// first is the place of the block's first entry.
	first uint32
}

// NewTable builds a table.
func NewTable[V any](entries []Entry[V]) Table[V] {
	const keysPerBlock = 3
	t := Table[V]{blocks: make([]block, 1+len(entries)/keysPerBlock)}
	ends := make([]uint32, len(t.blocks)) // Each block's count of entries, and then the end of its free places.
	for i := range entries {
		at, slot := locate(entries[i].Key, len(t.blocks))
		t.blocks[at].taken |= 1 << slot
		ends[at]++
	}
	places := uint32(1) // The first stands for every slot that is not taken.
	for i := range t.blocks {
		t.blocks[i].first = places
		places += ends[i]
		ends[i] = places
	}
	t.entries = make([]Entry[V], places)
	for _, e := range entries {
		latest := t.latest(e.Key)
		if latest.Key != 0 {
			// A chain follows its block's slots, and so is likely in the same cache line.
			at, _ := locate(e.Key, len(t.blocks))
			ends[at]--
			e.earlier, t.entries[ends[at]] = ends[at], *latest
		}
		*latest = e
	}
	return t
}

// Spread is the golden ratio. Multiplying by it makes the high bits depend on all of a number.
const Spread = 0x9e3779b97f4a7c15

// locate returns the index of a key's block, and its slot there.
func locate(key uint64, blocks int) (at, slot uint64) {
	place := key * Spread >> 32 * uint64(blocks) // in blocks, with 32 bits after the point
	return place >> 32, place >> 27 % 32
}

// latest returns the last entry at a key's slot, which may be another key's, or empty.
func (t *Table[V]) latest(key uint64) *Entry[V] {
	at, slot := locate(key, len(t.blocks))
	b := &t.blocks[at]
	place := b.first + uint32(bits.OnesCount32(b.taken&(1<<slot-1)))
	return &t.entries[place*(b.taken>>slot&1)]
}

// All yields the values that were given for key, the last first.
func (t *Table[V]) All(key uint64) iter.Seq[*V] {
	return func(yield func(*V) bool) {
		for e := t.latest(key); (e.Key != key || yield(&e.Value)) && e.earlier != 0; {
			e = &t.entries[e.earlier]
		}
	}
}

// Find returns the last value that was given for key.
func (t *Table[V]) Find(key uint64) (_ V, found bool) {
	e := t.latest(key)
	for e.Key != key && e.Key != 0 {
		e = &t.entries[e.earlier]
	}
	return e.Value, e.Key != 0
}

// Get is Find with the zero value for a key that is absent.
func (t *Table[V]) Get(key uint64) V {
	value, _ := t.Find(key)
	return value
}

// Transfer writes or reads the table.
func (t *Table[V]) Transfer(s *Snapshot) {
	Slice(s, &t.blocks)
	Slice(s, &t.entries)
}
