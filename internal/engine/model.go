package engine

import (
	"github.com/duygu-lexicon/duygu/internal/engine/flat"
	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
	"github.com/duygu-lexicon/duygu/internal/engine/syntax"
)

// Model is a Lexicon made ready to weigh text.
type Model struct {
	language *Language
	name     string
	settings settings
	scale    Scale
	// ignored are the marks whose rules are off.
	ignored morph.Marks
	// terms is indexed by termID. The beginning of a phrase is a term too, with no text.
	terms        []term
	phraseTexts  flat.Strings
	phrases      flat.Table[termID] // by phraseKey
	formWeights  flat.Table[int32]  // by formKey
	targetScores targetScores
	reader       *learnt.Reader
}

// termID numbers the lemmas under their own ids, and then the phrases.
type termID = reading.LemmaID

const (
	unknown termID = reading.Unknown
	// termBits is the width that the keys below give a termID. The builder adds no phrase past it.
	termBits = reading.LemmaBits + 1
	// markBits is the width that phraseKey gives the marks.
	markBits = 64 - 2*termBits
)

// This fails to compile if the marks outgrow their place in a key.
const _ = uint(1<<markBits - 1 - phraseMarks)

// term holds what scoring needs of every word, and is small so that the common ones stay in cache.
type term struct {
	roles  syntax.Role
	weight int32
	// cueWeight goes with its role in a rule.
	cueWeight int32
	// forms are those with a weight of their own, opinions those that are no mere context, and overridden the publisher's.
	forms, opinions, overridden formSet
	// needs is what a phrase's last word must have: the case of "boş yere", the suffix of "para iadesi".
	needs ending
	// goesOn is true if it starts a longer phrase.
	goesOn bool
}

// ending is the case marks of a word, and whether it has any suffix, in a byte.
type ending uint8

const suffixed ending = 1 << 3

func endingOf(marks morph.Marks) ending {
	cases := ending(marks & morph.Oblique / morph.Dative)
	if marks.Has(morph.Inflected) {
		return cases | suffixed
	}
	return cases
}

// Name returns the lexicon's name.
func (m *Model) Name() string { return m.name }

// Language returns the language that the model was made for.
func (m *Model) Language() *Language { return m.language }

// phraseMarks are those that a word inside a phrase must share with the lexicon's: göze batmak is not göz batmak.
const phraseMarks = morph.Oblique | morph.Negated | morph.Without | morph.VerbalNoun

func phraseKey(soFar termID, marks morph.Marks, next termID) uint64 {
	return uint64(soFar)<<(termBits+markBits) | uint64(next)<<markBits | uint64(marks&phraseMarks)
}

func formKey(id termID, form Form) uint64 { return uint64(id)<<8 | uint64(form) }

// own returns the nearest form that has a weight of its own: the form itself, else that form in any mood.
func (t *term) own(form Form) (Form, bool) {
	if !t.forms.has(form) && form&^Not != PrivativeForm {
		form &= Not
	}
	return form, t.forms.has(form)
}

// weightOf returns the weight of one of a term's own forms.
func (m *Model) weightOf(id termID, form Form) Weight {
	if form == 0 {
		return Weight(m.terms[id].weight)
	}
	return Weight(m.formWeights.Get(formKey(id, form)))
}

func (m *Model) cueWeight(w *syntax.Word) Weight { return Weight(m.terms[w.Term].cueWeight) }

// TermText returns the dictionary form of a word's Term.
func (m *Model) TermText(id termID) string {
	if phrase := id - termID(m.language.LemmaCount()); phrase >= 0 {
		return m.phraseTexts.At(phrase)
	}
	return m.language.Lemma(id)
}
