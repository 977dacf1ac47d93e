package engine

import (
	"sync/atomic"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// reading is all that a word's spelling settles, packed for the cache. It is never 0.
type reading uint64

// simple is set for a word that is one token, whatever stands around it.
const simple reading = 1 << 55

// newReading takes the length of the first of several words that were run together, or else 0.
func newReading(id lemmaID, marks morph.Marks, first int32) reading {
	return reading(marks) | reading(id)<<32 | reading(first)<<56
}

func (r reading) marks() morph.Marks { return morph.Marks(r) }
func (r reading) lemma() lemmaID     { return lemmaID(r >> 32 & (1<<22 - 1)) }
func (r reading) first() int         { return int(r >> 56) }

// wordCache remembers how words were read, in a fixed 8 MB, and is shared without a lock.
type wordCache [1 << cacheBits][2]cacheSlot

const cacheBits = 18

// cacheSlot holds a value, and its word's hash XOR that value, so a half-written slot matches no word.
type cacheSlot struct{ check, value atomic.Uint64 }

// fetch brings a word's bucket near, for a get that follows.
func (c *wordCache) fetch(hash uint64) { c[hash>>(64-cacheBits)][0].check.Load() }

// get returns 0 for a word that it does not have.
func (c *wordCache) get(hash uint64) reading {
	bucket := &c[hash>>(64-cacheBits)]
	// A loop would be slower.
	if value := bucket[0].value.Load(); bucket[0].check.Load()^value == hash {
		return reading(value)
	}
	if value := bucket[1].value.Load(); bucket[1].check.Load()^value == hash {
		return reading(value)
	}
	return 0
}

// put leaves a bucket's first word in place, since common words come first.
func (c *wordCache) put(hash uint64, r reading) {
	bucket := &c[hash>>(64-cacheBits)]
	slot := &bucket[0]
	if slot.value.Load() != 0 {
		slot = &bucket[1]
	}
	slot.value.Store(uint64(r))
	slot.check.Store(hash ^ uint64(r))
}
