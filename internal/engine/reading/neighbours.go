package reading

import (
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine/flat"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// disambiguate decides the few readings that depend on the word before or after.
func (s *scanner) disambiguate() {
	tokens := s.tokens
	for i := range tokens {
		t := &tokens[i]
		if s.unaccented && s.lemmas[t.Lemma].startsRespelt {
			s.respell(t, s.following(tokens, i))
		}
		if t.Marks.Has(morph.OrVerbalNoun) && s.lemmas[s.following(tokens, i).Lemma].takesVerbalNoun {
			t.Marks = t.Marks&^(morph.Negated|morph.Finite) | morph.VerbalNoun
		}
		// A name's capital is no accident if it is not the sentence's first, or comes before another, as in Mert Bey.
		if t.Marks.Has(listedName) && (!t.Marks.Has(StartsSentence) || s.following(tokens, i).Marks.Has(Capitalised)) {
			t.forget()
		}
		if t.Lemma == Unknown && t.Marks.Has(hasApostrophe) {
			forgetTitle(tokens[:i+1])
		}
	}
}

// forgetTitle takes the capitalised words before a name with a suffix to be part of it: dün Yalan Dünya'yı açtık.
func forgetTitle(tokens []Token) {
	for i := len(tokens) - 1; i > 0 && !tokens[i].Marks.Has(AfterPunctuation); i-- {
		before := &tokens[i-1]
		if !tokens[i].Marks.Has(Capitalised) || before.Marks&(Capitalised|StartsSentence) != Capitalised {
			return
		}
		before.forget()
	}
}

// forget makes a token a word with no lemma.
func (t *Token) forget() { t.Lemma, t.Marks = Unknown, t.Marks&readerMarks }

// following returns the next token of the clause, or an empty one.
func (s *scanner) following(tokens []Token, i int) *Token {
	if i+1 == len(tokens) || tokens[i+1].Marks.Has(AfterPunctuation) {
		return &s.nothing
	}
	return &tokens[i+1]
}

// respellingKey is for the first of a pair of words, and one more for the second.
func respellingKey(first, next *Token) uint64 { return uint64(first.Lemma)<<32 | uint64(next.Lemma)<<1 }

func (s *scanner) respell(first, next *Token) {
	key := respellingKey(first, next)
	if lemma, found := s.respellings.Find(key); found {
		first.Lemma, next.Lemma = lemma, s.respellings.Get(key+1)
	}
}

func (r *Reader) indexNames(names []string) {
	r.names = flat.NewDictionary(len(names))
	for _, name := range names {
		r.names.Add(name)
		for _, unaccented := range [...]bool{false, true} {
			if best := r.analyser.Likeliest(name, unaccented); best.Cost != morph.Impossible {
				r.lemmas[r.lemmaOf[best.Stem]].mayBeName = true
			}
		}
	}
}

// indexNeighbours prepares what disambiguate needs.
func (r *Reader) indexNeighbours(v Vocabulary) {
	for _, word := range v.AfterVerbalNoun {
		if id := r.ID(word); id != Unknown {
			r.lemmas[id].takesVerbalNoun = true
		}
	}

	// Without its accents sik is more often sık, "frequent", than şık, "elegant".
	// A spelling of two words, such as "sik bir" for "şık bir", lets the neighbour decide.
	var respellings []flat.Entry[LemmaID]
	for _, spelling := range v.Spellings {
		if !strings.Contains(spelling.From, " ") {
			continue
		}
		from, to := r.Read(spelling.From).tokens, r.readTerm(spelling.To)
		if len(from) == 2 && len(to) == 2 && from[0].Lemma != Unknown && from[1].Lemma != Unknown {
			key := respellingKey(&from[0], &from[1])
			respellings = append(respellings, flat.Entry[LemmaID]{Key: key, Value: to[0].Lemma}, flat.Entry[LemmaID]{Key: key + 1, Value: to[1].Lemma})
		}
	}
	r.respellings = flat.NewTable(respellings)
	for _, e := range respellings {
		r.lemmas[e.Key>>32].startsRespelt = true
	}
}
