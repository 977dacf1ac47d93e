package engine

import (
	"iter"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// token is a word, number or symbol. Punctuation is no token, but a mark on the next one.
type token struct {
	start, end int32
	// lemma is the value in hundredths for a number.
	lemma lemmaID
	marks morph.Marks
}

// The scanner's own marks, above the analyser's.
const (
	afterComma morph.Marks = 1 << (31 - iota)
	startsSentence
	capitalised
	numeric
	symbolic

	startsClause = afterComma | startsSentence
	scannerMarks = startsClause | capitalised | numeric | symbolic
)

func (t *token) word() lemmaID {
	if t.marks.Has(numeric) {
		return unknown
	}
	return t.lemma
}

// Text is a text that has been read once, so that many models can weigh it.
type Text struct{ tokens []token }

// Read splits text into tokens and finds their stems.
func (l *Language) Read(text string) Text { return Text{l.tokenise(text, IsPlain(text))} }

func (l *Language) tokenise(text string, plain bool) []token {
	s := scorers.Get().(*scorer)
	defer s.release()
	s.scanner.reset(l, text, plain)
	var tokens []token
	for sentence := range s.scanner.sentences {
		tokens = append(tokens, sentence...)
	}
	return slices.Clip(tokens)
}

func (t Text) sentences() iter.Seq[[]token] {
	return func(yield func([]token) bool) {
		for rest := t.tokens; len(rest) > 0; {
			n := 1
			for n < len(rest) && !rest[n].marks.Has(startsSentence) {
				n++
			}
			if !yield(rest[:n]) {
				return
			}
			rest = rest[n:]
		}
	}
}

// Word is a token as the language read it. Names, numbers and unknown words have no Lemma.
type Word struct {
	Span
	Lemma string
	Marks morph.Marks
}

// Words lists the tokens of a text that l has read.
func (l *Language) Words(t Text) []Word {
	words := make([]Word, len(t.tokens))
	for i, tok := range t.tokens {
		words[i] = Word{Span{int(tok.start), int(tok.end)}, l.lemmas[tok.word()].text, tok.marks &^ scannerMarks}
	}
	return words
}
