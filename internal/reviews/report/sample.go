package report

import (
	"math/rand/v2"
	"slices"
)

// quotesPerCount is how many reviews a sample tries to hold for each number in a report.
const quotesPerCount = 3

// Sample returns reviews, in their order, whose sizes add up to no more than budget: all of them
// if they fit. Otherwise it takes a few behind each count, for the first so many groups, so that a
// rare complaint is not lost, and fills up at random. The same report gives the same sample.
func (r *Report) Sample(budget, groups int, size func(*Review) int) []*Review {
	taken := make([]bool, len(r.reviews))
	take := func(i int) bool {
		if review := r.reviews[i]; !taken[i] && review.Text.Len() < budget {
			if cost := size(review); cost <= budget {
				budget, taken[i] = budget-cost, true
				return true
			}
		}
		return false
	}
	strata := r.newStrata(groups)
	for _, quota := range []int{1, quotesPerCount} {
		for i, review := range r.reviews {
			if !taken[i] && strata.lacks(review, quota) && take(i) {
				strata.add(review)
			}
		}
	}
	for _, i := range rand.New(rand.NewPCG(1, 1)).Perm(len(r.reviews)) {
		take(i)
	}

	var reviews []*Review
	for i, review := range r.reviews {
		if taken[i] {
			reviews = append(reviews, review)
		}
	}
	return reviews
}

// strata counts the sampled reviews behind each number of a report. Each slice is indexed by trait.
type strata struct {
	report  *Report
	all     []int
	groups  map[string][]int
	periods [][]int
	stars   [][]int
	// changes has the periods of each group in which something changed.
	changes map[string][][]int
	traits  []trait
}

func (r *Report) newStrata(groups int) *strata {
	table := func(rows int) [][]int {
		return slices.Collect(slices.Chunk(make([]int, rows*r.traits()), r.traits()))
	}
	s := &strata{
		report: r, all: table(1)[0], periods: table(len(r.Tested.Periods)), stars: table(r.Scale.High + 1),
		groups: map[string][]int{}, changes: map[string][][]int{},
	}
	for _, group := range r.Groups[:min(groups, len(r.Groups))] {
		s.groups[group.Name] = table(1)[0]
	}
	for _, change := range r.AllChanges() {
		if change.Group != "" {
			s.changes[change.Group] = table(len(r.Tested.Periods))
		}
	}
	return s
}

func (s *strata) lacks(r *Review, quota int) (lacking bool) {
	s.visit(r, func(count *int) { lacking = lacking || *count < quota })
	return lacking
}

func (s *strata) add(r *Review) { s.visit(r, func(count *int) { *count++ }) }

// visit calls f with the count of each stratum that a review is in.
func (s *strata) visit(r *Review, f func(count *int)) {
	rows := [5][]int{s.all, s.groups[r.Group], s.stars[r.Stars]}
	if hasDate(r) {
		period := s.report.Tested.index(r.Date)
		rows[3] = s.periods[period]
		if periods := s.changes[r.Group]; periods != nil {
			rows[4] = periods[period]
		}
	}
	s.traits = s.report.topics.traitsOf(r, s.traits)
	for _, row := range rows {
		for _, t := range s.traits {
			if row != nil {
				f(&row[t])
			}
		}
	}
}
