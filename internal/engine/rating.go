package engine

import (
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
	"github.com/duygu-lexicon/duygu/internal/engine/syntax"
)

// rating is a mark that a writer gives: 8/10, 10 üzerinden 2, puanım 7, 5 yıldız.
type rating struct {
	syntax.Range
	clause int
	value  Weight
}

const ratingRoles = syntax.OutOf | syntax.ScaleFirst | syntax.RatingUnit | syntax.RatingIs

// findRatings lists the passage's ratings. The reader sees each as a word of the lexicon.
func (s *scorer) findRatings() {
	s.ratings = s.ratings[:0]
	free := 0
	for n := range s.Clauses {
		c := &s.Clauses[n]
		for i := c.First; c.Roles&ratingRoles != 0 && i <= c.Last; i++ {
			if r, ok := s.ratingAt(i); ok && r.First >= free && (r.value < 0 || s.isMeant(n, r)) {
				r.clause, free = n, r.Last+1
				s.ratings = append(s.ratings, r)
			}
		}
	}
	for _, r := range s.ratings {
		j, units := &s.Judgements[r.clause], unitsOf(min(r.value.Abs(), One))
		if s.Rated += unitsOf(r.value); r.value > 0 {
			j.Praise += units
		} else {
			j.Complaint += units
		}
	}
}

// ratingAt returns the rating that a word sets off.
func (s *scorer) ratingAt(i int) (rating, bool) {
	w := &s.Words[i]
	if !w.Is(ratingRoles) {
		return rating{}, false
	}
	previous := s.Previous(i)
	before, hasBefore := s.numberAt(previous)
	after, hasAfter := s.numberAt(i + 1)
	hasBefore = hasBefore && !s.Words[previous+1].Marks.Has(reading.StartsSentence)
	hasAfter = hasAfter && !s.Words[i+1].Marks.Has(reading.StartsSentence)
	switch scale := s.cueWeight(w); {
	case w.Is(syntax.OutOf) && hasBefore && hasAfter && before <= after:
		return s.rate(previous, i+1, before, after)
	case w.Is(syntax.ScaleFirst) && hasBefore && hasAfter:
		return s.rate(previous, i+1, after, before)
	case w.Is(syntax.RatingIs) && hasAfter && s.endsRating(i+1):
		return s.rate(previous+1, i+1, after, scale)
	case w.Is(syntax.RatingUnit) && hasBefore && !w.Marks.Has(morph.Oblique) && (before == 0 || s.endsRating(i)):
		return s.rate(previous, i, before, scale)
	}
	return rating{}, false
}

// numberAt returns the value of a word, if it is a number.
func (s *scorer) numberAt(i int) (Weight, bool) {
	if i < 0 || i >= len(s.Words) {
		return 0, false
	}
	w := &s.Words[i]
	if w.Is(syntax.Numeral) {
		return s.cueWeight(w), true
	}
	digits := w.Spelling(s.Text)
	if w.Length != 1 || !w.Marks.Has(reading.Numeric) && (w.Term == unknown || digits[0] > '9') {
		return 0, false
	}
	value, ok := reading.ParseNumber(digits)
	return WeightOf(value) / 100 * 100, ok // to two decimals
}

// endsRating reports whether nothing after a word makes the number something else, as in "1 puan kırdım".
func (s *scorer) endsRating(i int) bool {
	if i+1 == len(s.Words) || s.Words[i+1].Marks.Has(reading.AfterPunctuation) {
		return true
	}
	next := &s.Words[i+1]
	return next.Is(syntax.GivesRating) && !next.Marks.Has(morph.Negated|morph.Imperative|morph.Conditional)
}

func (s *scorer) rate(first, last int, mark, scale Weight) (rating, bool) {
	if scale != 5*One && scale != 10*One && scale != 100*One || mark > scale {
		return rating{}, false
	}
	middle := s.settings.weight[ratingMiddle]
	lean := max(-One, (mark*One/scale-middle)*One/max(One-middle, 1))
	value := lean.times(s.settings.weight[ratingStrength])
	return rating{Range: syntax.Range{First: first, Last: last}, value: value}, value != 0
}

// isMeant is false of high marks in a sentence that says what they are for (görünsün diye), and of stars in one that only complains.
func (s *scorer) isMeant(n int, r rating) bool {
	from, to := s.sentenceAround(n)
	var praise, complaint int32
	for _, j := range s.Judgements[from:to] {
		praise, complaint = praise+j.Praise, complaint+j.Complaint
	}
	if s.Words[r.Last].Is(syntax.RatingUnit) && praise == 0 && weightOfUnits(complaint) >= leastWording {
		return false
	}
	for i := s.Clauses[from].First + 1; i <= s.Clauses[to-1].Last; i++ {
		if s.Words[i].Is(syntax.Purpose) && s.Words[i-1].Marks.Has(morph.Imperative|morph.Optative|morph.VerbalNoun) {
			return false
		}
	}
	return true
}
