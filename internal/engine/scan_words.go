package engine

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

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

// unreadWord is a token that has no lemma yet.
type unreadWord struct {
	hash          uint64
	token         int32
	hasApostrophe bool
}

// word scans a word, and leaves its reading to readWords.
func (s *scanner) word() {
	end, hash, hasApostrophe := s.letterRun(s.at)
	if end+1 < len(s.text) && s.text[end] != ' ' && s.text[end+1] != ' ' && isAddress(s.text[s.at:end], s.text[end:]) {
		s.skipAddress()
		return
	}
	s.unread = append(s.unread, unreadWord{hash, int32(len(s.tokens)), hasApostrophe})
	s.emit(end, unknown, 0)
	if end < len(s.text) && s.text[end] == ' ' {
		s.at++
	}
}

// letterRun passes letters, with any apostrophes between them, and makes their key in the cache.
func (s *scanner) letterRun(start int) (end int, hash uint64, hasApostrophe bool) {
	text := s.text
	end, hash = start, hashSeed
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
	if s.plain {
		hash = ^hash
	}
	return end, (hash ^ hash>>32) * goldenRatio, hasApostrophe
}

// readWords gives the unread words their lemmas, and splits those that were run together.
func (s *scanner) readWords() {
	// The cache is far from the processor. Asked for all at once, the words make the trip together.
	for _, w := range s.unread {
		s.cache.fetch(w.hash)
	}
	inserted := 0
	for _, w := range s.unread {
		for {
			t := &s.tokens[int(w.token)+inserted]
			first := s.readWord(t, w)
			if first == 0 {
				break
			}
			rest := token{start: t.start + int32(first), end: t.end}
			t.end = rest.start
			inserted++
			s.tokens = slices.Insert(s.tokens, int(w.token)+inserted, rest)
			_, w.hash, _ = s.letterRun(int(rest.start))
		}
	}
	s.unread = s.unread[:0]
}

// readWord fills in a token. If that is several words, it returns the length of the first.
func (s *scanner) readWord(t *token, w unreadWord) (first int) {
	word := s.text[t.start:t.end]
	r, ok := s.cache.get(w.hash)
	if !ok {
		r = s.read(word)
		s.cache.put(w.hash, r)
	}
	if (word[0] < 'a' || word[0] >= utf8.RuneSelf) && isCapitalised(word) {
		t.marks |= capitalised
	}
	// Names take their suffixes after an apostrophe; on other words people put one only before the copula.
	if w.hasApostrophe && !r.marks().Has(morph.Copula) && startsWithCapital(word) {
		return 0
	}
	// An unknown word that looks like a name is not taken apart.
	if r.first() > 0 && (w.hasApostrophe || t.marks&(capitalised|startsSentence) == capitalised && s.text[t.start-1] == ' ') {
		return 0
	}
	t.lemma, t.marks = r.lemma(), t.marks|r.marks()
	return r.first()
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
