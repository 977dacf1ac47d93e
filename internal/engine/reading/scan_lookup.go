package reading

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// readWords gives the unread tokens their lemmas, and splits those that were run together. It returns all their marks.
func (s *scanner) readWords() (all morph.Marks) {
	text, tokens, cache := s.text, s.tokens, s.cache
	hashes := slices.Grow(s.hashes[:0], len(tokens))[:len(tokens)]
	s.hashes = hashes
	hashWords(hashes, tokens, text, s.seed)
	cache.prefetch(hashes)
	// Going backwards, a split moves only the tokens that are done.
	for i, hash := range slices.Backward(hashes) {
		t := &tokens[i]
		if t.Lemma != unread {
			continue
		}
		if r := cache.get(hash); r&simple != 0 {
			all |= t.take(r, text)
		} else {
			all |= s.readWord(i, hash, r)
			tokens = s.tokens[:len(tokens)] // which a split may have moved
		}
	}
	return all
}

// take gives a token its reading, and returns its marks. Güzel and güzel share a reading, which has the marks of the first.
func (t *Token) take(r cachedWord, text string) morph.Marks {
	t.Lemma = r.lemma()
	t.Marks |= r.marks() &^ needCapital[text[t.Start]]
	return t.Marks
}

// needCapital has, for each letter from a to z, the marks that a word with that first letter cannot have.
var needCapital = func() (marks [256]morph.Marks) {
	for c := 'a'; c <= 'z'; c++ {
		marks[c] = Capitalised | listedName
	}
	return marks
}()

// readWord fills in token i from a reading that is not simple, or not in the cache.
func (s *scanner) readWord(i int, hash uint64, r cachedWord) morph.Marks {
	t := &s.tokens[i]
	word := s.text[t.Start:t.End]
	if r == 0 {
		r = s.newWord(word, t.Marks)
		s.cache.put(hash, r)
	}
	if t.take(r, s.text); r&simple != 0 {
		return t.Marks
	}
	// Names take their suffixes after an apostrophe; on other words people put one only before the copula.
	isName := t.Marks.Has(hasApostrophe) && !t.Marks.Has(morph.Copula) && startsWithCapital(word)
	// An unknown word that looks like a name is neither taken apart nor mended.
	staysWhole := (r.first() > 0 || r&mended != 0) && (t.Marks.Has(hasApostrophe) || t.Marks&(Capitalised|StartsSentence) == Capitalised && s.text[t.Start-1] == ' ')
	switch {
	case isName || staysWhole || r&mended != 0 && s.spelling != asTyped:
		t.forget()
	case r.first() > 0:
		return t.Marks | s.split(i, r.first())
	}
	return t.Marks
}

// split cuts token i after so many bytes, reads the rest, and returns its marks.
func (s *scanner) split(i, length int) morph.Marks {
	t := &s.tokens[i]
	rest := Token{Start: t.Start + int32(length), End: t.End}
	t.End = rest.Start
	s.tokens = slices.Insert(s.tokens, i+1, rest)
	var hash [1]uint64
	hashWords(hash[:], s.tokens[i+1:i+2], s.text, s.seed)
	return s.readWord(i+1, hash[0], s.cache.get(hash[0]))
}

// newWord reads a word for the cache.
func (s *scanner) newWord(word string, marks morph.Marks) cachedWord {
	r := s.read(word)
	if r.first() == 0 && r&mended == 0 && !marks.Has(hasApostrophe) {
		r |= simple
	}
	_, size := utf8.DecodeRuneInString(word)
	if needCapital[word[0]] == 0 && !startsWithCapital(word) || size == len(word) || startsWithCapital(word[size:]) {
		return r
	}
	if s.lemmas[r.lemma()].mayBeName && s.names.ID(s.Lower(word[:cmp.Or(r.first(), len(word))])) != 0 {
		r |= cachedWord(listedName)
	}
	return r | cachedWord(Capitalised)
}
