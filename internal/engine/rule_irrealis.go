package engine

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// The words and suffixes that set the rule off.
const (
	irrealisRoles = wish | expectation | comparative | conditionAhead | question | reported | seeking | former | thanThis
	irrealisMarks = morph.Conditional | morph.Necessity | morph.Question
)

// questionReach is how many units before it a question particle puts in doubt: memnun kalan var mı.
const questionReach = 2

// reportReach is how many units before a verb of saying are taken for the quotation.
const reportReach = 4

// irrealis weakens or turns opinions about what is not so: wishes, requests, expectations,
// conditions, questions, what others said, and what used to be.
func (s *scorer) irrealis() {
	const asking = morph.Imperative | morph.Necessity | morph.Ability | morph.Conditional
	for _, i := range s.cues {
		switch u := &s.units[i]; {
		case u.roles&irrealisRoles == 0 && !u.marks.Has(irrealisMarks):
		case u.marks.Has(morph.Question) && u.form&Not == 0 && u.negator == 0:
			s.suppose(i, i+1, i)
		case u.roles&question != 0 && i > 0 && s.units[i-1].form&Not == 0 && s.units[i-1].negator == 0 && s.units[i-1].roles&negatesBack == 0:
			s.suppose(max(s.clauseStart(i-1), i-questionReach), i, i)
			s.supposePraise(s.clauseStart(i-1), i, i)
		case u.roles&reported != 0 && i > 0:
			s.suppose(max(s.clauseStart(i-1), i-reportReach), i, i)
		case u.roles&seeking != 0 && !u.marks.Has(morph.Negated|morph.Past|morph.Participle):
			s.supposePraise(s.clauseStart(i), i+1, i)
		case s.plays(i, former):
			// Eski sürüm daha iyiydi.
			if end := s.clauseEnd(i); s.units[end-1].marks.Has(morph.Past) && s.compares(i, end) {
				s.reverse(i+1, end, i)
			}
		case s.plays(i, thanThis):
			// Rakipleri bundan daha iyi.
			if last := s.clauseEnd(i) - 1; s.compares(i, last) && s.units[last].form&Not == 0 && !s.units[last].marks.Has(morph.Possessive) {
				s.reverse(last, last+1, i)
			}
		case s.plays(i, wish):
			s.wishFor(i+1, s.clauseEnd(min(i+1, len(s.units)-1)), i)
		case s.plays(i, conditionAhead):
			s.suppose(i+1, s.clauseEnd(i), i)
		case s.plays(i, comparative):
			// Daha özenli paketleyin, daha iyi olabilirdi.
			if end := s.clauseEnd(i); s.units[end-1].marks.Has(asking) && end-i <= 4 && !s.units[end-1].marks.Has(morph.Negated) {
				s.wishFor(i+1, end, end-1)
			}
		case u.roles&expectation != 0 && u.marks.Has(morph.Past) && !u.marks.Has(morph.Negated):
			s.expected(i)
		case u.marks.Has(morph.Conditional) && s.plays(i+1, concessive):
			// Olsa da states a fact, and is the contrast rule's.
		case u.marks.Has(morph.Conditional) && u.marks.Has(morph.Past):
			s.counterfactual(i)
		case u.marks.Has(morph.Necessity) && u.roles&lightVerb != 0:
			s.wishFor(s.clauseStart(i), i+1, i)
		case u.marks.Has(morph.Conditional):
			s.suppose(max(s.clauseStart(i), i-lightVerbReach), i+1, i)
		}
	}
}

// counterfactual handles temiz olsaydı beğenirdim, of which neither half is so. The second half of
// beğendiyseniz tavsiye ederim is not in the past, and stands.
func (s *scorer) counterfactual(verb int) {
	switch end := s.clauseEnd(min(verb+1, len(s.units)-1)); {
	case s.units[end-1].marks.Has(morph.Past):
		s.wishFor(s.clauseStart(verb), end, verb)
	case s.units[verb].roles&lightVerb != 0:
		s.wishFor(s.clauseStart(verb), verb+1, verb)
	default:
		s.suppose(s.clauseStart(verb), verb+1, verb)
	}
}

// expected handles what was only hoped or feared: güzel bekliyordum, kötü olacağını sanmıştım.
func (s *scorer) expected(verb int) {
	start := s.clauseStart(max(verb-1, 0))
	s.wishFor(start, verb, verb)
	if verb > 0 && s.units[verb-1].marks.Has(morph.Participle) {
		s.suppose(start, verb, verb)
	}
}

// wishFor turns praise into a mild complaint, since one wishes for what is missing.
// Complaints stand, and so does advice: lütfen izleyin.
func (s *scorer) wishFor(from, to, cue int) {
	for i := from; i < to; i++ {
		if u := &s.units[i]; u.isOpinion && !s.hasOwnMood(u) && s.inflected(u, nil) > 0 {
			u.scale(irrealisFactor, s.settings.weight[wished], cue)
		}
	}
}

// supposePraise weakens the praise of what is only sought: iyi bir doktor arıyorum.
func (s *scorer) supposePraise(from, to, cue int) {
	for i := from; i < to; i++ {
		if s.units[i].isOpinion && s.inflected(&s.units[i], nil) > 0 {
			s.suppose(i, i+1, cue)
		}
	}
}

func (s *scorer) compares(from, to int) bool {
	return slices.ContainsFunc(s.units[from:to], func(u unit) bool { return u.roles&comparative != 0 })
}

// reverse turns praise and complaint alike: what is said of another thing is the opposite of what holds of this one.
func (s *scorer) reverse(from, to, cue int) {
	for i := from; i < to; i++ {
		if u := &s.units[i]; u.isOpinion {
			u.scale(irrealisFactor, -One, cue)
		}
	}
}

func (s *scorer) suppose(from, to, cue int) {
	for i := from; i < to; i++ {
		if u := &s.units[i]; u.isOpinion && !u.isScaled(irrealisFactor) && !s.hasOwnMood(u) {
			u.scale(irrealisFactor, s.settings.weight[supposed], cue)
		}
	}
}

// hasOwnMood reports a word that is an opinion only in this form, whose weight so allows for it: izlenmeli, bitmeseydi.
func (s *scorer) hasOwnMood(u *unit) bool {
	t := &s.terms[u.term]
	return u.form == Not|Imperative || t.opinions.has(u.form) && !t.opinions.has(u.form&Not) && !t.opinions.has(0)
}

// isSupposed reports an opinion that the writer only asks about, supposes or quotes.
func (s *scorer) isSupposed(u *unit) bool {
	return u.isScaled(irrealisFactor) && u.factors[irrealisFactor].apply(One) == s.settings.weight[supposed]
}
