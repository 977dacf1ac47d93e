package engine

import "github.com/duygu-lexicon/duygu/internal/engine/morph"

// contrastReach is how many units on each side of a "but" it weighs against each other.
const contrastReach = 12

// contrast shifts weight from what a writer concedes to what they go on to say.
func (s *scorer) contrast() {
	previousBut := -len(s.units)
	for _, i := range s.cues {
		switch u := &s.units[i]; {
		case u.roles&(but|despite|although|concessive) == 0:
		case s.plays(i, but):
			// Two of them share the words between.
			s.shift(max(i-contrastReach, (previousBut+i+1)/2, 0), i, i, beforeBut)
			previousBut = i
			s.shift(i+1, min(i+1+contrastReach, len(s.units)), i, afterBut)
		case s.plays(i, although):
			s.shift(i+1, s.clauseEnd(i), i, conceded)
		case s.plays(i, despite), s.plays(i, concessive) && i > 0 && s.units[i-1].marks.Has(morph.Conditional):
			s.shift(s.clauseStart(max(i-1, 0)), i, i, conceded)
		}
	}
}

func (s *scorer) shift(from, to, cue int, how setting) {
	for i := from; i < to && s.settings.has[how]; i++ {
		s.units[i].scale(contrastFactor, s.settings.weight[how], cue)
	}
}
