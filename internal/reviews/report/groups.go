package report

import (
	"cmp"
	"slices"
)

const (
	// FewestToRank is the size below which a group is counted, but neither ranked nor tested.
	FewestToRank = 10
	// groupAlpha is the chance that any of some equal groups is said to differ, and again that any topic is.
	groupAlpha = 0.05
)

// Standing says how a group's share of negative reviews compares with that of all the others.
type Standing string

// The standings. Worse and Better are beyond chance.
const (
	Worse    Standing = "worse"
	Alike    Standing = "alike"
	Better   Standing = "better"
	Unranked Standing = "unranked"
)

// Group is the reviews with one value in the column that the report is by.
type Group struct {
	// Name is empty for the reviews that have no value.
	Name string
	Tally
	Standing Standing
	// StandsOut lists the topics that draw more complaints here than elsewhere, beyond chance, the surest first.
	StandsOut []string

	reviews []*Review
}

// compareGroups ranks groups by the lower end of the interval around their share of negative
// reviews, so that a small group needs a higher share than a large one to come first.
// Among nothing but complaints, the largest is first.
func (r *Report) compareGroups() []Group {
	groups, ranked := []Group{}, 0
	for name, reviews := range partition(r.reviews, func(review *Review) string { return review.Group }) {
		group := Group{Name: name, Tally: r.topics.tally(reviews), Standing: Unranked, reviews: reviews}
		if name != "" && len(reviews) >= FewestToRank {
			group.Standing = Alike
			ranked++
		}
		groups = append(groups, group)
	}
	slices.SortStableFunc(groups, func(a, b Group) int {
		if a.Standing == Unranked || b.Standing == Unranked || r.ComplaintsOnly {
			return cmp.Or(trueFirst(a.Standing != Unranked, b.Standing != Unranked), b.Reviews-a.Reviews, cmp.Compare(a.Name, b.Name))
		}
		return cmp.Or(cmp.Compare(b.Negative.Low, a.Negative.Low), cmp.Compare(b.Negative.High, a.Negative.High), cmp.Compare(a.Name, b.Name))
	})
	for i := range groups[:ranked] {
		groups[i].compareWith(r.Tally, groupAlpha/float64(ranked))
		if r.ComplaintsOnly {
			groups[i].Standing = Alike
		}
	}
	return groups
}

// compareWith tests the group against the rest of all. Bonferroni's correction shares alpha among the tests.
func (g *Group) compareWith(all Tally, alpha float64) {
	switch {
	case pValueAbove(g.Negative, all.Negative) < alpha/2:
		g.Standing = Worse
	case pValueBelow(g.Negative, all.Negative) < alpha/2:
		g.Standing = Better
	}
	pValue := func(topic string) float64 { return pValueAbove(g.Complaints(topic), all.Complaints(topic)) }
	for _, count := range g.Ranked() {
		if pValue(count.Topic) < alpha/float64(len(all.Ranked())) {
			g.StandsOut = append(g.StandsOut, count.Topic)
		}
	}
	slices.SortStableFunc(g.StandsOut, func(a, b string) int { return cmp.Compare(pValue(a), pValue(b)) })
}
