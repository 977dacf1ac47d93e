package reading

import "github.com/duygu-lexicon/duygu/internal/engine/morph"

// cachedWord is all that a word's spelling settles, packed into 64 bits: its marks, its lemma, whether it is
// simple or mended, and the length of the first of several words that were run together. It is never 0.
type cachedWord uint64

const (
	lemmaShift  = 32
	simpleShift = lemmaShift + LemmaBits
	firstShift  = simpleShift + 2

	// simple is set for a word that is one token, whatever stands around it.
	simple cachedWord = 1 << simpleShift
	// mended is set for a word that was read as a typo.
	mended cachedWord = simple << 1
	// longestFirst is the most bytes that the first of several words may have.
	longestFirst = 1<<(64-firstShift) - 1
)

func newCachedWord(id LemmaID, marks morph.Marks, first int32) cachedWord {
	return cachedWord(marks) | cachedWord(id)<<lemmaShift | cachedWord(first)<<firstShift
}

func (w cachedWord) marks() morph.Marks { return morph.Marks(w) }
func (w cachedWord) lemma() LemmaID     { return LemmaID(w >> lemmaShift & (1<<LemmaBits - 1)) }
func (w cachedWord) first() int         { return int(w >> firstShift) }

// wordCache is a two-way set-associative cache of how words were read, of a fixed size, shared without a lock.
//
// It keeps a word's 64-bit hash, not the word, and so assumes that no two words share one. Among a million
// different words, the chance that any two do is about one in thirty million; one would be read as the other.
type wordCache [][2]cacheSlot

// The buckets for texts take 8 MB. A lexicon's terms have a small cache of their own, so that starting does not touch all that memory.
const textBuckets, termBuckets = 1 << 18, 1 << 13

func (c wordCache) bucket(hash uint64) *[2]cacheSlot { return &c[hash>>32*uint64(len(c))>>32] }

// cacheSlot is an entry for lockless hashing (Hyatt and Mann, 2002): check is the word's hash XOR the value,
// so a slot that two goroutines have each half written matches no word.
type cacheSlot struct{ check, value sharedUint64 }

// prefetch loads some words' buckets into the CPU cache, which waits for them all at once. It returns something
// of them, and is not inlined, so that the compiler keeps the loads.
//
//go:noinline
func (c wordCache) prefetch(hashes []uint64) (loaded uint64) {
	for _, hash := range hashes {
		loaded ^= c.bucket(hash)[0].check.Load()
	}
	return loaded
}

// get returns 0 for a word that it does not have.
func (c wordCache) get(hash uint64) cachedWord {
	bucket := c.bucket(hash)
	// Unrolled, so that the compiler inlines it.
	if value := bucket[0].value.Load(); bucket[0].check.Load()^value == hash {
		return cachedWord(value)
	}
	if value := bucket[1].value.Load(); bucket[1].check.Load()^value == hash {
		return cachedWord(value)
	}
	return 0
}

// put leaves a bucket's first word in place, since common words come first.
func (c wordCache) put(hash uint64, w cachedWord) {
	bucket := c.bucket(hash)
	slot := &bucket[0]
	if slot.value.Load() != 0 {
		slot = &bucket[1]
	}
	slot.value.Store(uint64(w))
	slot.check.Store(hash ^ uint64(w))
}
