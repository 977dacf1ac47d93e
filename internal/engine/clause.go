package engine

import "github.com/duygu-lexicon/duygu/internal/engine/reading"

// clauseEnds reports whether a clause ends between units i and i+1. It adds the rules' words to what the reader knows.
func (s *scorer) clauseEnds(i int) bool {
	u, next := &s.units[i], &s.units[i+1]
	const links = but | newClause
	return reading.EndsClause(u.marks, next.marks) || next.roles&(links|wish) != 0 || u.roles&(links|negatesBack|despite|reported) != 0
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
