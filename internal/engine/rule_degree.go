package engine

// emphasisReach is how many units ahead an emphatic word looks: hiç de güzel değil.
const emphasisReach = 3

// degree lets intensifiers and downtoners scale the opinion that follows them, and adds up the hedges.
func (s *scorer) degree() {
	for _, i := range s.cues {
		u := &s.units[i]
		if u.roles&hedge != 0 && u.form&Not == 0 {
			s.sentence.Hedge += s.details[u.term].hedge
		}
		if u.roles&(intensifier|emphasis|polarIntensifier) == 0 || !s.plays(i, u.roles) {
			continue
		}
		target := s.modified(i)
		if target == nil {
			continue
		}
		weight := s.details[u.term].cueWeight
		switch {
		case u.roles&polarIntensifier != 0:
			// Korkunç güzel is praise.
			u.spent = true
		case u.roles&emphasis == 0 && target.form&Not != 0 && weight > One:
			// Çok iyi değil is milder than iyi değil.
			weight = One * One / weight
		}
		if !target.isScaled(degreeFactor) {
			target.scale(degreeFactor, weight, i)
		}
	}
}

// modified returns the opinion that the degree word at i applies to, or nil.
func (s *scorer) modified(i int) *unit {
	reach := 1
	if s.units[i].roles&emphasis != 0 {
		reach = emphasisReach
	}
	for j := i + 1; j < len(s.units) && j <= i+reach && !s.clauseEnds(j-1); j++ {
		switch u := &s.units[j]; {
		case s.plays(j, intensifier|comparative):
			reach = min(reach+1, maxClause)
		case u.isOpinion && !u.spent:
			return u
		}
	}
	return nil
}
