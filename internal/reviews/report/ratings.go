package report

import (
	"math"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/support/stats"
)

// Ratings sets the stars against the text.
type Ratings struct {
	Scale Scale
	// Stars has every rating on the scale, best first, or none if the reviews have no ratings.
	Stars   []Rating
	Unrated int
	Average float64
	// HiddenComplaints are some of the plainest complaints in reviews with the best rating.
	HiddenComplaints []Quote
}

// Rating is the reviews with one number of stars.
type Rating struct {
	Stars int
	Tally
	// Complaining is the share of them that complain of a specific topic, whatever their verdict.
	Complaining Share
}

const hiddenComplaintsQuoted = 4

func (r *Report) compareRatings(scale Scale) Ratings {
	rated := filter(r.reviews, func(review *Review) bool { return review.Rated })
	byStars := partition(rated, func(review *Review) int { return int(review.Stars) })
	ratings := Ratings{Scale: scale, Unrated: len(r.reviews) - len(rated)}
	sum := 0
	for stars := scale.High; scale.High > 0 && stars >= scale.Low; stars-- {
		reviews := byStars[stars]
		sum += stars * len(reviews)
		complaining := filter(reviews, (*Review).Complains)
		ratings.Stars = append(ratings.Stars, Rating{stars, r.topics.tally(reviews), ShareOf(len(complaining), len(reviews))})
		if stars == scale.High {
			ratings.HiddenComplaints = plainestComplaints(complaining, hiddenComplaintsQuoted)
		}
	}
	ratings.Average = math.Round(1e3*stats.Ratio(sum, len(rated))) / 1e3
	return ratings
}

// plainestComplaints returns up to n complaints about specific topics, each from another review and,
// where they are clear enough, on another topic.
func plainestComplaints(reviews []*Review, n int) []Quote {
	var quotes, recurring []Quote
	for _, r := range reviews {
		for _, o := range r.Opinions {
			if o.Complaint && IsRanked(o.Topic) {
				if quotes = append(quotes, Quote{r, o}); o.Finding > 0 {
					recurring = append(recurring, Quote{r, o})
				}
			}
		}
	}
	if len(recurring) >= n { // These are less likely to be mistakes.
		quotes = recurring
	}
	slices.SortStableFunc(quotes, func(a, b Quote) int { return int(b.Clarity) - int(a.Clarity) })
	var varied []Quote
	for _, q := range quotes {
		if !slices.ContainsFunc(varied, func(v Quote) bool { return v.Topic == q.Topic }) && quotes[0].Clarity-q.Clarity <= clarityMargin {
			varied = append(varied, q)
		}
	}
	return firstDistinct(append(varied, quotes...), n)
}
