package beam

import (
	"cmp"
	"math"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
)

// Weighting says how much sense j of a word's n senses counts. The commonest sense has j = 1.
type Weighting func(j, n int) int

// FirstSense counts the commonest sense alone.
func FirstSense(j, _ int) int {
	if j == 1 {
		return 1
	}
	return 0
}

// TotalSum counts all senses alike.
func TotalSum(_, _ int) int { return 1 }

// WeightedSum counts a sense the more, the commoner it is.
func WeightedSum(j, n int) int { return n - j + 1 }

// Sums adds up the positive and the negative scores of a word's adjective senses.
// A word with none is taken as a noun, else as an adverb, else as a verb.
func Sums(senses []lexical.Sense, weighting Weighting) (positive, negative float64) {
	// Whole millionths keep a tie a tie.
	const million = 1e6
	for part := range lexical.ByPart(senses) {
		for i, sense := range part {
			weight := float64(weighting(i+1, len(part)))
			positive += weight * math.Round(sense.Positive*million)
			negative += weight * math.Round(sense.Negative*million)
		}
		break
	}
	return positive / million, negative / million
}

// Check gives an English word's sign. A tie or an unknown word is 0, the paper's "objective".
type Check func(english string) int

// SenseCheck is one of the three checks on SentiWordNet.
func SenseCheck(wordNet lexical.WordNet, weighting Weighting) Check {
	return func(english string) int { return cmp.Compare(Sums(wordNet.Senses[english], weighting)) }
}

// ListCheck takes the sign from a word list, as the paper does with SenticNet.
func ListCheck(list lexical.WordList) Check {
	return func(english string) int { return cmp.Compare(list.Scores[english], 0) }
}
