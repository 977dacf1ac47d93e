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
	letters [64 + 8]byte // padded, so that eight can be loaded at once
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
	n, at := uint(0), 0
	for ; at < len(word) && n < maxLetters; at++ {
		if letter := asciiLetters[word[at]]; letter != 0 {
			t.ends[n], t.letters[n] = uint8(at), letter
			n++
			continue
		}
		r, size := utf8.DecodeRuneInString(word[at:])
		if letter := t.special(r, n); letter != 0 {
			t.ends[n], t.letters[n] = uint8(at), letter
			n++
		} else if n == 0 || !t.modify(r, n-1) {
			break
		}
		at += size - 1
	}
	t.ends[n], t.length = uint8(at), int(n)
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
func (t *typed) special(r rune, n uint) byte {
	if uint(r) >= uint(len(specialLetters)) {
		return 0
	}
	l := &specialLetters[r]
	t.accents |= uint64(l.accented) << (n % 64)
	t.unsure |= uint64(l.unsure) << (n % 64)
	t.dotless |= uint64(l.dotless) << (n % 64)
	return l.bare
}

// specialLetter has a 1 for each of typed's masks that it belongs in.
type specialLetter struct{ bare, accented, unsure, dotless byte }

// specialLetters has ý, þ and ð too, which ı, ş and ğ become when Turkish Windows text is read as Western.
var specialLetters = func() (table ['ș' + 1]specialLetter) {
	add := func(spellings string, letter specialLetter) {
		for _, r := range spellings {
			table[r] = letter
		}
	}
	for _, letters := range []string{"cçÇ", "gğĞðÐ", "oöÖ", "sşŞșȘþÞ", "uüÜ"} {
		add(letters[1:], specialLetter{bare: letters[0], accented: 1})
	}
	for _, letters := range []string{"aâÂ", "iİîÎÝ", "uûÛ"} {
		add(letters[1:], specialLetter{bare: letters[0]})
	}
	add("ıý", specialLetter{bare: 'i', accented: 1, dotless: 1})
	add("I", specialLetter{bare: 'i', unsure: 1})
	return table
}()

// maxBytes keeps offsets within a byte.
const maxBytes = 240

// modify applies a combining mark to the nth letter, and passes over an apostrophe.
func (t *typed) modify(r rune, n uint) bool {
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

// eight returns the letters from at onwards as one number.
func (t *typed) eight(at uint) uint64 { return binary.LittleEndian.Uint64(t.letters[at%64:][:8]) }

// The costs of accents that differ from the dictionary's.
const (
	missingAccentCost = 9 // so an exact spelling wins, unless the other is a thousand times commoner
	strayDotlessCost  = 8
	plainAccentCost   = 1 // a text may lack Turkish letters just by chance
)

// misspelling prices the first n letters against the accents that they should have.
func (t *typed) misspelling(accents uint64, n uint, plain bool) (cost int32, possible bool) {
	wrong := (t.accents ^ accents) &^ t.unsure & (1<<n - 1)
	if wrong == 0 {
		return 0, true
	}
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
