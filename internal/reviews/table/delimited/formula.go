package delimited

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// IsFormula reports whether a spreadsheet that opens a CSV file might run the cell. A signed amount
// is no formula, however it is written: -1.234,50, -5%, -3 TL, +90 (555) 000 00 00.
func IsFormula(cell string) bool {
	cell = strings.TrimLeftFunc(cell, unicode.IsSpace)
	sign, size := utf8.DecodeRuneInString(cell)
	switch sign {
	case '=', '@', '＝', '＠':
		return size < len(cell)
	case '+', '-', '＋', '－':
		return size < len(cell) && !isNumber(cell) && !isAmount(cell[size:])
	}
	return false
}

// isAmount is true of digits and their punctuation, with at most one word after them as a unit.
// With no operator, and no letter before a digit or a bracket, it cannot refer to or call anything.
func isAmount(text string) bool {
	figures := strings.TrimRightFunc(strings.TrimSpace(text), unicode.IsLetter)
	return strings.ContainsFunc(figures, unicode.IsDigit) && !strings.ContainsFunc(figures, func(r rune) bool {
		return !unicode.IsDigit(r) && !unicode.In(r, unicode.Sc, unicode.Zs) && !strings.ContainsRune(".,'’%‰°()", r)
	})
}
