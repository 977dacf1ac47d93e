package engine

import "github.com/duygu-lexicon/duygu/internal/engine/reading"

// countTerms works out each unit's contribution, and adds it to the sentence's evidence.
func (s *scorer) countTerms() {
	s.lemmaless, s.unknownWords = 0, 0
	units, terms := s.units, s.terms
	for i := range units {
		u := &units[i]
		switch {
		case u.term == unknown:
			s.weighUnknown(u)
		case u.spent:
			u.value = 0
			continue
		case u.inflects || u.scaled != 0:
			s.revalue(u)
		}
		if u.target == 0 {
			s.sentence.Hedge += Weight(terms[u.term].label[u.form&Not].hedge)
		}
		if isReason(u.value, u.isOpinion) {
			s.addReason(u.value, u.isOpinion, u.term)
		} else {
			s.sentence.addWording(u.value)
		}
	}
}

// revalue applies a unit's form, and the rules' factors, to its term's weight.
func (s *scorer) revalue(u *unit) {
	if u.inflects {
		u.value = s.inflected(u, nil)
		u.isOpinion = u.isOpinion || u.target == 0 && s.terms[u.term].opinions.has(u.form)
	}
	if u.scaled != 0 {
		u.value = u.apply(u.value)
	}
}

// weighUnknown weighs a word that has no lemma by its first letters. A name, a number or a sign weighs nothing.
func (s *scorer) weighUnknown(u *unit) {
	u.value, s.lemmaless = 0, s.lemmaless+1
	if prefix, isWord := s.prefixOf(u); isWord {
		u.value = Weight(s.prefixes.Get(uint64(prefix)))
		s.unknownWords++
	}
}

// prefixOf returns 0 and false for a name, a number or a sign.
func (s *scorer) prefixOf(u *unit) (_ reading.Affix, isWord bool) {
	if token := s.tokens[u.first]; token.IsUnknownWord(s.text) {
		return reading.PrefixOf(token.Spelling(s.text)), true
	}
	return 0, false
}

// countPairs adds the contribution of each pair of neighbours.
func (s *scorer) countPairs() {
	if s.pairs.IsEmpty() {
		return
	}
	for _, i := range s.pairCandidates() {
		first, next := &s.units[i-1], &s.units[i]
		if !isPair(first, next) {
			continue
		}
		if _, value := s.pair(first, next); isReason(value, false) && standsAlone(first, next) {
			s.addReason(value, false, next.term)
		} else {
			s.sentence.addWording(value)
		}
	}
}

// standsAlone reports a pair that may be a reason. One that holds an opinion word would only repeat it.
func standsAlone(first, next *unit) bool { return !first.isOpinion && !next.isOpinion }

// isPair leaves out the words that a rule has used up or put in doubt, and the parts of a rating, which is scored as a whole.
func isPair(first, next *unit) bool {
	isFree := func(u *unit) bool { return !u.spent && !u.isScaled(irrealisFactor) }
	return isFree(first) && isFree(next) && !next.marks.Has(reading.AfterComma) && (first.roles|next.roles)&(outOf|scaleFirst) == 0
}

// pair returns the weight of two neighbours, and their contribution.
func (s *scorer) pair(first, next *unit) (weight, value Weight) {
	weight = Weight(s.pairs.Get(pairKey(first.term, first.form, next.term, next.form)))
	if !next.isScaled(contrastFactor) {
		return weight, weight
	}
	return weight, next.ofPair().apply(weight)
}
