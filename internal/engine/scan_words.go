package engine

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// unreadWord is a token that has no lemma yet.
type unreadWord struct {
	hash          uint64
	token         int32
	hasApostrophe bool
}

// words scans words for as long as single spaces part them, up to a number of tokens,
// and leaves their readings to readWords.
func (s *scanner) words(limit int) {
	text := s.text
	for {
		end, hash := latinRun(text, s.at, s.seed)
		hasApostrophe := false
		if end == len(text) || text[end] != ' ' {
			if end, hash, hasApostrophe = restOfWord(text, end, hash); isAddress(text[s.at:end], text[end:]) {
				s.skipAddress()
				return
			}
		}
		s.unread = append(s.unread, unreadWord{hash, int32(len(s.tokens)), hasApostrophe})
		s.emit(end, unknown, 0)
		if end+1 >= len(text) || text[end] != ' ' || !startsWord(text[end+1]) || len(s.tokens) >= limit {
			return
		}
		s.at++
	}
}

// restOfWord goes on from a run of Latin letters over other letters, accents, and apostrophes between them.
func restOfWord(text string, end int, hash uint64) (_ int, _ uint64, hasApostrophe bool) {
	for end < len(text) && (text[end] >= utf8.RuneSelf || isApostrophe(rune(text[end]))) {
		r, size := utf8.DecodeRuneInString(text[end:])
		if isApostrophe(r) && startsWithLetter(text[end+size:]) {
			hasApostrophe = true
		} else if !unicode.IsLetter(r) && !isAccent(r) {
			break
		}
		end, hash = latinRun(text, end+size, mix(hash, uint64(r)))
	}
	return end, hash, hasApostrophe
}

// readWords gives the unread words their lemmas, and splits those that were run together.
func (s *scanner) readWords() {
	// The cache is far from the processor. Asked for all at once, the words make the trip together.
	cache := s.cache
	for i := range s.unread {
		cache.fetch(s.unread[i].hash)
	}
	// Going backwards, a split moves only the tokens that are done.
	for _, w := range slices.Backward(s.unread) {
		t := &s.tokens[w.token]
		r, ok := cache.get(w.hash)
		if ok && r.first() == 0 && !w.hasApostrophe && !mayBeCapital(s.text[t.start:]) {
			t.lemma, t.marks = r.lemma(), t.marks|r.marks()
		} else {
			s.readWord(w)
		}
	}
	s.unread = s.unread[:0]
}

// readWord fills in a token, and splits it if it is several words.
func (s *scanner) readWord(w unreadWord) {
	t := &s.tokens[w.token]
	word := s.text[t.start:t.end]
	r, ok := s.cache.get(w.hash)
	if !ok {
		r = s.read(word)
		s.cache.put(w.hash, r)
	}
	if isCapitalised(word) {
		t.marks |= capitalised
	}
	// Names take their suffixes after an apostrophe; on other words people put one only before the copula.
	if w.hasApostrophe && !r.marks().Has(morph.Copula) && startsWithCapital(word) {
		return
	}
	// An unknown word that looks like a name is not taken apart.
	if r.first() > 0 && (w.hasApostrophe || t.marks&(capitalised|startsSentence) == capitalised && s.text[t.start-1] == ' ') {
		return
	}
	if t.lemma, t.marks = r.lemma(), t.marks|r.marks(); r.first() > 0 {
		rest := token{start: t.start + int32(r.first()), end: t.end}
		t.end = rest.start
		s.tokens = slices.Insert(s.tokens, int(w.token)+1, rest)
		end, hash := latinRun(s.text, int(rest.start), s.seed)
		_, hash, _ = restOfWord(s.text, end, hash)
		s.readWord(unreadWord{hash: hash, token: w.token + 1})
	}
}

// mayBeCapital is false for the small letters that most words start with: a to z, and ß to ÿ.
func mayBeCapital(text string) bool {
	return text[0] < 'a' || text[0] > 'z' && (text[0] != 0xc3 || len(text) < 2 || text[1] < 0x9f)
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
