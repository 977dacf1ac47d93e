package engine

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// token is a word, number or symbol. Punctuation is no token, but a mark on the next one.
type token struct {
	extent
	lemma lemmaID
	marks morph.Marks
	// hundredths is the value of a numeric token.
	hundredths int32
}

// extent is a range of bytes. With it a token has four fields, the most that Go keeps in registers.
type extent struct{ start, end int32 }

// The scanner's own marks, above the analyser's.
const (
	afterComma morph.Marks = 1 << (31 - iota)
	startsSentence
	capitalised
	listedName // capitalised, and among the grammar's names
	hasApostrophe
	numeric
	symbolic

	startsClause = afterComma | startsSentence
	scannerMarks = startsClause | capitalised | listedName | hasApostrophe | numeric | symbolic
)

// Text is a text that has been read once, so that many models can weigh it.
type Text struct{ tokens []token }

// Read splits text into tokens and finds their stems.
func (l *Language) Read(text string) Text { return Text{l.tokenise(text, IsPlain(text))} }

func (l *Language) tokenise(text string, plain bool) []token {
	s := scorers.Get().(*scorer)
	defer s.release()
	s.scanner.reset(l, text, plain)
	var tokens []token
	for s.scanner.at < len(text) {
		tokens = append(tokens, s.scanner.next()...)
	}
	return slices.Clip(tokens)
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
		words[i] = Word{Span{int(tok.start), int(tok.end)}, l.lemmas[tok.lemma].text, tok.marks &^ scannerMarks}
	}
	return words
}
