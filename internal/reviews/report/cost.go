package report

import (
	"math"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/support/stats"
)

// fewestToCost is the number of rated reviews that a finding needs for a cost.
const fewestToCost = 5

// Cost is how much higher the average rating would be if a finding's reviews were rated like otherwise
// similar ones without it, with a 95% interval. It is an association, and no proof of a cause.
type Cost struct {
	Points float64
	Low    float64
	High   float64
	// PerReview is how much lower each of those reviews is rated.
	PerReview float64
}

// costProblems regresses the ratings on which problems each review has. A last term stands for its other
// complaints, or the findings would take their blame. Praise and remarks on the whole are no terms:
// they restate the rating, and would explain it away.
func (r *Report) costProblems() {
	isRated := func(review *Review) bool { return review.Rated }
	rated, terms := filter(r.reviews, isRated), map[int]int{}
	var costed []*Finding
	for _, f := range r.Problems() {
		if len(filter(f.reviews, isRated)) >= fewestToCost {
			terms[f.Number], costed = len(costed), append(costed, f)
		}
	}
	regression := stats.NewRegression(len(costed) + 1)
	var has []int
	for _, review := range rated {
		has = has[:0]
		for _, o := range review.Opinions {
			term, isCosted := terms[o.Finding]
			if !isCosted {
				term = len(costed)
			}
			if (isCosted || o.Complaint && o.Topic != engine.OverallTopic) && !slices.Contains(has, term) {
				has = append(has, term)
			}
		}
		slices.Sort(has)
		regression.Add(has, float64(review.Stars))
	}
	round := func(x float64) float64 { return math.Round(x*1e3)/1e3 + 0 } // Adding 0 makes -0 plain.
	for term, effect := range regression.Effects()[:len(costed)] {
		if share := stats.Ratio(len(filter(costed[term].reviews, isRated)), len(rated)); effect.Known {
			costed[term].Cost = &Cost{round(-effect.Size * share), round(-effect.High * share), round(-effect.Low * share), round(-effect.Size)}
		}
	}
}
