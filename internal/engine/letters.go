package engine

import (
	"math/bits"
	"unicode/utf8"
)

// isLatin covers the bytes of ASCII letters, and of the two-byte Latin ones from À to ž.
func isLatin(c byte) bool { return latinBits(uint64(c)) != 0 }

func startsWord(c byte) bool { return wordStarts[c] }

var wordStarts = func() (starts [256]bool) {
	for c := range starts {
		starts[c] = isLatin(byte(c)) && utf8.RuneStart(byte(c))
	}
	return starts
}()

const (
	everyByte = 0x0101010101010101
	topBits   = 0x80 * everyByte
)

// latinBits is isLatin for eight bytes at once: it sets the top bit of each that passes.
// Adding 0x80-n to seven bits sets the eighth where they are at least n.
func latinBits(eight uint64) uint64 {
	low := eight &^ topBits
	small := low | 0x20*everyByte
	ascii := (small + (0x80-'a')*everyByte) &^ (small + (0x80-'z'-1)*everyByte) &^ eight
	lead := (low + (0x80-0x43)*everyByte) &^ (low + (0x80-0x46)*everyByte) // 0xc3 to 0xc5
	return (ascii | eight&(lead|^(eight<<1))) & topBits
}

// latinRun passes Latin letters eight bytes at a time, and mixes them into a hash.
func latinRun(text string, at int, hash uint64) (end int, _ uint64) {
	// A first capital hashes as its small letter, except I, which has two.
	var small uint64
	if at < len(text) {
		small = uint64(smallBit[text[at]])
	}
	for {
		var eight uint64
		if t := text[at:]; len(t) >= 8 {
			eight = uint64(t[0]) | uint64(t[1])<<8 | uint64(t[2])<<16 | uint64(t[3])<<24 |
				uint64(t[4])<<32 | uint64(t[5])<<40 | uint64(t[6])<<48 | uint64(t[7])<<56
		} else {
			for i := range len(t) {
				eight |= uint64(t[i]) << (8 * i)
			}
		}
		others := ^latinBits(eight) & topBits
		hash = mix(hash, (eight|small)&(others&-others>>7-1))
		if others != 0 {
			return at + bits.TrailingZeros64(others)/8, hash
		}
		at, small = at+8, 0
	}
}

var smallBit = func() (table [256]byte) {
	for c := 'A'; c <= 'Z'; c++ {
		table[c] = 'a' - 'A'
	}
	table['I'] = 0
	return table
}()

// mix folds a product's halves together, so that every bit of the result depends on all of x.
func mix(hash, x uint64) uint64 {
	high, low := bits.Mul64(hash^x, goldenRatio)
	return high ^ low
}
