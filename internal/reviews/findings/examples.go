package findings

import "slices"

// matcher finds the example that a phrase has most of.
type matcher struct {
	*file
	// byTerm has the examples that have each term.
	byTerm map[int32][]*example
}

type example struct {
	of    int
	terms []int32
}

func (f *file) newMatcher(lists [][]string, skipVague bool) matcher {
	m := matcher{f, map[int32][]*example{}}
	for i, texts := range lists {
		for _, text := range texts {
			e := &example{i, f.termsOf(f.Read(text))}
			if specific := slices.DeleteFunc(slices.Clone(e.terms), func(t int32) bool { return f.terms[t].isVague }); skipVague && len(specific) > 0 {
				e.terms = specific
			}
			for _, t := range e.terms {
				m.byTerm[t] = append(m.byTerm[t], e)
			}
		}
	}
	return m
}

// match returns the list whose example a phrase shares most with, among those allowed and nearly whole in it, or -1.
func (m matcher) match(p *phrase, allowed func(list int) bool) int {
	best, most := -1, float32(0)
	for _, t := range p.terms {
		for _, e := range m.byTerm[t] {
			var shared, all float32
			for _, t := range e.terms {
				if all += m.terms[t].weight; slices.Contains(p.terms, t) {
					shared += m.terms[t].weight
				}
			}
			if merit := shared * shared / all; shared >= all*Chosen.Cover && merit > most && allowed(e.of) {
				best, most = e.of, merit
			}
		}
	}
	return best
}

// matchIssues gives the phrases of a kind to the issues that have examples.
func (f *file) matchIssues(issues []Issue, kind Kind) (groups []*group) {
	issues = slices.DeleteFunc(slices.Clone(issues), func(issue Issue) bool { return issue.Kind != kind || issue.Examples == nil })
	var lists [][]string
	for _, issue := range issues {
		lists, groups = append(lists, issue.Examples), append(groups, &group{Finding: issue.finding()})
	}
	m := f.newMatcher(lists, true)
	for _, p := range f.free(kind) {
		if i := m.match(p, func(i int) bool { return len(issues[i].Topics) == 0 || slices.Contains(issues[i].Topics, p.Topic) }); i >= 0 && len(issues[i].Names) == 0 {
			p.isVague = true
		} else if i >= 0 {
			groups[i].add(p)
		}
	}
	return slices.DeleteFunc(groups, func(g *group) bool { return g.members == nil })
}
