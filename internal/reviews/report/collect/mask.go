package collect

import (
	"strconv"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/reviews/report"
)

var (
	// private matches an e-mail address or a long number: a phone, identity, card or account number.
	// It tests no check digit, since a mistyped number is as private. A mailbox has at most 64 characters,
	// which keeps the browser's matcher, which backtracks, linear.
	private = pattern(`(?i)[\p{L}\d._%+-]{1,64}@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+` +
		`|(?:\bTR ?|\+ ?|\()?\d(?:(?:[\p{Z}()/-]{0,3}|\.)\d){9,}|\b[2-9]\d\d[ -](?:\d\d[ -]\d\d|\d{4})\b`)
	// dateOrPrice matches what must not be taken for a part of a long number.
	dateOrPrice = pattern(`(?i)\b(?:\d\d?[./-]\d\d?[./-](?:20)?\d\d|20\d\d-\d\d-\d\d)\b|\b\d{1,3}(?:\.?\d{3}){0,2}(?:,\d\d?)? ?(?:tl\b|₺|lira)`)
)

// mask puts an asterisk for each byte of what is private, so that offsets into the text still hold.
func mask(text string) (masked string, count int) {
	if !hasLongNumber(text) && !strings.Contains(text, "@") {
		return text, 0
	}
	rest := dateOrPrice.ReplaceAllStringFunc(text, func(s string) string { return strings.Repeat("_", len(s)) })
	rest = private.ReplaceAllStringFunc(rest, func(s string) string {
		count++
		return strings.Repeat("*", len(s))
	})
	hidden := []byte(text)
	for i := range hidden {
		if rest[i] == '*' {
			hidden[i] = '*'
		}
	}
	return string(hidden), count
}

// hasLongNumber spares nearly every text the regular expressions, which are slow.
func hasLongNumber(text string) bool {
	const fewestDigits, widestGap = 7, 9 // bytes
	digits, last := 0, 0
	for i, b := range []byte(text) {
		if '0' <= b && b <= '9' {
			if i-last > widestGap+1 {
				digits = 0
			}
			if digits, last = digits+1, i; digits == fewestDigits {
				return true
			}
		}
	}
	return false
}

// productCode is a number that groups may be named by, and that is no phone, identity or card number.
var productCode = pattern(`^(?:[1-46-9]\d{9}|[0-8]\d{11}|\d{13,14})$`)

// maskGroups hides what is private in the names of the rows' groups, and counts it once for each group.
func maskGroups(rows []*report.Review) (count int) {
	shown, done := map[string]string{}, map[*report.Origin]bool{}
	for _, r := range rows {
		if done[r.Origin] {
			continue
		}
		if _, known := shown[r.Group]; !known {
			shown[r.Group] = r.Group
			if name, n := mask(r.Group); n > 0 && !productCode.MatchString(r.Group) {
				shown[r.Group], count = name+" ("+strconv.Itoa(len(shown))+")", count+n // The number keeps groups apart.
			}
		}
		r.Group, done[r.Origin] = shown[r.Group], true
	}
	return count
}
