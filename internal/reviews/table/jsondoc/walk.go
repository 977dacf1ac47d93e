// Package jsondoc finds the records in JSON as scrapers and pandas write it. It hands out values as
// slices of their source, so that numbers and the order of members pass through unchanged.
package jsondoc

import (
	"iter"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// Members yields the keys and values of a valid object.
func Members(object string) iter.Seq2[string, string] {
	return func(yield func(key, value string) bool) {
		for key, rest := cutValue(object[1:]); key != ""; key, rest = cutValue(rest) {
			var value string
			if value, rest = cutValue(rest); !yield(Unquote(key), value) {
				return
			}
		}
	}
}

// cutValue returns the next value after any space, comma or colon, or "" at a closing bracket.
func cutValue(text string) (value, rest string) {
	start := 0
	for start < len(text) && (text[start] <= ' ' || text[start] == ',' || text[start] == ':') {
		start++
	}
	depth := 0
	for at := start; at < len(text); at++ {
		switch c := text[at]; {
		case c == '"':
			at = closingQuote(text, at)
		case c == '{' || c == '[':
			depth++
			continue
		case depth == 0 && (c == ',' || c == '}' || c == ']' || c <= ' '):
			return text[start:at], text[at:]
		case c == '}' || c == ']':
			depth--
		default:
			continue
		}
		if depth == 0 && at < len(text) {
			return text[start : at+1], text[at+1:]
		}
	}
	return text[start:], ""
}

func closingQuote(text string, opening int) int {
	for at := opening + 1; ; at++ {
		next := strings.IndexByte(text[at:], '"')
		if next < 0 {
			return len(text)
		}
		at += next
		if backslashes := at - len(strings.TrimRight(text[:at], `\`)); backslashes%2 == 0 {
			return at
		}
	}
}

// Unquote returns the text of a valid string. Python escapes every Turkish letter, and
// encoding/json would take longer over those than scoring does.
func Unquote(quoted string) string {
	plain, rest, escaped := strings.Cut(quoted[1:len(quoted)-1], `\`)
	if !escaped {
		return plain
	}
	var text strings.Builder
	text.Grow(len(quoted))
	for ; escaped; plain, rest, escaped = strings.Cut(rest, `\`) {
		r, size := readEscape(rest)
		text.WriteString(plain)
		text.WriteRune(r)
		rest = rest[size:]
	}
	text.WriteString(plain)
	return text.String()
}

// readEscape reads what follows a backslash.
func readEscape(text string) (r rune, size int) {
	if text[0] != 'u' {
		return rune("\"\\/\b\f\n\r\t"[strings.IndexByte(`"\/bfnrt`, text[0])]), 1
	}
	if r = hexRune(text[1:5]); utf16.IsSurrogate(r) && strings.HasPrefix(text[5:], `\u`) {
		if pair := utf16.DecodeRune(r, hexRune(text[7:11])); pair != utf8.RuneError {
			return pair, 11
		}
	}
	return r, 5
}

func hexRune(digits string) rune {
	n, _ := strconv.ParseUint(digits, 16, 16)
	return rune(n)
}
