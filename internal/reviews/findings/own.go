package findings

import (
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
)

// applyOwn gives the analyst the last word. It comes last, so that a line changes no finding that it does not touch.
func (f *file) applyOwn(model *engine.Model, list []Own, groups []*group) []*group {
	issues := f.catalogue.Issues
	owned, examples := make([]*group, len(list)), make([][]string, len(list))
	for i, own := range list {
		owned[i], examples[i] = &group{Finding: Finding{ID: own.Name, Kind: Complaint, Origin: FromOwn}}, own.Examples
		// A line takes the place of a finding of its own name.
		for _, name := range append([]string{own.Name}, own.Merges...) {
			at := slices.IndexFunc(groups, func(g *group) bool { return g.isCalled(name) })
			if at >= 0 {
				owned[i].take(groups[at].members)
				groups[at].members = nil
			} else if (name != own.Name || own.Hidden) && !slices.ContainsFunc(issues, func(issue Issue) bool { return issue.finding().isCalled(name) }) {
				// What was discovered in another month is named in customers' words, and can be found again by those.
				examples[i] = append(slices.Clip(examples[i]), name)
			}
		}
	}
	for i, like := range f.matchAll(model, examples) {
		owned[i].take(f.widen(like))
	}
	groups = append(groups, owned...)
	for _, g := range groups {
		g.prune()
	}
	for i, g := range owned {
		if len(g.members) > 0 {
			g.Kind, _ = commonest(g.members, kindOf)
			f.describe(g)
		}
		if list[i].Hidden {
			groups = slices.DeleteFunc(groups, func(other *group) bool { return other == g })
		}
	}
	return groups
}

func (f Finding) isCalled(name string) bool {
	for _, own := range f.Names {
		if strings.EqualFold(own, name) {
			return true
		}
	}
	return strings.EqualFold(f.ID, name) || f.PublicID != "" && strings.EqualFold(f.PublicID, name)
}

// take adds the phrases that no line of the analyst's has yet.
func (g *group) take(phrases []*phrase) {
	for _, p := range phrases {
		if p.group == nil || p.group.Origin != FromOwn {
			g.add(p)
		}
	}
}

// matchAll returns the phrases that match each list of examples, and are on its side.
func (f *file) matchAll(model *engine.Model, examples [][]string) [][]*phrase {
	m, like, isPraise := f.newMatcher(examples, false), make([][]*phrase, len(examples)), make([]bool, len(examples))
	for i, texts := range examples {
		isPraise[i] = model.Classify(strings.Join(texts, ". ")).Label == engine.Positive
	}
	for _, p := range f.phrases {
		if i := m.match(p, func(i int) bool { return isPraise[i] == (p.Kind == Praise) }); i >= 0 {
			like[i] = append(like[i], p)
		}
	}
	return like
}

// widen returns some phrases with the others like them, and the rest of any group that they half fill.
func (f *file) widen(like []*phrase) (all []*phrase) {
	kind, _ := commonest(like, kindOf)
	centre, filled := f.profileOf(like), map[*group]int{}
	for _, p := range f.phrases {
		if p.Kind == kind && f.likeness(p, centre) > Chosen.Near {
			all = append(all, p)
		}
	}
	counted := map[*phrase]bool{}
	all = append(all, like...)
	for _, p := range all {
		if g := p.group; g != nil && !counted[p] {
			counted[p], filled[g] = true, filled[g]+1
			if filled[g] == len(g.members)/2+1 {
				all = append(all, g.members...)
			}
		}
	}
	return all
}
