package opinion

import "github.com/duygu-lexicon/duygu/internal/engine/morph"

// The most words that a clause takes in before and after its cue and target, where nothing ends it sooner.
const reachBack, reachAhead = 8, 6

// findClauses gives each cue the words around it. Where the writer left out the punctuation,
// a clause ends where the next cue's words begin.
func (f *Finder) findClauses(s *Sentence) {
	for i := range s.cues {
		s.cues[i].clause = s.core(i)
	}
	free := 0
	for i := range s.cues {
		c := &s.cues[i]
		next := len(s.Words)
		if i+1 < len(s.cues) {
			next = s.cues[i+1].clause.First
		}
		c.clause = Range{s.clauseStart(c.clause.First, free), s.clauseEnd(c.clause.Last, next)}
		if c.clause.First < c.extent.First && f.lemmas[s.Words[c.clause.First].Lemma].isClitic {
			c.clause.First++
		}
		free = c.clause.Last + 1
	}
}

// core is a cue with its target, unless another cue stands between them, as when a subject is carried over.
func (s *Sentence) core(i int) Range {
	c := &s.cues[i]
	core := c.extent
	if c.head == NoWord {
		return core
	}
	if i == 0 || c.target.First > s.cues[i-1].extent.Last {
		core.First = min(core.First, c.target.First)
	}
	if i+1 == len(s.cues) || c.target.Last < s.cues[i+1].First {
		core.Last = max(core.Last, c.target.Last)
	}
	return core
}

func (s *Sentence) clauseStart(word, limit int) int {
	first := word
	for first > max(limit, word-reachBack) && s.tags[first-1].clause == s.tags[word].clause {
		first--
	}
	if first < word && s.tags[first].part == and {
		first++
	}
	return first
}

// clauseEnd returns the last word of the clause that goes on from a word, before the next cue's words.
func (s *Sentence) clauseEnd(word, next int) int {
	last := word
	for last+1 < next && last-word < reachAhead && s.tags[last+1].clause == s.tags[word].clause {
		last++
	}
	// With no end in sight, the words that follow more likely lead up to something else.
	if s.tags[last+1].clause == s.tags[word].clause && last+1 < len(s.Words) {
		return word
	}
	return last
}

// isPredicate reports a cue that its clause ends on, give or take a word, or an adjective just after its subject.
// A noun phrase that stands for a clause counts too: hızlı kargo.
func (s *Sentence) isPredicate(c *cue) bool {
	const nearSubject = 3
	last := c.extent.Last
	t, marks := &s.tags[last], s.Words[last].Marks
	switch {
	case c.head > last:
		return s.tags[c.head].ending.isNominative() && s.endsClause(c.head)
	case t.part.isThing() && c.extent.First == last:
		// A word that also names a thing needs a verb: koku vardı, but not tam bir kış kokusu.
		return !s.endsClause(last) && s.endsClause(last+1)
	case t.part == converb, marks.Has(morph.Participle|morph.VerbalNoun) && !marks.Has(morph.Finite|morph.Copula):
		return false
	}
	followsSubject := t.part == adjective && c.head != NoWord && c.head < last && last-c.head <= nearSubject
	return followsSubject || s.endsClause(last) || s.endsClause(last+1)
}

func (s *Sentence) endsClause(word int) bool {
	return word+1 >= len(s.Words) || s.tags[word+1].clause != s.tags[word].clause
}
