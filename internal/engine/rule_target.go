package engine

import (
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
)

// subjectReach is how many units before a predicate its subject may stand.
const subjectReach = 8

const (
	verbMarks = morph.Finite | morph.Participle | morph.VerbalNoun | morph.Conditional | morph.Negated
	// A word with one of these is neither a subject nor a predicate.
	adjunctMarks = morph.Oblique | morph.Genitive | morph.Instrumental | morph.With | morph.Without
)

// targets gives a word the score that it has when said of its target: fiyat yüksek, kalite yüksek.
// It comes first, so that the other rules treat the word as the opinion that it is here.
func (s *scorer) targets() {
	for _, i := range s.cues {
		u := &s.units[i]
		if u.roles&dependsOnTarget == 0 || u.spent {
			continue
		}
		u.roles &^= dependsOnTarget // To the other rules, a word with a role is a function word.
		target := s.saidOf(i)
		if target < 0 {
			continue
		}
		named := &s.units[target]
		weight, listed := s.targetScores.get(u.term, s.tokens[:named.last+1])
		if !listed {
			continue
		}
		u.target, u.targetWeight, u.isOpinion, u.inflects = uint16(target)+1, int16(weight), weight != 0, true
		u.roles &^= intensifier // Çeşit az is a complaint, and tones nothing down.
		if named.isOpinion && u.isOpinion {
			// In kalitesi düşük, kalite only names the thing.
			named.target, named.isOpinion, named.spent = u.target, false, true
		}
	}
}

// saidOf returns the unit that unit i describes, or -1: its subject, or the noun that it stands before.
func (s *scorer) saidOf(i int) int {
	u := &s.units[i]
	isVerb := u.marks.Has(verbMarks) && s.isVerb(u)
	if !isVerb && u.marks.Has(adjunctMarks|morph.Derived|morph.Possessive|morph.Accusative) {
		return -1
	}
	subject, carried := s.subjectOf(i)
	if isVerb || u.marks.Has(morph.Inflected) || i+1 == len(s.units) || s.clauseEnds(i) {
		return subject
	}
	next := &s.units[i+1]
	switch {
	case u.roles&intensifier != 0 && (next.isOpinion || next.roles&(intensifier|dependsOnTarget) != 0 || s.isVerb(next) && next.roles&lightVerb == 0):
		return -1 // az pişmiş
	case s.plays(i+1, numeral) && i+2 < len(s.units) && s.isNoun(i+2):
		if subject >= 0 && !carried && s.units[subject].marks.Has(morph.Possessive) && !s.units[i+2].marks.Has(adjunctMarks) {
			return subject // fiyatı düşük bir makine
		}
		return i + 2 // küçük bir oda
	case !s.isNoun(i + 1):
		return subject
	case subject >= 0 && !carried && !next.marks.Has(adjunctMarks) && !next.isOpinion:
		return subject // oda küçük yemekler güzel
	}
	return i + 1
}

// subjectOf returns the nearest nominative noun before unit i, or -1, and whether it has had another predicate since.
func (s *scorer) subjectOf(i int) (subject int, carried bool) {
	for j := i - 1; j >= 0 && i-j <= subjectReach; j-- {
		u := &s.units[j]
		if s.isNoun(j) && !u.marks.Has(adjunctMarks|morph.Copula) {
			return j, carried
		}
		// A subject is carried over from one opinion to the next, but not past a verb that tells a story.
		if s.isVerb(u) && u.marks.Has(morph.Finite) && !u.isOpinion && u.target == 0 {
			break
		}
		carried = carried || u.isOpinion && u.roles&polarIntensifier == 0 || u.target != 0 || s.clauseEnds(j)
	}
	return -1, false
}

func (s *scorer) isVerb(u *unit) bool {
	return s.language.ClassOf(s.tokens[u.last].Lemma)&morph.Verb != 0
}

// isNoun reports whether unit i can be a target. A listed one can, whatever else its word may be: yemek, sıcaklık.
func (s *scorer) isNoun(i int) bool {
	u := &s.units[i]
	word := s.tokens[u.last]
	switch {
	case word.Marks.Has(reading.Numeric | reading.Symbolic | morph.Finite | morph.With | morph.Without):
		return false
	case s.targetScores.words[word.Lemma] == listedTarget:
		return !word.Marks.Has(morph.Participle)
	case s.targetScores.words[word.Lemma] == nonTarget || u.roles != 0 || u.isOpinion:
		return false
	}
	class := s.language.ClassOf(word.Lemma)
	return class&(morph.Verb|morph.Particle) == 0 && (class&morph.Adjective == 0 || word.Marks.Has(morph.Inflected) && !word.Marks.Has(morph.Copula))
}

// targeted is the weight of a unit that has a target, in its form.
func (s *scorer) targeted(u, negator *unit, steps *[]Step) Weight {
	value := s.note(steps, TargetRule, &s.units[u.target-1], Weight(u.targetWeight))
	if u.form&Not != 0 {
		return s.note(steps, Negation, negator, s.turn(value, negatedPositive, negatedNegative))
	}
	return value
}
