package engine

import "github.com/duygu-lexicon/duygu/internal/engine/morph"

// Form is the part of a term's inflection that may have a weight of its own:
// izlemeyin ("don't watch") is no mere negation of izlemek.
type Form uint8

// A Form is one of the moods, with or without Not.
const (
	Not Form = 1 << iota
	moodUnit
)

// The moods. The zero Form stands for any.
const (
	Command Form = moodUnit * (iota + 1)
	Must
	If
	Can
	Did
	Who
	Lacking

	formCount = 16
)

// formSet has a bit for each Form.
type formSet uint16

const allForms, negatedForms formSet = 0xffff, 0xaaaa

func (s formSet) has(form Form) bool { return s>>(form%formCount)&1 != 0 }

const formMarks = morph.Negated | morph.Without | morph.Imperative | morph.Necessity |
	morph.Conditional | morph.Optative | morph.Ability | morph.Participle | morph.Past

// formOf looks up what moodOf says, since its branches are too hard to predict to be taken for every word.
func formOf(marks morph.Marks) Form { return formsByMarks[marks&formMarks/morph.Negated] }

var formsByMarks = func() (forms [formMarks/morph.Negated + 1]Form) {
	for i := range forms {
		marks := morph.Marks(i) * morph.Negated
		if forms[i] = moodOf(marks); marks.Has(morph.Negated) {
			forms[i] |= Not
		}
	}
	return forms
}()

func moodOf(marks morph.Marks) Form {
	switch {
	case marks.Has(morph.Without):
		return Lacking
	case marks.Has(morph.Imperative):
		return Command
	case marks.Has(morph.Necessity):
		return Must
	case marks.Has(morph.Conditional | morph.Optative):
		return If
	case marks.Has(morph.Ability):
		return Can
	case marks.Has(morph.Participle):
		return Who
	case marks.Has(morph.Past):
		return Did
	}
	return 0
}
