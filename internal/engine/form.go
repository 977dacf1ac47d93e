package engine

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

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
	Imperative Form = moodUnit * (iota + 1)
	Necessity
	Conditional
	Ability
	Past
	Participle
	PrivativeForm

	formCount = 16
)

// formSet has a bit for each Form.
type formSet uint16

func (s formSet) has(form Form) bool { return s>>(form%formCount)&1 != 0 }

// formsLike returns a form with the others that it stands in for: the zero Form all of them, and Not the negated ones.
func formsLike(form Form) formSet {
	const all, negated = 0xffff, 0xaaaa
	switch form {
	case 0:
		return all
	case Not:
		return negated
	}
	return 1 << form
}

func formOf(marks morph.Marks) Form {
	if marks.Has(morph.Negated) {
		return moodOf(marks) | Not
	}
	return moodOf(marks)
}

func moodOf(marks morph.Marks) Form {
	switch {
	case marks.Has(morph.Without):
		return PrivativeForm
	case marks.Has(morph.Imperative):
		return Imperative
	case marks.Has(morph.Necessity):
		return Necessity
	case marks.Has(morph.Conditional | morph.Optative):
		return Conditional
	case marks.Has(morph.Ability):
		return Ability
	case marks.Has(morph.Participle):
		return Participle
	case marks.Has(morph.Past):
		return Past
	}
	return 0
}

// formNames is indexed by Form.
var formNames = [formCount]string{
	"", "not", "command", "not command", "must", "not must", "if", "not if",
	"can", "not can", "did", "not did", "who", "not who", "lacking", "not lacking",
}

func (f Form) String() string { return formNames[f%formCount] }

// FormNamed is the reverse of String.
func FormNamed(name string) (_ Form, known bool) {
	at := slices.Index(formNames[:], name)
	return Form(max(at, 0)), at >= 0
}
