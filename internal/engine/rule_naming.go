package engine

import "github.com/duygu-lexicon/duygu/internal/engine/morph"

// namingReach is how many units after a noun the opinion of it may stand.
const namingReach = 3

// naming silences a noun that only names what another word judges: temizlik berbat, kötü koku.
// Alone or denied, it is the opinion: kalite yok.
func (s *scorer) naming() {
	for _, i := range s.cues {
		u := &s.units[i]
		if u.roles&namesQuality == 0 {
			continue
		}
		u.roles &^= namesQuality // To the other rules, a word with a role is a function word.
		if judge := s.judgeOf(i); judge >= 0 && u.target == 0 && !u.marks.Has(morph.With|morph.Without|morph.Copula|morph.Negated) {
			u.target, u.isOpinion, u.spent = uint16(judge)+1, false, true
		}
	}
}

// judgeOf returns the opinion that stands before unit i as its adjective, or after it in its clause, or -1.
func (s *scorer) judgeOf(i int) int {
	judges := func(j int) bool { return s.units[j].isOpinion && s.units[j].roles&namesQuality == 0 }
	for j := i + 1; j < len(s.units) && j <= i+namingReach && !s.clauseEnds(j-1); j++ {
		if judges(j) {
			return j
		}
	}
	before := i - 1
	if s.plays(before, numeral) {
		before--
	}
	if before >= 0 && judges(before) && s.isBareAdjective(before) && !s.clauseEnds(before) {
		return before
	}
	return -1
}
