package engine

import (
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// maxSentence is the number of tokens after which a sentence is cut, which bounds memory and the rules' work.
const maxSentence = 256

// readAhead is about how many words are looked up together.
const readAhead = 128

// scanner splits a text into sentences of tokens.
type scanner struct {
	wordReader
	text   string
	latin  latinMap
	at     int
	tokens []token
	// hashes is the room that readWords needs.
	hashes []uint64
	// pending is what the punctuation since the last token says about the next.
	pending morph.Marks
	nothing token
	// seed starts each word's hash, which differs in a plain text.
	seed uint64
}

func (s *scanner) reset(l *Language, text string, plain bool) {
	s.Language, s.text, s.at, s.plain, s.seed = l, text, 0, plain, 0xa0761d6478bd642f
	s.latin = s.latin.of(text)
	if plain {
		s.seed = 0xe7037ed1a0b428db
	}
}

// next returns the tokens of some more sentences, in a buffer that later ones reuse.
func (s *scanner) next() []token {
	s.tokens = s.tokens[:0]
	for s.at < len(s.text) && len(s.tokens) < readAhead {
		s.sentence()
	}
	if s.readWords().Has(listedName|morph.OrVerbalNoun) || s.plain {
		s.settle()
	}
	return s.tokens
}

// sentence adds the tokens of one sentence.
func (s *scanner) sentence() {
	s.pending = startsSentence
	for start := len(s.tokens); s.at < len(s.text) && len(s.tokens) < start+maxSentence; {
		switch c := s.text[s.at]; {
		case startsWord(c):
			s.words(start + maxSentence)
			continue
		case c == ' ':
			s.at++
		case isDigit(c):
			s.number()
		case c < utf8.RuneSelf:
			s.punctuation(c)
		default:
			s.otherRune()
		}
		if s.pending.Has(startsSentence) && len(s.tokens) > start {
			return
		}
	}
}

// emit adds a token from s.at up to end, and moves past it.
func (s *scanner) emit(end int, id lemmaID, marks morph.Marks) {
	s.tokens = append(s.tokens, token{extent: extent{int32(s.at), int32(end)}, lemma: id, marks: marks | s.pending})
	s.at, s.pending = end, 0
}
