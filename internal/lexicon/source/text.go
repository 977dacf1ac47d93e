package source

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxWords is the length of the longest phrase that is still a term rather than a definition.
const maxWords = 3

// isTerm reports whether normalised text is a word or short phrase, with no digit or stray mark.
func isTerm(text string) bool { return strings.Count(text, " ") < maxWords && isWording(text) }

// isWording is isTerm for a phrase of any length.
func isWording(text string) bool {
	first, size := utf8.DecodeRuneInString(text)
	last, _ := utf8.DecodeLastRuneInString(text)
	return size < len(text) && unicode.IsLetter(first) && (unicode.IsLetter(last) || unicode.IsMark(last)) &&
		!strings.ContainsFunc(text, func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsMark(r) && r != ' ' && r != '-' && r != '\''
		})
}

// withoutBrackets removes the labels and remarks that dictionaries put in (), [] or {}.
func withoutBrackets(text string) string {
	if !strings.ContainsAny(text, "([{") {
		return text
	}
	depth := 0
	return strings.Map(func(r rune) rune {
		switch r {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			depth = max(depth-1, 0)
			return -1
		}
		if depth > 0 {
			return -1
		}
		return r
	}, text)
}

// items yields the parts of a list that commas or semicolons separate.
func items(list string) iter.Seq[string] {
	return strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == ';' })
}

// between returns what stands between the first open and the next shut, and what follows.
func between(text, open, shut string) (inside, rest string, ok bool) {
	_, text, _ = strings.Cut(text, open)
	return strings.Cut(text, shut)
}

// allBetween yields every stretch between an open and the next shut.
func allBetween(text, open, shut string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for {
			inside, rest, ok := between(text, open, shut)
			if !ok || !yield(inside) {
				return
			}
			text = rest
		}
	}
}

// twoFields returns the first two tab-separated fields of a line.
func twoFields(line string) (first, second string) {
	first, rest, _ := strings.Cut(line, "\t")
	second, _, _ = strings.Cut(rest, "\t")
	return first, second
}

// collapsed returns a text with one space between its words, and no other white space.
func collapsed(text string) string {
	var out strings.Builder
	out.Grow(len(text) + 1)
	for word := range strings.FieldsSeq(text) {
		out.WriteString(word)
		out.WriteByte(' ')
	}
	return strings.TrimSuffix(out.String(), " ")
}
