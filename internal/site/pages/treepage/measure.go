package treepage

import (
	"strings"
	"unicode"
)

// textWidth is at least the width in pixels of a text in any common sans-serif font.
// The reader's font is unknown at build time, so letters are as wide as in DejaVu Sans, the widest.
func textWidth(text string, size int) int {
	hundredths := 0
	for _, r := range text {
		switch {
		case strings.ContainsRune("iıîjl'., ", r):
			hundredths += 32
		case strings.ContainsRune("frt-", r):
			hundredths += 42
		case r == 'm' || r == 'w':
			hundredths += 98
		case unicode.IsLower(r) && unicode.In(r, unicode.Latin, unicode.Greek) || unicode.IsDigit(r):
			hundredths += 64
		case r <= unicode.MaxASCII || r == '×':
			hundredths += 100
		default:
			hundredths += 130
		}
	}
	return (hundredths*size + 99) / 100
}
