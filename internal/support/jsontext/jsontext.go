// Package jsontext appends JSON to a buffer. It stands in for encoding/json, whose reflection takes
// longer than scoring does, and would add a third to the WebAssembly.
package jsontext

import (
	"strconv"
	"unicode/utf8"
)

// AppendObjects writes an array with an object for each item. appendMembers fills the object in.
func AppendObjects[T any](out []byte, items []T, appendMembers func([]byte, *T) []byte) []byte {
	out = append(out, '[')
	for i := range items {
		if i > 0 {
			out = append(out, ',')
		}
		out = append(appendMembers(append(out, '{'), &items[i]), '}')
	}
	return append(out, ']')
}

// AppendArray writes an array with a value for each item.
func AppendArray[T any](out []byte, items []T, appendValue func([]byte, T) []byte) []byte {
	out = append(out, '[')
	for i, item := range items {
		if i > 0 {
			out = append(out, ',')
		}
		out = appendValue(out, item)
	}
	return append(out, ']')
}

// AppendStrings writes an array of strings.
func AppendStrings(out []byte, texts []string) []byte { return AppendArray(out, texts, AppendString) }

// AppendInts writes an array of integers.
func AppendInts(out []byte, numbers []int) []byte {
	return AppendArray(out, numbers, func(out []byte, n int) []byte { return strconv.AppendInt(out, int64(n), 10) })
}

// AppendKey starts a member of the object that out ends in.
func AppendKey(out []byte, key string) []byte {
	last := len(out) - 1
	for out[last] <= ' ' {
		last--
	}
	if out[last] != '{' {
		out = append(out, ',')
	}
	return append(AppendString(out, key), ':')
}

// suspect marks the first bytes of the characters that may need escaping.
var suspect = func() (marks [256]bool) {
	for b := range marks {
		marks[b] = b < ' ' || b == '"' || b == '\\' || byte(b) == "\u0085"[0] || byte(b) == "\u2028"[0]
	}
	return marks
}()

// AppendString quotes valid UTF-8. It escapes Unicode's line ends too, which some readers split at.
func AppendString(out []byte, text string) []byte {
	const hex = "0123456789abcdef"
	out = append(out, '"')
	for {
		plain := 0
		for plain < len(text) && !suspect[text[plain]] {
			plain++
		}
		if out = append(out, text[:plain]...); plain == len(text) {
			return append(out, '"')
		}
		r, size := utf8.DecodeRuneInString(text[plain:])
		switch text = text[plain+size:]; {
		case r == '"' || r == '\\':
			out = append(out, '\\', byte(r))
		case r == '\n':
			out = append(out, `\n`...)
		case r < ' ' || r == '\u0085' || r == '\u2028' || r == '\u2029':
			out = append(out, '\\', 'u', hex[r>>12], hex[r>>8&15], hex[r>>4&15], hex[r&15])
		default:
			out = utf8.AppendRune(out, r)
		}
	}
}
