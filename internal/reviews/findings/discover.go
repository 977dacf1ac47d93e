package findings

import (
	"cmp"
	"maps"
	"slices"
)

// key is a pair of terms, or one term twice.
type key [2]int32

func (p *phrase) keys(yield func(key) bool) {
	const reach = 3
	for i, t := range p.terms {
		for _, before := range p.terms[max(0, i-reach) : i+1] {
			if !yield(key{min(before, t), max(before, t)}) {
				return
			}
		}
	}
}

// seed is some phrases that share a key.
type seed struct {
	key     key
	members []*phrase
	merit   float32
}

// discover adds groups for what the catalogue lacks, merges twins, and gives each group the free phrases near it.
func (f *file) discover(kind Kind, groups []*group) []*group {
	const mostSeeds = 150
	ofKind := slices.DeleteFunc(slices.Clone(groups), func(g *group) bool { return g.Kind != kind })
	for _, g := range ofKind {
		g.centre = f.profileOf(g.members)
	}
	for seeds, grown := f.seeds(kind), 0; len(seeds) > 0 && grown < mostSeeds; seeds = seeds[1:] {
		s := seeds[0]
		members := slices.DeleteFunc(slices.Clone(s.members), func(p *phrase) bool { return p.isTaken })
		// A key that has lost most of its phrases to others was another way to say those.
		if 2*clausesIn(members) < clausesIn(s.members) {
			continue
		}
		if members = f.withoutStrays(members); members == nil {
			continue
		}
		centre := f.profileOf(members)
		twin := twinOf(centre, ofKind)
		if grown++; twin == nil {
			twin = &group{Finding: Finding{Kind: kind, Origin: Discovered}, centre: centre}
			groups, ofKind = append(groups, twin), append(ofKind, twin)
		}
		for _, p := range members {
			if p.isTaken = true; p.group != twin {
				twin.add(p)
			}
		}
	}
	for _, g := range ofKind {
		g.prune()
	}
	f.gatherNear(ofKind, f.free(kind))
	return groups
}

// gatherNear gives each phrase to the group that it is most like, if it is near enough.
func (f *file) gatherNear(groups []*group, phrases []*phrase) {
	type part struct {
		group int
		value float32
	}
	byTerm := make([][]part, len(f.terms))
	for i, g := range groups {
		for _, t := range g.centre.terms {
			byTerm[t] = append(byTerm[t], part{i, float32(g.centre.sums[t]*f.terms[t].weight) / g.centre.length})
		}
	}
	sums := make([]float32, len(groups)+1)
	for _, p := range phrases {
		clear(sums)
		for _, t := range p.terms {
			for _, x := range byTerm[t] {
				sums[x.group] += x.value
			}
		}
		if most := slices.Max(sums); most > Chosen.Near*p.length {
			groups[slices.Index(sums, most)].add(p)
		}
	}
}

// twinOf returns the group that is most like a profile, if it is like enough.
func twinOf(centre profile, groups []*group) (twin *group) {
	least := Chosen.Twin
	for _, g := range groups {
		if cosine := centre.cosine(g.centre); cosine > least {
			twin, least = g, cosine
		}
	}
	return twin
}

// mayTake reports whether a key is specific enough for a phrase. Only a term that the classifier never saw overrules it.
func (f *file) mayTake(k key, p *phrase) bool {
	switch a, b := &f.terms[k[0]], &f.terms[k[1]]; {
	case min(a.clauses, b.clauses) < f.fewest:
		return false
	case a == b:
		return a.standsAlone && (a.isNew && p.Kind == Complaint || p.group == nil && !p.isVague)
	case a.isVague && b.isVague, a.isLight && !b.standsAlone, b.isLight && !a.standsAlone:
		return false
	default:
		return p.group == nil && !p.isVague
	}
}

// keyed returns the phrases of a kind by each key that may take enough of them.
func (f *file) keyed(kind Kind) map[key][]*phrase {
	members := map[key][]*phrase{}
	for _, p := range f.phrases {
		if p.Kind != kind {
			continue
		}
		for k := range p.keys {
			if f.mayTake(k, p) {
				members[k] = append(members[k], p)
			}
		}
	}
	maps.DeleteFunc(members, func(_ key, phrases []*phrase) bool { return clausesIn(phrases) < f.fewest })
	return members
}

// seeds returns the keys that may each mark a finding, the best first.
func (f *file) seeds(kind Kind) (seeds []seed) {
	// A pair that has a verb or an adjective says most.
	const nounMerit, singleMerit = 0.6, 0.7
	members, everywhere, isUsed := f.keyed(kind), map[key]int{}, make([]bool, len(f.terms))
	for k := range members {
		isUsed[k[0]], isUsed[k[1]] = true, true
	}
	for _, p := range f.phrases {
		for k := range p.keys {
			if isUsed[k[0]] && isUsed[k[1]] && members[k] != nil {
				everywhere[k] += int(p.count)
			}
		}
	}
	for k, phrases := range members {
		count := clausesIn(phrases)
		// A key that is as common in the other kinds and findings only says what the file is about. Most nouns do.
		purity, least := float32(count)/float32(everywhere[k]), Chosen.Purity
		_, ofTopic := commonest(phrases, topicOf)
		focus := float32(ofTopic) / float32(count)
		merit := float32(count) * purity * focus
		if f.terms[k[0]].isNoun() && f.terms[k[1]].isNoun() {
			merit, least = merit*nounMerit, Chosen.NounPurity
		}
		if k[0] == k[1] {
			merit *= singleMerit
		}
		if purity >= least && focus >= Chosen.Focus {
			seeds = append(seeds, seed{k, phrases, merit})
		}
	}
	slices.SortStableFunc(seeds, func(a, b seed) int { return cmp.Or(cmp.Compare(b.merit, a.merit), slices.Compare(a.key[:], b.key[:])) })
	return seeds
}
