package reading

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// LemmaCount is one more than the highest LemmaID.
func (r *Reader) LemmaCount() int { return len(r.lemmas) }

// ID returns the number of a dictionary form, or Unknown.
func (r *Reader) ID(lemma string) LemmaID { return r.texts.ID(lemma) }

// Lemma returns the dictionary form with a number. That of Unknown is empty.
func (r *Reader) Lemma(id LemmaID) string { return r.texts.Text(id) }

// Lower puts text in the form in which the reader's lemmas are stored.
func (r *Reader) Lower(text string) string { return Lower(r.tag, text) }

// Knows reports whether lemma is one of the dictionary forms.
func (r *Reader) Knows(lemma string) bool { return r.ID(lemma) != Unknown }

// Class returns the class of a lemma's commonest stem.
func (r *Reader) Class(lemma string) morph.Class { return r.ClassOf(r.ID(lemma)) }

// ClassOf is Class for a lemma's number.
func (r *Reader) ClassOf(id LemmaID) morph.Class { return r.lemmas[id].class }

// Analysis is one way to read a word.
type Analysis struct {
	Lemma string
	morph.Reading
}

// Analyses returns the ways to read a whole word as it stands, exact spellings and likely stems first.
// Stem indexes the vocabulary's stems, and then its spellings.
func (r *Reader) Analyses(word string) []Analysis {
	var analyses []Analysis
	for _, found := range r.analyser.Readings(nil, word, false, morph.Impossible) {
		if found.Stem >= r.stemCount {
			found.Marks |= morph.Misspelt
		}
		if int(found.Length) == len(word) {
			analyses = append(analyses, Analysis{r.Lemma(r.lemmaOf[found.Stem]), found})
		}
	}
	slices.SortStableFunc(analyses, func(a, b Analysis) int { return int(a.Cost - b.Cost) })
	return analyses
}

// Lemmas returns the dictionary forms that a word may have, likeliest first. A typo has none.
func (r *Reader) Lemmas(word string) []string {
	var lemmas []string
	add := func(lemma string) {
		if lemma != "" && !slices.Contains(lemmas, lemma) {
			lemmas = append(lemmas, lemma)
		}
	}
	for _, token := range r.tokenise(word, unmended) {
		add(r.Lemma(token.Lemma))
	}
	for _, a := range r.Analyses(word) {
		add(a.Lemma)
	}
	return lemmas
}
