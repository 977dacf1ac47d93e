package engine

// telling is how much of a contribution counts as an opinion. A topic word sways the score but is no reason
// for a label, and negated it is only suggestive.
type telling uint8

const (
	suggestive telling = 1
	outright   telling = 4
)

func (t *term) telling(form Form) telling { return telling(t.opinions>>(form%formCount)&1) * outright }

// countTerms works out each unit's contribution, and adds it to the evidence.
func (s *scorer) countTerms() {
	var sum tally
	units := s.units
	for i := range units {
		u := &units[i]
		if u.inflects || u.spent {
			u.value = s.unscaled(u, nil)
			u.telling = max(u.telling, s.terms[u.term].telling(u.form), telling(u.form&Not)*suggestive)
		}
		if u.scaled != 0 {
			u.value = u.apply(u.value)
		}
		sum = sum.with(u.value, u.telling)
	}
	s.evidence.add(sum)
}

// countPairs adds the contribution of each pair of neighbours.
func (s *scorer) countPairs() {
	var sum tally
	for _, i := range s.likelyPairs() {
		if first, next := &s.units[i-1], &s.units[i]; isPair(first, next) {
			_, value := s.pair(first, next)
			sum = sum.with(value, min(first.telling|next.telling, suggestive))
		}
	}
	s.evidence.add(sum)
}

// likelyPairs returns the places of the units that may end a pair.
func (s *scorer) likelyPairs() []uint16 {
	units, pairs, count := s.units, &s.pairs, uint(0)
	key := halfOfPair(units[0].term, units[0].form)
	for i := 1; i < len(units); i++ {
		key = key<<32 | halfOfPair(units[i].term, units[i].form)
		s.likely[count%maxUnits] = uint16(i)
		count += pairs.Chance(key)
	}
	return s.likely[:count]
}

// isPair leaves out the parts of a rating, which is scored as a whole.
func isPair(first, next *unit) bool {
	return !next.marks.Has(afterComma) && (first.roles|next.roles)&(outOf|scaleFirst) == 0
}

// pair returns the weight of two neighbours, and their contribution.
func (s *scorer) pair(first, next *unit) (weight, value Weight) {
	weight = Weight(s.pairs.Get(pairKey(first.term, first.form, next.term, next.form)))
	if (first.scaled|next.scaled)&^(1<<degreeFactor) == 0 {
		return weight, weight
	}
	return weight, new(scaling).ofPair(first, next).apply(weight)
}

// tally is Evidence in the making, small enough for a loop to keep in registers.
// Its highest and lowest are still multiplied by their telling.
type tally struct{ total, praise, highest, lowest Weight }

func (t tally) with(value Weight, how telling) tally {
	opinion := value * Weight(how)
	return tally{t.total + value, t.praise + max(value, 0), max(t.highest, opinion), min(t.lowest, opinion)}
}

func (e *Evidence) add(t tally) {
	e.Praise, e.Complaint = e.Praise+t.praise, e.Complaint+t.praise-t.total
	e.Best, e.Worst = max(e.Best, t.highest/Weight(outright)), max(e.Worst, -t.lowest/Weight(outright))
}
