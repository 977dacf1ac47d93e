package turkish

import (
	"encoding/binary"
	"math/bits"
	"unicode/utf8"
)

// maxLetters is above the longest words in use, and lets a bit mask cover a word.
const maxLetters = 56

// typed is a word as it would be written on an English keyboard, and what that loses.
// Stems and suffixes are matched on the bare letters, and then the accents are compared.
type typed struct {
	letters [maxLetters + 8]byte // padded, so that eight can be loaded at once
	length  int
	// accents has a bit for each ç, ğ, ı, ö, ş and ü.
	accents uint64
	// unsure has a bit for each I, which is the capital of ı and, for many keyboards, of i.
	unsure uint64
	// dotless has a bit for each ı, which careless lower-casing makes of that I.
	dotless uint64
	// ends[i] is the byte offset after i letters.
	ends [maxLetters + 1]uint8
}

// read takes as much of word as is Turkish.
func (t *typed) read(word string) {
	word = word[:min(len(word), maxBytes)]
	n, at := 0, 0
	for at < len(word) && n < maxLetters {
		letter, size := asciiLetters[word[at]], 1
		if letter == 0 {
			var r rune
			r, size = utf8.DecodeRuneInString(word[at:])
			if letter = t.special(r, n); letter == 0 && (n == 0 || !t.modify(r, n-1)) {
				break
			}
		}
		if letter != 0 {
			t.ends[n], t.letters[n] = uint8(at), letter
			n++
		}
		at += size
	}
	t.ends[n], t.length = uint8(at), n
}

// asciiLetters has the letter for each byte that needs no more thought. People write wasat for vasat.
var asciiLetters = func() (letters [256]byte) {
	for c := byte('a'); c <= 'z'; c++ {
		letters[c], letters[c-'a'+'A'] = c, c
	}
	letters['w'], letters['W'], letters['I'] = 'v', 'v', 0
	return letters
}()

// special returns the English letter under r, or 0, and notes what the nth letter loses by it.
func (t *typed) special(r rune, n int) byte {
	if r == 'I' {
		t.unsure |= 1 << n
		return 'i'
	}
	letter, accented := bare(r)
	if accented {
		if t.accents |= 1 << n; letter == 'i' {
			t.dotless |= 1 << n
		}
	}
	return letter
}

// maxBytes keeps offsets within a byte.
const maxBytes = 240

// modify applies a combining mark to the nth letter, and passes over an apostrophe.
func (t *typed) modify(r rune, n int) bool {
	last := uint64(1) << n
	switch r {
	case '\u0306', '\u0308', '\u0326', '\u0327': // breve, diaeresis, comma below, cedilla
		t.accents |= last
	case '\u0307': // dot above
		t.accents, t.unsure, t.dotless = t.accents&^last, t.unsure&^last, t.dotless&^last
	case '\u0302', '\'', '’', '‘', '`', '´':
	default:
		return false
	}
	return true
}

// bare returns the English letter under a Turkish one, or 0. The letters ý, þ and ð are
// what becomes of ı, ş and ğ when Turkish Windows text is read as Western.
func bare(r rune) (letter byte, accented bool) {
	switch r {
	case 'ç', 'Ç':
		return 'c', true
	case 'ğ', 'Ğ', 'ð', 'Ð':
		return 'g', true
	case 'ı', 'ý':
		return 'i', true
	case 'ö', 'Ö':
		return 'o', true
	case 'ş', 'Ş', 'ș', 'Ș', 'þ', 'Þ':
		return 's', true
	case 'ü', 'Ü':
		return 'u', true
	case 'â', 'Â':
		return 'a', false
	case 'İ', 'î', 'Î', 'Ý':
		return 'i', false
	case 'û', 'Û':
		return 'u', false
	}
	return 0, false
}

// eight returns the letters from at onwards as one number.
func (t *typed) eight(at int) uint64 { return binary.LittleEndian.Uint64(t.letters[at:]) }

// firstLetters has the mask that keeps so many of eight letters.
var firstLetters = [16]uint64{0, 1<<8 - 1, 1<<16 - 1, 1<<24 - 1, 1<<32 - 1, 1<<40 - 1, 1<<48 - 1, 1<<56 - 1, 1<<64 - 1}

// The costs of accents that differ from the dictionary's.
const (
	missingAccentCost = 9 // so an exact spelling wins, unless the other is a thousand times commoner
	strayDotlessCost  = 8
	plainAccentCost   = 1 // a text may lack Turkish letters just by chance
)

// misspelling prices the first n letters against the accents that they should have.
func (t *typed) misspelling(accents uint64, n int, plain bool) (cost int32, possible bool) {
	wrong := (t.accents ^ accents) &^ t.unsure & (1<<n - 1)
	stray, missing := wrong&t.accents, wrong&accents
	if stray&^t.dotless != 0 {
		return 0, false
	}
	if stray != 0 {
		cost += strayDotlessCost
	}
	if missing != 0 && plain {
		cost += plainAccentCost
	} else if missing != 0 {
		cost += missingAccentCost + int32(bits.OnesCount64(missing))
	}
	return cost, true
}
