package translate

import (
	"maps"
	"slices"
)

// Alignment makes one score of the scores of all English terms that share a translation.
type Alignment func(scores []float64) float64

// Mean gives every English term the same weight.
func Mean(scores []float64) float64 {
	sum := 0.0
	for _, score := range scores {
		sum += score
	}
	return sum / float64(len(scores))
}

// Strongest is the score of the largest magnitude. Between two opposite ones, the mean decides.
func Strongest(scores []float64) float64 {
	highest, lowest, mean := slices.Max(scores), slices.Min(scores), Mean(scores)
	switch {
	case highest > -lowest, highest == -lowest && mean > 0:
		return highest
	case highest < -lowest, mean < 0:
		return lowest
	}
	return 0
}

// Align gives each translation one score, and returns them in byte order. Scores may cancel to zero.
func Align(choices []Choice, alignment Alignment) []Scored {
	scores := map[string][]float64{}
	for _, choice := range choices {
		scores[choice.Term] = append(scores[choice.Term], choice.English.Score)
	}
	list := make([]Scored, 0, len(scores))
	for _, term := range slices.Sorted(maps.Keys(scores)) {
		list = append(list, Scored{term, alignment(scores[term])})
	}
	return list
}
