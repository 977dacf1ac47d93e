// Package lookup has the engine's hash table. Most keys that it is asked for are absent, so a Bloom filter
// that fits the CPU cache stands in front of it.
package lookup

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
// and a slot's rank in the bitmap is the index of its entry.
type Table[V any] struct {
	blocks  []block
	entries []Entry[V]
}

// block is 32 slots.
type block struct {
	taken uint32
	// second has another bit for each key, chosen by more of its hash. With taken it makes a blocked Bloom filter.
	second uint32
	// first is the place of the block's first entry.
	first uint32
}

// New builds a table.
func New[V any](entries []Entry[V]) Table[V] {
	const keysPerBlock = 3
	t := Table[V]{blocks: make([]block, 1+len(entries)/keysPerBlock)}
	ends := make([]uint32, len(t.blocks)) // Each block's count of entries, and then the end of its free places.
	for i := range entries {
		at, slot, bit := locate(entries[i].Key, len(t.blocks))
		b := &t.blocks[at]
		b.taken, b.second = b.taken|1<<slot, b.second|1<<bit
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
			at, _, _ := locate(e.Key, len(t.blocks))
			ends[at]--
			e.earlier, t.entries[ends[at]] = ends[at], *latest
		}
		*latest = e
	}
	return t
}

// Spread is the golden ratio. Multiplying by it makes the high bits depend on all of a number.
const Spread = 0x9e3779b97f4a7c15

// locate returns the index of a key's block, and its bit in each of the block's bitmaps.
func locate(key uint64, blocks int) (at, slot, bit uint64) {
	place := key * Spread >> 32 * uint64(blocks) // in blocks, with 32 bits after the point
	return place >> 32, place >> 27 % 32, place >> 22 % 32
}

// IsEmpty reports whether the table has no entry.
func (t *Table[V]) IsEmpty() bool { return len(t.entries) <= 1 }

// MayHold asks the Bloom filter: it is 1 for every key in the table, and 0 for nearly every other.
// It is a number so that callers can add it to a count without a branch.
func (t *Table[V]) MayHold(key uint64) uint {
	at, slot, bit := locate(key, len(t.blocks))
	b := &t.blocks[at]
	return uint(b.taken >> slot & (b.second >> bit) & 1)
}

// latest returns the last entry at a key's slot, which may be another key's, or empty.
func (t *Table[V]) latest(key uint64) *Entry[V] {
	at, slot, _ := locate(key, len(t.blocks))
	b := &t.blocks[at]
	place := b.first + uint32(bits.OnesCount32(b.taken&(1<<slot-1)))
	return &t.entries[place*(b.taken>>slot&1)]
}

// Prefetch loads the keys' entries into the CPU cache, which waits for them all at once. It returns
// something of them, and is not inlined, so that the compiler keeps the loads.
//
//go:noinline
func (t *Table[V]) Prefetch(keys []uint64) (loaded uint64) {
	for _, key := range keys {
		loaded ^= t.latest(key).Key
	}
	return loaded
}

// All yields the values that were given for key, the last first.
func (t *Table[V]) All(key uint64) iter.Seq[*V] {
	return func(yield func(*V) bool) {
		for e := t.latest(key); (e.Key != key || yield(&e.Value)) && e.earlier != 0; {
			e = &t.entries[e.earlier]
		}
	}
}

// Get returns the last value that was given for key, or else the zero value.
func (t *Table[V]) Get(key uint64) V {
	e := t.latest(key)
	for e.Key != key && e.Key != 0 {
		e = &t.entries[e.earlier]
	}
	return e.Value
}
