package fuse

import (
	"cmp"
	"math"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

const hundredth = engine.One / 100

func hundredths(x float64) engine.Weight { return engine.Weight(math.Round(x*100)) * hundredth }

// evidenceFor rounds the votes on a term as a reader will see them. The score is then taken from
// the rounded figures, so that they give it exactly.
func evidenceFor(id int, ballots []ballot) []release.Evidence {
	evidence, weights, total := []release.Evidence{{Kind: release.Prior}}, []float64{priorWeight}, priorWeight
	for _, b := range ballots {
		if v := b.votes[id]; v.weight > 0 {
			evidence, weights = append(evidence, release.Evidence{Kind: b.kind, Score: hundredths(v.score)}), append(weights, v.weight)
			total += v.weight
		}
	}
	// The largest remainder method makes whole percentages add up to 100.
	order, remainders, left := make([]int, len(weights)), make([]float64, len(weights)), 100
	for i, weight := range weights {
		whole, remainder := math.Modf(100 * weight / total)
		order[i], remainders[i], evidence[i].Share = i, remainder, engine.Weight(whole)*hundredth
		left -= int(whole)
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(remainders[b], remainders[a]) })
	for _, i := range order[:left] {
		evidence[i].Share += hundredth
	}
	slices.SortStableFunc(evidence, func(a, b release.Evidence) int { return cmp.Compare(b.Share, a.Share) })
	return slices.DeleteFunc(evidence, func(e release.Evidence) bool { return e.Share == 0 })
}

// curatedEvidence gives the whole say to the best-worst judgements, or to the rating of a term that has none.
// The other votes follow with no share, so that a term's strength does not depend on how many dictionaries have it.
func (n *Network) curatedEvidence(id int, ballots []ballot) (evidence []release.Evidence) {
	if score, ok := n.scaled[n.terms[id]]; ok {
		evidence = append(evidence, release.Evidence{Kind: BestWorst, Score: hundredths(score)})
	}
	for _, b := range ballots { // The rating is the first.
		if v := b.votes[id]; v.weight > 0 && hundredths(v.score) != 0 {
			evidence = append(evidence, release.Evidence{Kind: b.kind, Score: hundredths(v.score)})
		}
	}
	if len(evidence) > 0 {
		evidence[0].Share = engine.One
	}
	return evidence
}
