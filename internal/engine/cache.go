package engine

import "sync/atomic"

// wordCache remembers how words were read, in a fixed 4 MB, and is shared without a lock.
// A slot holds a value, and its word's hash XOR that value, so a half-written slot matches no word.
type wordCache [1 << cacheBits][2]struct{ check, value atomic.Uint64 }

const cacheBits = 17

// fetch brings a word's bucket near, for a get that follows.
func (c *wordCache) fetch(hash uint64) { c[hash>>(64-cacheBits)][0].check.Load() }

func (c *wordCache) get(hash uint64) (reading, bool) {
	bucket := &c[hash>>(64-cacheBits)]
	for i := range bucket {
		if value := bucket[i].value.Load(); bucket[i].check.Load()^value == hash {
			return reading(value), true
		}
	}
	return 0, false
}

// put leaves a bucket's first word in place, since common words come first.
func (c *wordCache) put(hash uint64, r reading) {
	bucket := &c[hash>>(64-cacheBits)]
	slot := &bucket[0]
	if slot.check.Load() != 0 {
		slot = &bucket[1]
	}
	slot.value.Store(uint64(r))
	slot.check.Store(hash ^ uint64(r))
}
