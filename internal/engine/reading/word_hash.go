package reading

import (
	"math/bits"

	"github.com/duygu-lexicon/duygu/internal/engine/flat"
)

// A word is read otherwise in a text that has no accents, so there it has another hash.
const accentedSeed, unaccentedSeed = 0xa0761d6478bd642f, 0xe7037ed1a0b428db

// hashWords puts each token's hash in hashes: a folded 128-bit multiply, as in wyhash. It loads sixteen bytes at a
// time and masks those past the word's end, so that no branch depends on the word's length.
// A first capital hashes as its small letter, except I, which has two.
func hashWords(hashes []uint64, tokens []Token, text string, seed uint64) {
	hashes = hashes[:len(tokens)]
	for i := range tokens {
		at, end := uint(uint32(tokens[i].Start)), uint(uint32(tokens[i].End))
		hash, small := seed, uint64(smallBit[text[at]])
		for {
			var first, second uint64
			if at+16 < uint(len(text)) {
				sixteen := text[at : at+16]
				first, second = eightOf(sixteen), eightOf(sixteen[8:])
			} else {
				first, second = lastEight(text, at), lastEight(text, at+8)
			}
			keep := &firstBytes[min(end-at, 16)]
			high, low := bits.Mul64((first|small)&keep[0]^hash, second&keep[1]^flat.Spread)
			if hash, small, at = high^low, 0, at+16; at >= end {
				break
			}
		}
		hashes[i] = hash
	}
}

// firstBytes has the masks that keep so many of sixteen bytes.
var firstBytes = func() (masks [17][2]uint64) {
	for n := range masks {
		masks[n] = [2]uint64{1<<(8*n) - 1, 1<<(8*max(n-8, 0)) - 1}
	}
	return masks
}()

var smallBit = func() (table [256]byte) {
	for c := 'A'; c <= 'Z'; c++ {
		table[c] = 'a' - 'A'
	}
	table['I'] = 0
	return table
}()

// eightOf returns the first eight bytes of a text as one number.
func eightOf(t string) uint64 {
	_ = t[7]
	return uint64(t[0]) | uint64(t[1])<<8 | uint64(t[2])<<16 | uint64(t[3])<<24 |
		uint64(t[4])<<32 | uint64(t[5])<<40 | uint64(t[6])<<48 | uint64(t[7])<<56
}

// lastEight is eightOf near the end of a text, where zeros follow.
func lastEight(text string, at uint) (eight uint64) {
	if len(text) >= 8 {
		from := min(at, uint(len(text)-8))
		return eightOf(text[from:]) >> (8 * (at - from))
	}
	for i := uint(len(text)); i > at; i-- {
		eight = eight<<8 | uint64(text[i-1])
	}
	return eight
}
