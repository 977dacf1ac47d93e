package engine

// observer is told of each contribution. Explaining and learning watch the very code that scores.
type observer interface {
	term(s *scorer, u *unit)
	pair(s *scorer, first, next *unit)
	rating(s *scorer, first, last int, contribution Weight)
	sentence(s *scorer)
}

// report tells the observer of a sentence's terms and pairs, those without a weight too.
func (s *scorer) report() {
	for i := range s.units {
		u := &s.units[i]
		s.observer.term(s, u)
		if i > 0 && u.term != unknown && s.units[i-1].term != unknown && isPair(&s.units[i-1], u) {
			s.observer.pair(s, &s.units[i-1], u)
		}
	}
	s.observer.sentence(s)
}
