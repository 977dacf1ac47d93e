package engine

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// unit is one term of a sentence, a word or a phrase, with what the rules have decided about it.
type unit struct {
	term  termID
	roles role
	// marks are its last word's, with its first word's punctuation.
	marks morph.Marks
	// first and last index the sentence's tokens.
	first, last uint16
	form        Form
	// opinion is false for a word with no weight, or only a context weight.
	opinion bool
	// spent is true once a word has served as a negator, an intensifier or part of a rating.
	spent bool
	// negator is the unit that negated it; each of the factors names its cue too.
	negator uint16
	factors factors
	scaled  bool
}

// factor is a rule's multiplier for a unit. Applied tells a weight of 0 from none.
type factor struct {
	weight  int32
	cue     uint16
	applied bool
}

const (
	degreeFactor = iota
	irrealisFactor
	contrastFactor
	factorCount
)

type factors [factorCount]factor

var factorRules = [factorCount]string{Degree, Irrealis, Contrast}

func (u *unit) scale(which int, weight Weight, cue int) {
	u.factors[which], u.scaled = factor{int32(weight), uint16(cue), true}, true
}

// findUnits groups the sentence's tokens into terms, longest first, and returns all their roles and marks.
func (s *scorer) findUnits() (roles role, marks morph.Marks) {
	tokens := s.tokens
	units := slices.Grow(s.units[:0], len(tokens))[:len(tokens)]
	clear(units)
	count := 0
	for first := 0; first < len(tokens); count++ {
		id, last := tokens[first].word(), first
		if first+1 < len(tokens) && s.phrases.mayHold(s.phraseKeyAt(id, first+1)) {
			id, last = s.longestPhrase(id, first)
		}
		t, u := &s.terms[id], &units[count]
		u.term, u.roles, u.first, u.last, u.negator = id, t.roles, uint16(first), uint16(last), uint16(count)
		u.marks = tokens[last].marks&^startsClause | tokens[first].marks&startsClause
		u.form = formOf(u.marks &^ s.ignored)
		u.opinion = t.isOpinion(u.form)
		roles, marks, first = roles|u.roles, marks|u.marks, last+1
	}
	s.units = units[:count]
	return roles, marks
}

// longestPhrase returns the longest term that starts with the word id, and its last token.
func (s *scorer) longestPhrase(id termID, first int) (termID, int) {
	longest, last := id, first
	for i := first + 1; i < len(s.tokens); i++ {
		next := &s.tokens[i]
		var ok bool
		if id, ok = s.phrases.get(s.phraseKeyAt(id, i)); !ok || next.marks.Has(afterComma) {
			break
		}
		t, needs := &s.terms[id], s.details[id].needs
		_, weighed := t.own(formOf(next.marks))
		if (weighed || t.forms&1 != 0 || t.roles != 0) && next.marks&needs == needs {
			longest, last = id, i
		}
	}
	return longest, last
}

// phraseKeyAt is the key of the phrase that goes on from a term with token i.
func (s *scorer) phraseKeyAt(soFar termID, i int) uint64 {
	return phraseKey(soFar, s.tokens[i-1].marks, s.tokens[i].word())
}

// clauseEnds reports whether a clause ends between units i and i+1. Turkish puts its
// predicate last, which marks off clauses where the writer left out the punctuation.
func (s *scorer) clauseEnds(i int) bool {
	u, next := &s.units[i], &s.units[i+1]
	const links = but | newClause
	return next.marks.Has(afterComma|symbolic) || u.marks.Has(morph.Finite|morph.Copula|symbolic) ||
		next.roles&links != 0 || u.roles&(links|negatesBack|despite) != 0
}

// maxClause is how many units a rule reaches when nothing ends the clause sooner.
const maxClause = 8

// clauseStart returns the first unit of the clause that leads up to unit i.
func (s *scorer) clauseStart(i int) int {
	start := i
	for start > 0 && i-start < maxClause && !s.clauseEnds(start-1) {
		start--
	}
	return start
}

// clauseEnd returns the unit after the clause that goes on from unit i.
func (s *scorer) clauseEnd(i int) int {
	end := i + 1
	for end < len(s.units) && end-i <= maxClause && !s.clauseEnds(end-1) {
		end++
	}
	return end
}

// plays reports whether unit i exists and has a role, as a bare word: ne, but not neyi.
func (s *scorer) plays(i int, r role) bool {
	if i < 0 || i >= len(s.units) {
		return false
	}
	u := &s.units[i]
	return u.roles&r != 0 && (!u.marks.Has(morph.Inflected) || u.last > u.first)
}
