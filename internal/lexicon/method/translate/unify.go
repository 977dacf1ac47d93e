// Package translate turns SentiWordNet into a lexicon of another language, after Uçan,
// Naderalvojoud, Sezer and Sever: unify each term's senses, translate it, align the repeats.
package translate

import (
	"maps"
	"math"
	"math/big"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
)

// Scored is a term with a score in [-1, 1].
type Scored struct {
	Term  string
	Score float64
}

// Unify gives every English term one score, and returns those that are not zero, in byte order.
func Unify(wordNet lexical.WordNet) []Scored {
	scores := map[string]float64{}
	for term, senses := range wordNet.Senses {
		if !slices.ContainsFunc(senses, func(s lexical.Sense) bool { return s.Positive != s.Negative }) {
			continue
		}
		if score := termScore(senses); score.Sign() != 0 {
			scores[term], _ = score.Float64()
		}
	}
	list := make([]Scored, 0, len(scores))
	for _, term := range slices.Sorted(maps.Keys(scores)) {
		list = append(list, Scored{term, scores[term]})
	}
	return list
}

// termScore is the plain mean over parts of speech. It works in fractions,
// because senses that cancel out must leave exactly zero.
func termScore(senses []lexical.Sense) *big.Rat {
	if len(senses) == 1 {
		return big.NewRat(millionths(senses[0]), million)
	}
	sum, parts := new(big.Rat), int64(0)
	for part := range lexical.ByPart(senses) {
		sum.Add(sum, partScore(part))
		parts++
	}
	return sum.Quo(sum, big.NewRat(parts, 1))
}

// partScore is the paper's Equation 1: the mean of positive minus negative, with sense i weighing 1/i.
func partScore(senses []lexical.Sense) *big.Rat {
	sum, weights := new(big.Rat), new(big.Rat)
	for _, sense := range senses {
		sum.Add(sum, big.NewRat(millionths(sense), million*int64(sense.Number)))
		weights.Add(weights, big.NewRat(1, int64(sense.Number)))
	}
	return sum.Quo(sum, weights)
}

const million = 1_000_000 // SentiWordNet's scores have fewer decimals than this

func millionths(sense lexical.Sense) int64 {
	return int64(math.Round((sense.Positive - sense.Negative) * million))
}
