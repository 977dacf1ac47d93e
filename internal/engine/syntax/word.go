package syntax

import (
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
)

// Word is a token, with what the lexicon says of it and with its place in the sentence.
type Word struct {
	reading.Token

	// Term is the word's lemma, or the phrase that ends with it.
	Term int32
	// Length is the number of words in Term. It is 0 inside a phrase, where a word has no Roles and no Side.
	Length uint8
	// Side is the sign of Term if that is an opinion word, and otherwise 0.
	Side  int8
	Roles Role

	// Parse fills in the rest.

	Class Class
	Case  Case
	// IsNegated is true of a word that a suffix or another word denies.
	IsNegated bool
	// DeniesAnother is true of a negator that has found its word, and so says nothing itself: kalmadık, in memnun kalmadık.
	DeniesAnother bool
	// ToNegator is the distance to the word that negated it, or 0.
	ToNegator int16
}

// Is reports whether the word has any of some roles.
func (w *Word) Is(roles Role) bool { return w.Roles&roles != 0 }

// IsEvaluative reports a word that is an opinion, or may be one of the right thing: berbat, yüksek.
func (w *Word) IsEvaluative() bool { return w.Side != 0 || w.Is(Gradable) }

// Role is a part that a word plays in grammar or in a rule. docs/engine.md describes each.
type Role uint64

// The roles.
const (
	NegatesBack Role = 1 << iota
	NegatesAhead
	NegatesPair
	LightVerb
	OpensScope
	SetPhrase
	AfterVerbalNoun
	Superlative
	Witnesses
	And
	But
	Despite
	OpensClause
	Clitic
	QuestionParticle
	Intensifier
	Emphasis
	PolarIntensifier
	Wish
	If
	Expectation
	Comparative
	OutOf
	ScaleFirst
	RatingUnit
	RatingIs
	GivesRating
	Purpose
	Numeral
	NamesQuality
	Foreign

	// Gradable words have a sign only with their target, which is a Thing.
	Gradable
	Thing
	// NonTarget words name nothing that an opinion could be about.
	NonTarget
	// Weightless words are names, or say who someone is. Nothing is learnt about them.
	Weightless
	// Overridden terms have a score from the publisher, which has the last word.
	Overridden
)

// InflectingRoles hold for a word with suffixes too. The others need it bare: ne, but not neyi.
const InflectingRoles = NegatesBack | LightVerb | Witnesses | QuestionParticle | Expectation | OutOf | ScaleFirst | RatingUnit | RatingIs |
	GivesRating | NamesQuality | Gradable | Thing | NonTarget | Weightless | Overridden

// Class is a word's part of speech, as far as the dictionary, the lists and its suffixes tell.
// Stored models hold these numbers, so a new class goes at the end.
type Class uint8

// The classes.
const (
	Function Class = iota + 1
	Conjunction
	Number
	Symbol
	FiniteVerb
	Participle
	Converb
	VerbalNoun
	Adjective
	Noun
	UnknownWord
	Name
)

// IsNominal reports a class whose words can name a thing.
func (c Class) IsNominal() bool { return c >= Noun }

// Case is the suffix of a word that says most about its place in the clause. Stored models hold these numbers too.
type Case uint8

// The cases. Where a word has several, the latest here wins.
const (
	Bare   Case = iota
	Plural      // or any other suffix that is not listed here
	Possessive
	Accusative
	Genitive
	Dative
	Locative
	Ablative
	Instrumental
	Copula
)

// IsNominative reports a case that a subject may have.
func (c Case) IsNominative() bool { return c <= Possessive }

var caseMarks = [...]morph.Marks{
	Plural: morph.Inflected, Possessive: morph.Possessive, Accusative: morph.Accusative, Genitive: morph.Genitive, Dative: morph.Dative,
	Locative: morph.Locative, Ablative: morph.Ablative, Instrumental: morph.Instrumental, Copula: morph.Copula,
}

func caseOf(marks morph.Marks) Case {
	const cases = morph.Possessive | morph.Accusative | morph.Genitive | morph.Oblique | morph.Instrumental | morph.Copula
	switch {
	case !marks.Has(morph.Inflected), marks.Has(morph.With|morph.Without) && !marks.Has(cases):
		return Bare
	case !marks.Has(cases):
		return Plural
	}
	c := Copula
	for !marks.Has(caseMarks[c]) {
		c--
	}
	return c
}

// isStraySuffix reports a word that is too short for a noun that no list has.
func isStraySuffix(word string) bool {
	const shortestNoun = 3 // bytes
	return len(word) < shortestNoun || len(word) == shortestNoun && reading.IsOneLetter(word)
}

func (p *Passage) classOf(w *Word) Class {
	ofLemma := p.Reader.ClassOf(w.Lemma)
	switch {
	case w.Marks.Has(reading.Symbolic) && !w.Is(OutOf):
		return Symbol
	case w.Marks.Has(reading.Numeric):
		return Number
	case w.Is(Weightless):
		return Name
	case w.Is(And | But | OpensClause):
		return Conjunction
	case w.Marks.Has(morph.Finite):
		return FiniteVerb
	case w.Marks.Has(morph.With|morph.Without) && !w.Marks.Has(morph.Possessive):
		return Adjective
	case w.Marks.Has(morph.Participle):
		return Participle
	case w.Is(Thing):
		return Noun
	case w.Is(NonTarget) || ofLemma&morph.Particle != 0:
		return Function
	case w.Marks.Has(morph.VerbalNoun):
		return VerbalNoun
	case ofLemma&morph.Verb != 0 && !p.isSpeltAsLemma(w):
		return Converb
	case isStraySuffix(w.Spelling(p.Text)):
		return Function
	case ofLemma&morph.Adjective != 0:
		return Adjective
	case w.Lemma == reading.Unknown:
		return UnknownWord
	}
	return Noun
}

// isSpeltAsLemma tells a noun from the verb that shares its lemma: yemekler and yemeği, but not yiyip.
func (p *Passage) isSpeltAsLemma(w *Word) bool {
	// A suffix may soften a last k to ğ.
	word, stem := w.Spelling(p.Text), strings.TrimSuffix(p.Reader.Lemma(w.Lemma), "k")
	return len(word) > len(stem) && strings.EqualFold(word[:len(stem)], stem) && !w.Marks.Has(morph.Negated)
}
