package reading

import (
	"slices"
	"strings"
	"unicode"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// maxPhrase is the most words that a term may have.
const maxPhrase = 12

// TermTokens reads a lexicon's word or phrase as it would be read in a text. It returns
// nothing if the term cannot be told from others, as kargocu cannot while only kargo is a stem.
func (r *Reader) TermTokens(text string) []Token {
	words := r.readTerm(text)
	if len(words) > maxPhrase || slices.ContainsFunc(words, func(t Token) bool { return t.Lemma == Unknown }) {
		return nil
	}
	if len(words) == 1 && !words[0].Marks.Has(Symbolic) && words[0].Marks.Has(morph.Inflected) && !isVerbForm(words[0].Marks) {
		return nil
	}
	return words
}

// isVerbForm reports whether a word is a form that entries can name, such as izlemeyin.
func isVerbForm(marks morph.Marks) bool {
	return marks.Has(morph.Negated|morph.Imperative|morph.Necessity) && !marks.Has(morph.Derived)
}

// readTerm takes a term's spelling to be exact.
func (r *Reader) readTerm(text string) []Token { return r.tokenise(text, exact) }

// StemsFor returns the stems that r lacks in order to match each of the terms.
func (r *Reader) StemsFor(terms []string) []morph.Stem {
	var stems []morph.Stem
	seen := map[string]bool{}
	for _, term := range terms {
		if term == "" || r.ID(term) != Unknown {
			continue
		}
		words := partsOf(term)
		for _, word := range words {
			if seen[word] || r.ID(word) != Unknown || r.canMatch(word, len(words) > 1) {
				continue
			}
			seen[word] = true
			stems = append(stems, newStem(word, r.frequencyToWin(word), r.isTurkish()))
		}
	}
	return stems
}

// partsOf splits a term where the scanner will: wi-fi and 4k have two parts, and an emoticon has one.
func partsOf(term string) (parts []string) {
	for field := range strings.FieldsSeq(term) {
		if !startsWithLetter(field) && !isDigit(field[0]) {
			parts = append(parts, field)
			continue
		}
		parts = slices.AppendSeq(parts, strings.FieldsFuncSeq(field, func(r rune) bool { return !unicode.IsLetter(r) && !isAccent(r) && !isApostrophe(r) }))
		parts = slices.AppendSeq(parts, strings.FieldsFuncSeq(field, func(r rune) bool { return r < '0' || r > '9' }))
	}
	return parts
}

// ShadowedStems returns a commoner copy of each term's stem where its spelling is read as another's form, as sitem is as site-m.
func (r *Reader) ShadowedStems(terms []string) (stems []morph.Stem) {
	for _, term := range terms {
		id := r.ID(term)
		if id == Unknown || r.lemmas[id].class&morph.Verb != 0 {
			continue
		}
		if best := r.analyser.Likeliest(term, false); best.Cost != morph.Impossible && r.lemmaOf[best.Stem] != id {
			stems = append(stems, morph.Stem{Lemma: term, Class: r.lemmas[id].class, Frequency: r.frequencyToWin(term)})
		}
	}
	return stems
}

func (r *Reader) canMatch(word string, inPhrase bool) bool {
	tokens := r.readTerm(word)
	if len(tokens) != 1 || tokens[0].Lemma == Unknown {
		return false
	}
	if tokens[0].Marks.Has(Symbolic) {
		return int(tokens[0].End-tokens[0].Start) == len(word)
	}
	isExact := slices.ContainsFunc(r.Analyses(word), func(a Analysis) bool { return !a.Marks.Has(morph.Misspelt) || a.Stem >= r.stemCount })
	// İki yüzlü is no form of iki yüz.
	return isExact && (inPhrase && !tokens[0].Marks.Has(morph.With) || r.TermTokens(word) != nil)
}

// frequencyToWin is just enough for a new stem to be the likeliest reading of its own spelling.
func (r *Reader) frequencyToWin(word string) uint8 {
	const rare = 4
	cost := int32(morph.MaxFrequency - rare)
	if analyses := r.Analyses(word); len(analyses) > 0 {
		cost = min(cost, analyses[0].Cost-2)
	}
	return uint8(morph.MaxFrequency - max(cost, 0))
}
