package reading

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// letterBitmap has a bit for each byte of a text, which is set unless the byte is Latin.
// With it, finding the end of a word takes no branch that depends on the word's length.
type letterBitmap []byte

// survey is what else the pass over a text finds out.
type survey struct {
	// accented is true if a byte starts an accented Latin letter, or an accent.
	accented bool
	// mayHaveMarkup is true if a byte is one of markupStarts.
	mayHaveMarkup bool
}

// A byte's kinds stand eight bits apart, so that those of eight bytes can be shifted into one number.
const (
	notLatin uint32 = 1 << (8 * iota)
	startsAccent
	startsMarkup
)

var byteKinds = func() (kinds [256]uint32) {
	for c := range kinds {
		if !isLatin(byte(c)) {
			kinds[c] = notLatin
		}
	}
	for _, c := range []byte(accentStarts) {
		kinds[c] |= startsAccent
	}
	for _, c := range []byte(markupStarts) {
		kinds[c] |= startsMarkup
	}
	return kinds
}()

// of maps a text, in the space of an earlier map.
func (m letterBitmap) of(text string) (letterBitmap, survey) {
	whole := len(text) / 8
	m = slices.Grow(m[:0], whole+8)[:whole+8] // end loads eight bytes at a time
	kinds, all := &byteKinds, uint32(0)
	for i := range m[:whole] {
		t := text[8*i:][:8]
		eight := kinds[t[0]] + 2*kinds[t[1]] + 4*(kinds[t[2]]+2*kinds[t[3]]) +
			16*(kinds[t[4]]+2*kinds[t[5]]+4*(kinds[t[6]]+2*kinds[t[7]]))
		m[i], all = byte(eight), all|eight
	}
	last := notLatin // which ends the last word
	for i := len(text) - 1; i >= 8*whole; i-- {
		last = 2*last + kinds[text[i]]
	}
	m[whole], all = byte(last), all|last
	return m, survey{byte(all/startsAccent) != 0, byte(all/startsMarkup) != 0}
}

// end returns the end of the Latin letters from an offset on.
func (m letterBitmap) end(at uint) uint {
	for {
		if others := binary.LittleEndian.Uint64(m[at/8:at/8+8]) >> (at % 8); others != 0 {
			return at + uint(bits.TrailingZeros64(others))
		}
		at += 56
	}
}
