package engine

import (
	"unicode"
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

// wordBytes is 0 for a byte that ends a word, and otherwise what to hash for it. It covers ASCII
// letters and the two-byte Latin ones. Capitals hash as small letters, except I, which has two.
var wordBytes = func() (table [256]byte) {
	for c := range table {
		switch {
		case 'A' <= c && c <= 'Z' && c != 'I':
			table[c] = byte(c) | 0x20
		case 'a' <= c && c <= 'z', c == 'I', 0x80 <= c && c <= 0xbf, 0xc3 <= c && c <= 0xc5:
			table[c] = byte(c)
		}
	}
	return table
}()

func startsWord(c byte) bool { return wordBytes[c] != 0 && utf8.RuneStart(c) }

// The FNV-1a hash.
const (
	hashSeed  = 14695981039346656037
	hashPrime = 1099511628211
)

// word scans letters, with any apostrophes between them.
func (s *scanner) word() {
	text, end, hash := s.text, s.at, uint64(hashSeed)
	hasApostrophe := false
	for {
		for end < len(text) && wordBytes[text[end]] != 0 {
			hash = (hash ^ uint64(wordBytes[text[end]])) * hashPrime
			end++
		}
		if end == len(text) || text[end] == ' ' {
			break
		}
		r, size := utf8.DecodeRuneInString(text[end:])
		if isApostrophe(r) && startsWithLetter(text[end+size:]) {
			hasApostrophe = true
		} else if r < utf8.RuneSelf || !unicode.IsLetter(r) && !isAccent(r) {
			break
		}
		hash = (hash ^ uint64(r)<<8) * hashPrime
		end += size
	}
	if end < len(text) && text[end] != ' ' && isAddress(text[s.at:end], text[end:]) {
		s.skipAddress()
		return
	}

	word := text[s.at:end]
	r := s.lookUp(word, hash)
	var marks morph.Marks
	if (word[0] < 'a' || word[0] >= utf8.RuneSelf) && isCapitalised(word) {
		marks = capitalised
	}
	// Names take their suffixes after an apostrophe; on other words people put one only before the copula.
	if hasApostrophe && !r.marks().Has(morph.Copula) && startsWithCapital(word) {
		r = newReading(unknown, 0, 0)
	}
	if r.first() > 0 {
		// An unknown word that looks like a name is not taken apart.
		if hasApostrophe || marks != 0 && !s.pending.Has(startsSentence) && text[s.at-1] == ' ' {
			r = newReading(unknown, 0, 0)
		} else {
			end = s.at + r.first()
		}
	}
	s.emit(end, r.lemma(), r.marks()|marks)
}

func (s *scanner) lookUp(word string, hash uint64) reading {
	if s.plain {
		hash = ^hash
	}
	hash = (hash ^ hash>>32) * goldenRatio
	r, ok := s.cache.get(hash)
	if !ok {
		r = s.read(word)
		s.cache.put(hash, r)
	}
	return r
}

func isApostrophe(r rune) bool { return r == '\'' || r == '’' || r == '‘' || r == '`' || r == '´' }

// isAccent leaves out the variation selectors, which are marks too.
func isAccent(r rune) bool { return r < 0x2000 && unicode.IsMark(r) }

func startsWithLetter(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(r)
}

func startsWithCapital(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(r)
}

func isCapitalised(word string) bool {
	_, size := utf8.DecodeRuneInString(word)
	return startsWithCapital(word) && !startsWithCapital(word[size:])
}
