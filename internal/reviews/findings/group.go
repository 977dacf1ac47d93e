package findings

import "slices"

// group is a finding in the making.
type group struct {
	Finding
	members []*phrase
	centre  profile
	reviews int
}

func (g *group) add(members ...*phrase) {
	for _, p := range members {
		p.group, g.members = g, append(g.members, p)
	}
}

// prune forgets the members that another group has taken.
func (g *group) prune() {
	g.members = slices.DeleteFunc(g.members, func(p *phrase) bool { return p.group != g })
}

func (g *group) disband() {
	for _, p := range g.members {
		p.group = nil
	}
	g.members = nil
}

// dropSmall counts the groups' reviews, and leaves out those that have too few, unless they are the analyst's.
func (f *file) dropSmall(groups []*group) []*group {
	var places []place
	return slices.DeleteFunc(groups, func(g *group) bool {
		places = places[:0]
		for _, p := range g.members {
			places = append(places, f.placesOf(p)...)
		}
		g.reviews = countReviews(places)
		return g.reviews < f.fewest && g.Origin != FromOwn
	})
}

func clausesIn(phrases []*phrase) (count int) {
	for _, p := range phrases {
		count += int(p.count)
	}
	return count
}

// commonest returns the value that most of some phrases' clauses have, and their number.
func commonest[T ~string](phrases []*phrase, of func(*phrase) T) (best T, most int) {
	counts := map[T]int{}
	for _, p := range phrases {
		if counts[of(p)] += int(p.count); counts[of(p)] > most {
			best, most = of(p), counts[of(p)]
		}
	}
	return best, most
}

func topicOf(p *phrase) string { return p.Topic }
func kindOf(p *phrase) Kind    { return p.Kind }
