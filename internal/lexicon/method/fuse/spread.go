package fuse

import (
	"math"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/project"
)

// link says that a term's score is about factor times another's.
type link struct {
	to               int32
	factor, strength float32
}

const (
	spreadingRounds = 3
	// The greatest weight that neighbours can have.
	graphTrust      = 1.5
	derivationTrust = 2.5
	// unscoredConfidence is the confidence with which a neighbour that has no score votes for 0.
	unscoredConfidence = 0.2
	// minPolar is the score from which a neighbour adds to the weight of the vote.
	minPolar = 0.1
)

// spread lets each term's neighbours vote on it, by the strength of the link and their own confidence.
func spread(kind string, links [][]link, beliefs []belief, trust float64) ballot {
	b := ballot{kind, make([]vote, len(beliefs))}
	for id, neighbours := range links {
		var sum, weight, polar float64
		for _, l := range neighbours {
			neighbour := beliefs[l.to]
			influence := float64(float64(l.strength) * max(neighbour.confidence, unscoredConfidence))
			sum += float64(influence * neighbour.score * float64(l.factor))
			weight += influence
			if math.Abs(neighbour.score) >= minPolar {
				polar += influence
			}
		}
		if polar > 0 {
			b.votes[id] = vote{sum / weight, trust * saturate(polar)}
		}
	}
	return b
}

func join(links [][]link, a, b int32, factor, forth, back float32) {
	links[a] = append(links[a], link{b, factor, forth})
	links[b] = append(links[b], link{a, factor, back})
}

// linkSynonyms joins the words of the graphs, and the first equivalents of each English word.
func (n *Network) linkSynonyms(graphs []lexical.Graph) {
	n.synonyms = make([][]link, len(n.terms))
	for _, g := range graphs {
		for _, e := range g.Edges {
			factor := float32(1)
			if e.Antonym {
				factor = -1
			}
			// A dictionary explains a word by a commoner one, so the edge tells more about where it starts.
			join(n.synonyms, n.ids[e.From], n.ids[e.To], factor, 1, 0.4)
		}
	}
	const equivalents = 6
	for _, t := range n.translations {
		terms := t.terms[:min(len(t.terms), equivalents)]
		for i, a := range terms {
			for _, b := range terms[:i] {
				strength := min(a.strength, 1) * min(b.strength, 1) / 2
				join(n.synonyms, a.to, b.to, 1, strength, strength)
			}
		}
	}
}

// membersOf returns the terms of each meaning, with the meaning's share of their uses as their strength.
func (n *Network) membersOf(thesaurus lexical.Thesaurus) [][]link {
	members := make([][]link, len(thesaurus.Meanings))
	for i, meaning := range thesaurus.Meanings {
		for _, word := range meaning.Words {
			members[i] = append(members[i], link{to: n.ids[word.Term], strength: float32(thesaurus.Share(word.Term, i))})
		}
	}
	return members
}

// linkMeanings joins the words of a meaning to each other and to their antonyms, as strongly as both are used in that meaning.
func (n *Network) linkMeanings(thesaurus lexical.Thesaurus, members [][]link) {
	pull := func(from, to []link, factor float32) {
		for _, a := range from {
			for _, b := range to {
				if a.to != b.to {
					n.synonyms[a.to] = append(n.synonyms[a.to], link{b.to, factor, meaningStrength * a.strength * b.strength})
				}
			}
		}
	}
	for i, meaning := range thesaurus.Meanings {
		pull(members[i], members[i], 1)
		for _, antonym := range meaning.Antonyms {
			pull(members[i], members[antonym], -1)
		}
	}
}

// meaningStrength is that of the link between two words that have only the one meaning.
const meaningStrength = 2

// linkDerivations joins each term to its base, by the first derivation that finds one.
func (n *Network) linkDerivations(derivations []project.Derivation) {
	const shortestBase = 3
	n.relatives, n.bases = make([][]link, len(n.terms)), make([]int32, len(n.terms))
	for id, term := range n.terms {
		n.bases[id] = -1
		for _, d := range derivations {
			body, ok := strings.CutSuffix(term, d.Ending)
			if !ok {
				continue
			}
			body = strings.TrimSpace(body + d.Base)
			if base, ok := n.ids[body]; ok && len([]rune(body)) >= shortestBase && int(base) != id {
				n.bases[id] = base
				join(n.relatives, int32(id), base, float32(d.Factor), 1, 0.25)
				break
			}
		}
	}
}
