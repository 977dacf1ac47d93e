package engine

import (
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
)

// ratingRoles are the words that set the rule off.
const ratingRoles = outOf | scaleFirst | ratingUnit | ratingIs

// ratings scores the marks that a writer gives: 8/10, 10 üzerinden 2, puanım 7, 5 yıldız.
func (s *scorer) ratings() {
	for _, i := range s.cues {
		u := &s.units[i]
		if u.roles&ratingRoles == 0 || u.spent {
			continue
		}
		before, hasBefore := s.numberAt(i - 1)
		after, hasAfter := s.numberAt(i + 1)
		switch scale := s.details[u.term].cueWeight; {
		case u.roles&outOf != 0 && hasBefore && hasAfter && before <= after:
			s.rate(i-1, i+1, before, after)
		case u.roles&scaleFirst != 0 && hasBefore && hasAfter:
			s.rate(i-1, i+1, after, before)
		case u.roles&ratingIs != 0 && hasAfter && s.endsRating(i+1):
			s.rate(i, i+1, after, scale)
		case u.roles&ratingUnit != 0 && hasBefore && !u.marks.Has(morph.Derived|morph.Oblique) && (before == 0 || s.endsRating(i)):
			s.rate(i-1, i, before, scale)
		}
	}
}

// numberAt returns the value of unit i, if it is a number that no rating has used.
func (s *scorer) numberAt(i int) (Weight, bool) {
	switch {
	case i < 0 || i >= len(s.units) || s.units[i].spent:
		return 0, false
	case s.units[i].marks.Has(reading.Numeric):
		value, ok := reading.ParseNumber(s.tokens[s.units[i].first].Spelling(s.text))
		return WeightOf(value) / 100 * 100, ok // to two decimals
	}
	details := &s.details[s.units[i].term]
	if details.text != "" && '0' <= details.text[0] && details.text[0] <= '9' {
		value, ok := reading.ParseNumber(details.text)
		return WeightOf(value), ok
	}
	return details.cueWeight, s.plays(i, numeral)
}

// endsRating reports whether nothing after unit i makes the number something else, as in "1 puan kırdım".
func (s *scorer) endsRating(i int) bool {
	if i+1 == len(s.units) || s.units[i+1].marks.Has(reading.AfterComma) {
		return true
	}
	next := &s.units[i+1]
	return next.roles&givesRating != 0 && !next.marks.Has(morph.Negated|morph.Imperative|morph.Conditional)
}

func (s *scorer) rate(first, last int, mark, scale Weight) {
	if scale != 5*One && scale != 10*One && scale != 100*One || mark > scale {
		return
	}
	for i := first; i <= last; i++ {
		s.units[i].spent = true
	}
	middle := s.settings.weight[ratingMiddle]
	lean := max(-One, (mark*One/scale-middle)*One/max(One-middle, 1))
	s.stated = append(s.stated, statedRating{first, last, lean.times(s.settings.weight[ratingStrength])})
}

// statedRating is a rating that spans some units.
type statedRating struct {
	first, last int
	value       Weight
}

// countRatings adds the ratings that are meant, once the rest of the sentence has been counted.
func (s *scorer) countRatings() {
	for _, r := range s.stated {
		isStars := s.units[r.last].roles&ratingUnit != 0
		onlyComplains := s.sentence.Best == 0 && s.sentence.Worst >= 2*s.scale.Opinion
		if r.value > 0 && (s.hasPurpose() || isStars && onlyComplains) {
			continue
		}
		s.addReason(r.value, true, s.units[r.last].term)
		if s.observer != nil {
			s.observer.rating(s, r.first, r.last, r.value)
		}
	}
	s.stated = s.stated[:0]
}

// hasPurpose reports a sentence that says what its marks are for: görünsün diye, okunması için.
func (s *scorer) hasPurpose() bool {
	for i := 1; i < len(s.units); i++ {
		if s.plays(i, ratingPurpose) && s.units[i-1].marks.Has(morph.Imperative|morph.Optative|morph.VerbalNoun) {
			return true
		}
	}
	return false
}

// voidMarks silences the stars that are drawn, and not stated, in such a sentence.
func (s *scorer) voidMarks() {
	for i := range s.units {
		u := &s.units[i]
		u.spent = u.spent || u.marks.Has(reading.Symbolic) && u.value > 0
	}
}
