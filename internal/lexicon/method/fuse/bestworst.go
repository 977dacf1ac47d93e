package fuse

import (
	"math"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project"
)

// orderedPairs are the five of a judgement's six pairs whose order it tells, the stronger first.
var orderedPairs = [...][2]int{{0, 1}, {0, 2}, {0, 3}, {1, 3}, {2, 3}}

const (
	// steepness is such that a term 0.1 stronger than another is judged so about three times in four.
	steepness = 12
	// ratingError is the standard deviation of a rating about the true strength.
	ratingError = 0.1
	// The least strength keeps a term an opinion, whatever it loses to.
	leastStrength = 0.15
	fittingRounds = 200
)

// Scale returns the score of each rated term that has been judged. It fits a Bradley-Terry model to the judgements'
// pairs, with the ratings as its prior: they place a term on the scale, and the judgements order it among its neighbours.
func Scale(ratings []engine.Entry, judgements []project.Judgement) map[string]float64 {
	ids, strengths := map[string]int{}, make([]float64, len(ratings))
	for id, e := range ratings {
		ids[e.Term], strengths[id] = id, e.Weight.Abs().Float()
	}
	var pairs [][2]int
	games := make([]float64, len(ratings))
	for _, j := range judgements {
		for _, pair := range orderedPairs {
			winner, hasWinner := ids[j[pair[0]]]
			loser, hasLoser := ids[j[pair[1]]]
			// A pair says nothing once one of its terms has left the list or changed its sign.
			if hasWinner && hasLoser && ratings[winner].Weight*ratings[loser].Weight > 0 {
				pairs = append(pairs, [2]int{winner, loser})
				games[winner]++
				games[loser]++
			}
		}
	}

	const precision = 1 / (ratingError * ratingError)
	gradient := make([]float64, len(ratings))
	for range fittingRounds {
		for id, e := range ratings {
			gradient[id] = precision * (e.Weight.Abs().Float() - strengths[id])
		}
		for _, pair := range pairs {
			surprise := steepness / (1 + math.Exp(steepness*(strengths[pair[0]]-strengths[pair[1]])))
			gradient[pair[0]] += surprise
			gradient[pair[1]] -= surprise
		}
		for id := range strengths {
			// The divisor bounds the curvature, so that no step overshoots.
			step := gradient[id] / (precision + float64(games[id]*steepness*steepness/2))
			strengths[id] = max(leastStrength, min(strengths[id]+step, 1))
		}
	}

	scores := map[string]float64{}
	for id, e := range ratings {
		if games[id] > 0 {
			scores[e.Term] = math.Copysign(strengths[id], e.Weight.Float())
		}
	}
	return scores
}
