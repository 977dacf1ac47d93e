package reading

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// isLatin covers the bytes of ASCII letters, and of the two-byte Latin ones from À to ž.
func isLatin(c byte) bool { return latinBytes[c] }

func startsWord(c byte) bool { return wordStarts[c] }

var latinBytes, wordStarts = func() (latin, starts [256]bool) {
	for c := range latin {
		starts[c] = 'a' <= c|0x20 && c|0x20 <= 'z' || 0xc3 <= c && c <= 0xc5
		latin[c] = starts[c] || !utf8.RuneStart(byte(c))
	}
	return latin, starts
}()

// accentStarts has the first bytes of the accented Latin letters, and of the combining accents.
const accentStarts = "\xc4\xc3\xc5\xcc"

// IsUnaccented reports whether text has no accented Latin letter, composed or not.
func IsUnaccented(text string) bool {
	for i := range len(accentStarts) {
		if strings.IndexByte(text, accentStarts[i]) >= 0 {
			return false
		}
	}
	return true
}

func isApostrophe(r rune) bool { return r == '\'' || r == '’' || r == '‘' || r == '`' || r == '´' }

// isAccent leaves out the variation selectors, which are marks too.
func isAccent(r rune) bool { return r < 0x2000 && unicode.IsMark(r) }

func startsWithLetter(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(r)
}
