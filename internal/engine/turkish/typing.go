package turkish

import (
	"encoding/binary"
	"math/bits"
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
	for at, r := range word {
		letter, accented := bare(r)
		if letter == 0 {
			if t.length == 0 || !t.modify(r) || at > maxBytes {
				t.ends[t.length] = uint8(at)
				return
			}
			continue
		}
		t.ends[t.length] = uint8(at)
		if t.length == maxLetters || at > maxBytes {
			return
		}
		bit := uint64(1) << t.length
		switch {
		case r == 'I':
			t.unsure |= bit
		case accented && letter == 'i':
			t.dotless |= bit
			fallthrough
		case accented:
			t.accents |= bit
		}
		t.letters[t.length] = letter
		t.length++
	}
	t.ends[t.length] = uint8(len(word))
}

// maxBytes keeps offsets within a byte.
const maxBytes = 240

// modify applies a combining mark to the last letter, and passes over an apostrophe.
func (t *typed) modify(r rune) bool {
	last := uint64(1) << (t.length - 1)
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

// bare returns the English letter under r, or 0. The letters ý, þ and ð are
// what becomes of ı, ş and ğ when Turkish Windows text is read as Western.
func bare(r rune) (letter byte, accented bool) {
	if lower := r | 0x20; lower == 'w' {
		return 'v', false // çok wasat
	} else if 'a' <= lower && lower <= 'z' {
		return byte(lower), false
	}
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

// startsWith reports whether eight letters start with the first length of some others.
func startsWith(eight, letters uint64, length uint8) bool { return (eight^letters)<<(64-8*length) == 0 }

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
