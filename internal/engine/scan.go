package engine

import (
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// maxSentence is the number of tokens after which a sentence is cut, which bounds memory and the rules' work.
const maxSentence = 256

// scanner splits a text into sentences of tokens.
type scanner struct {
	wordReader
	text   string
	at     int
	tokens []token
	// unread are the sentence's words, which are looked up together once it ends.
	unread []unreadWord
	// pending is what the punctuation since the last token says about the next.
	pending morph.Marks
	nothing token
}

func (s *scanner) reset(l *Language, text string) {
	s.Language, s.text, s.at, s.plain = l, text, 0, IsPlain(text)
}

// IsPlain reports whether text has no accented Latin letter, composed or not.
func IsPlain(text string) bool {
	for i := range len(text) {
		if c := text[i]; c >= 0xc3 && (c <= 0xc5 || c == 0xcc) {
			return false
		}
	}
	return true
}

// sentences yields the tokens of each sentence, in a buffer that the next one reuses.
func (s *scanner) sentences(yield func([]token) bool) {
	for s.at < len(s.text) {
		s.tokens, s.pending = s.tokens[:0], startsSentence
		for s.at < len(s.text) && (len(s.tokens) == 0 || !s.pending.Has(startsSentence) && len(s.tokens) < maxSentence) {
			switch c := s.text[s.at]; {
			case c == ' ':
				s.at++
			case startsWord(c):
				s.word()
			case isDigit(c):
				s.number()
			case c < utf8.RuneSelf:
				s.punctuation(c)
			default:
				s.otherRune()
			}
		}
		s.readWords()
		s.settle()
		if len(s.tokens) > 0 && !yield(s.tokens) {
			return
		}
	}
}

// emit adds a token from s.at up to end, and moves past it.
func (s *scanner) emit(end int, id lemmaID, marks morph.Marks) {
	s.tokens = append(s.tokens, token{int32(s.at), int32(end), id, marks | s.pending})
	s.at, s.pending = end, 0
}
