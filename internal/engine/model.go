package engine

import (
	"github.com/duygu-lexicon/duygu/internal/engine/lookup"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/opinion"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
)

// Model is a Lexicon made ready to weigh text.
type Model struct {
	language *Language
	name     string
	scale    Scale
	plain    bool
	// hasSubjectivity is false for a lexicon that has learnt none, in which any opinion word makes an opinion.
	hasSubjectivity bool
	settings        settings
	// finder is compiled when opinions are first asked for.
	finder func() *opinion.Finder
	// targetScores is zero where that rule is off.
	targetScores targetScores
	// ignored are the marks whose rules are off.
	ignored morph.Marks
	// terms and details are indexed by termID. The beginning of a phrase is a term too.
	terms    []term
	details  []termDetails
	phrases  lookup.Table[termID] // by phraseKey
	pairs    lookup.Table[int32]  // weights, by pairKey
	prefixes lookup.Table[int32]  // weights, by reading.Affix
	suffixes lookup.Table[int32]  // subjectivity, by reading.Affix
	// formWeights has each term's in a row, in the order of their forms.
	formWeights []int32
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

// These fail to compile if the marks or a term outgrow their place in a key.
const (
	_ = uint(1<<markBits - 1 - phraseMarks)
	_ = uint(32 - 8 - termBits)
)

// term holds what scoring needs of every word, and is small so that the common ones stay in cache.
type term struct {
	roles  role
	weight int32
	// firstForm is where its weights start in Model.formWeights.
	firstForm uint32
	// forms are those with a weight of their own, and opinions those that are not context.
	forms, opinions formSet
	// inflects has the forms whose contribution may differ from weight.
	inflects formSet
	// needs is what a phrase's last word must have: the case of "boş yere", the suffix of "para iadesi".
	needs ending
	// goesOn is true if it starts a longer phrase.
	goesOn bool
	// label has its weights for the label, affirmed and negated.
	label [2]labelWeights
}

type labelWeights struct{ subjectivity, hedge int16 }

// MaxLabelWeight is the most that a term's subjectivity or hedge may be, either way.
const MaxLabelWeight = 3 * One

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

type termDetails struct {
	text string
	// form is the one that text is written in, as in "beş para etmez".
	form Form
	// distance is how far text is from the phrase's dictionary form.
	distance int
	// cueWeight goes with its role in a rule, and hedge with that role.
	cueWeight, hedge Weight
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

func pairKey(first termID, firstForm Form, next termID, nextForm Form) uint64 {
	return halfOfPair(first, firstForm)<<32 | halfOfPair(next, nextForm)
}

func halfOfPair(id termID, form Form) uint64 { return formKey(id, form&Not) }

// own returns the nearest form that has a weight of its own: the form itself, else that form in any mood.
func (t *term) own(form Form) (Form, bool) {
	if !t.forms.has(form) && form&^Not != PrivativeForm {
		form &= Not
	}
	return form, t.forms.has(form)
}

// weightOf returns the weight of one of a term's own forms.
func (m *Model) weightOf(id termID, form Form) Weight {
	return Weight(m.formWeights[m.terms[id].placeOf(form)])
}

func (t *term) placeOf(form Form) int { return int(t.firstForm) + t.forms.countBelow(form) }
