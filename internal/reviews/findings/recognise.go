package findings

import (
	"cmp"
	"maps"
	"slices"
)

// guess is a complaint's likely classes, each with its chance.
type guess struct {
	*phrase
	classes []likely
}

type likely struct {
	class  int32
	chance float32
}

// recognise gives the complaints to the catalogue's issues.
func (c Catalogue) recognise(f *file) (groups []*group) {
	if len(c.Weights) == 0 {
		return nil
	}
	guesses := f.guesses
	f.guesses = nil
	priors := c.priors(guesses)
	byIssue := make([]group, len(c.Issues))
	for _, g := range guesses {
		best, chance := g.best(priors)
		if best.class == VagueClass || best.class >= FirstIssue && len(c.Issues[best.class-FirstIssue].Names) == 0 {
			g.isVague = g.isVague || chance > Chosen.Vague
		} else if best.class >= FirstIssue && chance >= Chosen.Sure && best.chance >= Chosen.Possible {
			g.chance = best.chance
			byIssue[best.class-FirstIssue].add(g.phrase)
		}
	}
	groups = f.splitByThing(byIssue)
	for i, issue := range c.Issues {
		if g := &byIssue[i]; f.confirm(g, issue) {
			groups = append(groups, g)
		}
	}
	return groups
}

// splitByThing takes a finding out of the broad issues for each thing that is often their subject, and is seldom named elsewhere.
func (f *file) splitByThing(byIssue []group) (parts []*group) {
	const usual, shareOfThing = 4, 3 // in a hundred of its lessons; one in so many
	about := map[int32][]*phrase{}
	for i, issue := range f.catalogue.Issues {
		for n := 0; issue.IsBroad && n < len(byIssue[i].members); n++ {
			p := byIssue[i].members[n]
			for _, t := range p.terms {
				if term := &f.terms[t]; term.isNoun() && !term.isVague && issue.Terms[term.text] < usual {
					about[t] = append(about[t], p)
				}
			}
		}
	}
	for _, t := range slices.SortedStableFunc(maps.Keys(about), func(a, b int32) int { return cmp.Or(len(about[b])-len(about[a]), int(a-b)) }) {
		members := f.withoutStrays(slices.DeleteFunc(about[t], func(p *phrase) bool { return p.group.Origin == Discovered }))
		if members != nil && clausesIn(members) >= f.terms[t].clauses/shareOfThing {
			parts = append(parts, &group{Finding: Finding{Kind: Complaint, Origin: Discovered}})
			parts[len(parts)-1].add(members...)
		}
	}
	return parts
}

// confirm checks an issue's complaints against each other and against its lessons. It reports whether they are a finding.
func (f *file) confirm(g *group, issue Issue) bool {
	g.prune()
	members, centre := g.members, f.profileOf(g.members)
	g.disband()
	var chance, likeness float32 // on average
	for _, p := range members {
		chance, likeness = chance+p.chance/float32(len(members)), likeness+f.likeness(p, centre)/float32(len(members))
	}
	// The better an issue is known, the more is asked of each complaint.
	least := Chosen.Belongs * float32((chance+likeness)*min(1, chance+likeness))
	members = slices.DeleteFunc(members, func(p *phrase) bool { return p.chance+f.likeness(p, centre) < least })
	if clausesIn(members) < f.fewest {
		return false
	}
	if g.Finding = issue.finding(); f.agreement(members, issue)+chance/2 < Chosen.Agreement {
		// The classifier has only found the nearest issue to something that the catalogue lacks.
		g.Finding, members = Finding{Kind: issue.Kind, Origin: Discovered}, f.withoutStrays(members)
	}
	g.add(members...)
	return members != nil
}

func (issue Issue) finding() Finding {
	return Finding{ID: issue.Code, Names: issue.Names, Kind: issue.Kind, Origin: FromCatalogue}
}

// classifier judges each complaint by itself, and reuses its buffers.
type classifier struct {
	weights  map[Feature][]Weight
	features []Feature
	chances  []float32
	classes  []likely
}

func newClassifier(c Catalogue) *classifier {
	return &classifier{weights: c.Weights, chances: make([]float32, FirstIssue+len(c.Issues))}
}

func (c *classifier) guess(p *phrase, words []Word) guess {
	const negligible = 0.01
	clear(c.chances)
	c.features, c.classes = AppendFeatures(c.features[:0], p.Topic, words), c.classes[:0]
	scale := Scale(len(c.features)) / 10
	for i, feature := range c.features {
		share := scale
		if i == 0 {
			share *= Chosen.Topic
		}
		for _, w := range c.weights[feature] {
			c.chances[w.Class] += float32(float32(w.Tenths) * share)
		}
	}
	Softmax(c.chances)
	for class, chance := range c.chances {
		if chance > negligible {
			c.classes = append(c.classes, likely{int32(class), chance})
		}
	}
	return guess{p, slices.Clone(c.classes)}
}

// best returns the likeliest class under some priors, and its chance under them.
func (g guess) best(priors []float32) (best likely, chance float32) {
	total := float32(0.02) // for the classes that were left out
	for _, class := range g.classes {
		odds := float32(class.chance * priors[class.class])
		if total += odds; odds > chance {
			best, chance = class, odds
		}
	}
	return best, chance / total
}

// priors say how much likelier each class is in this file than in the lessons. An issue gains from its own
// clear cases, and from those of the other issues of its trade.
func (c Catalogue) priors(guesses []guess) []float32 {
	const rounds, absent, most = 3, 0.2, 3
	priors := slices.Repeat([]float32{1}, FirstIssue+len(c.Issues))
	for range rounds {
		counts, total := make([]float32, len(priors)), float32(10)
		for _, g := range guesses {
			if best, chance := g.best(priors); best.class >= FirstIssue {
				count := float32(float32(chance*best.chance) * float32(g.count))
				counts[best.class], total = counts[best.class]+count, total+count
			}
		}
		// Only an issue of one trade tells which the file is of.
		trades := map[string]float32{}
		for i, issue := range c.Issues {
			if len(issue.Trades) == 1 {
				trades[issue.Trades[0]] += counts[FirstIssue+i]
			}
		}
		for i, issue := range c.Issues {
			own, others := counts[FirstIssue+i], float32(0)
			for _, trade := range issue.Trades {
				others = max(others, trades[trade])
			}
			if len(issue.Trades) == 1 {
				others -= own
			}
			prior := min(most, sqrt(absent+4*own/total/Chosen.Common))
			if fit := (others + 1) / float32(total*Chosen.Trade); len(issue.Trades) > 0 && fit < 1 {
				prior *= float32(fit * fit)
			}
			priors[FirstIssue+i] = prior
		}
	}
	return priors
}

// agreement is the cosine between the terms of some complaints and those of an issue in its lessons.
func (f *file) agreement(members []*phrase, issue Issue) float32 {
	var products, here, there int
	counts := map[int32]int{}
	for _, p := range members {
		for _, t := range p.terms {
			counts[t] += int(p.count)
		}
	}
	for t, count := range counts {
		if !f.terms[t].isVague {
			products, here = products+count*issue.Terms[f.terms[t].text], here+count*count
		}
	}
	for _, share := range issue.Terms {
		there += share * share
	}
	return float32(products) / sqrt(float32(here+1)*float32(there+1))
}
