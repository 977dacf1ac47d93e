package reading

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// edit says where a replacement stands in the plain text, and what it stands for in the source.
type edit struct{ plain, source Span }

// withoutMarkup returns the plain text, and the edits that lead back to its offsets. Most texts need none.
// A zero-width space parts two words, unless r reads them as one. With no r, the text is one word.
func withoutMarkup(source string, r *Reader) (string, []edit) {
	var plain []byte
	var edits []edit
	copied := 0
	for at := 0; at < len(source); at++ {
		if byteKinds[source[at]]&startsMarkup == 0 {
			continue
		}
		replacement, length := undecorate(source[at:])
		if length == 0 {
			continue
		}
		plain = append(plain, source[copied:at]...)
		if source[at:at+length] == string(zeroWidthSpace) && r != nil && !r.joinsWord(plain, source[at:]) {
			replacement = " "
		}
		edits = append(edits, edit{Span{len(plain), len(plain) + len(replacement)}, Span{at, at + length}})
		plain, copied = append(plain, replacement...), at+length
		at = copied - 1
	}
	if edits == nil {
		return source, nil
	}
	return string(append(plain, source[copied:]...)), edits
}

// joinsWord reports whether the letters on both sides of a zero-width space make one word.
func (r *Reader) joinsWord(before []byte, after string) bool {
	const longest = 60
	last := string(before[max(len(before)-longest, 0):])
	word := []byte(last[len(strings.TrimRightFunc(last, unicode.IsLetter)):])
	for _, letter := range after[:min(len(after), 4*longest)] {
		if unicode.IsLetter(letter) {
			word = utf8.AppendRune(word, letter)
		} else if !isInvisible(letter) {
			break
		}
	}
	return r.analyser.Likeliest(string(word), true).Cost != morph.Impossible
}

// offsetMap turns offsets in a plain text into those of its source. They must be asked for in order.
type offsetMap struct {
	edits []edit
	shift int
}

func (m *offsetMap) restore(tokens []Token) {
	for i := range tokens {
		t := &tokens[i]
		t.Start = int32(m.byteAt(int(t.Start)).Start)
		t.End = int32(m.byteAt(int(t.End) - 1).End)
	}
}

// byteAt returns the part of the source that a byte of the plain text came from.
func (m *offsetMap) byteAt(at int) Span {
	for len(m.edits) > 0 && m.edits[0].plain.End <= at {
		m.edits, m.shift = m.edits[1:], m.edits[0].source.End-m.edits[0].plain.End
	}
	if len(m.edits) > 0 && m.edits[0].plain.Start <= at {
		return m.edits[0].source
	}
	return Span{at + m.shift, at + m.shift + 1}
}
