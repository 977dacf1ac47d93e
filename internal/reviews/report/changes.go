package report

import (
	"cmp"
	"iter"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/reviews/report/dates"
)

const (
	// changeAlpha bounds the chance that a report names any change in reviews whose dates mean nothing.
	changeAlpha = 0.01
	// fewestToChange is the number of reviews that a series needs to be tested.
	fewestToChange = 5
	// mostPerSeries limits the changes that are named in one series.
	mostPerSeries = 3
)

// Change is a period in which a share differs from that of the other periods, beyond chance.
type Change struct {
	// Topic is what is complained of, or empty for the share of negative reviews.
	Topic string
	// Group is empty for all reviews.
	Group string
	dates.Period
	Rose bool
	// Lasting changes run to the last review, over more than one period.
	Lasting   bool
	During    Share
	Otherwise Share
	// Series has the share in each period of the timeline that was tested.
	Series []Share

	// Finding is set if the change is one of a finding's, and Topic is then empty.
	Finding *Finding

	trait  trait
	window window
	tested stratified
}

// family is a set of series whose tests share one part of changeAlpha, by Bonferroni's correction.
// With a family each, the few broad questions do not pay for the many narrow ones.
type family struct {
	tests      int
	candidates []Change
}

func (r *Report) findChanges(timeline Timeline) []Change {
	var overall, byTopic, byGroup family
	subjects := r.subjects()
	all := map[trait]series{}
	for c := range r.seriesOf(subjects, r.reviews, timeline) {
		if all[c.trait] = c.tested.pooled; c.trait == negative {
			overall.scan(c)
		} else {
			byTopic.scan(c)
		}
	}
	for _, group := range r.Groups {
		if group.Standing == Unranked || group.Reviews == r.Reviews {
			continue
		}
		for c := range r.seriesOf(subjects, group.reviews, timeline) {
			c.Group = group.Name
			byGroup.scan(c)
		}
	}

	families := []family{overall, byTopic, byGroup}
	var changes []Change
	for _, f := range families {
		for _, candidate := range f.candidates {
			changes = append(changes, candidate.confirm(timeline, changeAlpha/float64(len(families)*f.tests))...)
		}
	}
	slices.SortStableFunc(changes, func(a, b Change) int {
		// p-values that are equal but for rounding must give one order on every processor.
		surer := cmp.Compare(float32(a.window.p), float32(b.window.p))
		return cmp.Or(surer, cmp.Compare(b.Topic, a.Topic), cmp.Compare(a.Group, b.Group), int(a.From-b.From))
	})
	of := func(f *Finding) []Change {
		return withoutRedundant(slices.DeleteFunc(slices.Clone(changes), func(c Change) bool { return c.Finding != f }), all)
	}
	for _, f := range r.Problems() {
		f.setChanges(of(f), all[f.trait])
	}
	return of(nil)
}

// AllChanges returns the changes of the findings, the largest finding's first, and then the others.
func (r *Report) AllChanges() (changes []Change) {
	for _, f := range r.Findings {
		changes = append(changes, f.Changes...)
	}
	return append(changes, r.Changes...)
}

// subjects are what may change: the share of negative reviews, each specific topic's complaints, and each problem.
func (r *Report) subjects() (subjects []Change) {
	if !r.ComplaintsOnly {
		subjects = append(subjects, Change{trait: negative})
	}
	for i, topic := range r.topics.all {
		if IsRanked(topic) {
			subjects = append(subjects, Change{Topic: topic, trait: complaintAbout(i)})
		}
	}
	for _, f := range r.Problems() {
		subjects = append(subjects, Change{Finding: f, trait: f.trait})
	}
	return subjects
}

// seriesOf yields the subjects that some reviews have enough of, each with its series.
func (r *Report) seriesOf(subjects []Change, reviews []*Review, timeline Timeline) iter.Seq[Change] {
	return func(yield func(Change) bool) {
		cohort := r.newCohort(reviews, timeline)
		for _, c := range subjects {
			if cells := cohort.byTrait[c.trait]; len(cells) >= fewestToChange {
				if c.tested = stratify(cohort.before, cells); !yield(c) {
					return
				}
			}
		}
	}
}

func (f *family) scan(c Change) {
	best, tests := c.tested.scan()
	f.tests += tests
	if best.p*float64(tests) < changeAlpha {
		f.candidates = append(f.candidates, c)
	}
}

// confirm returns the series' changes whose p-value is below alpha. It sets a spike aside and looks again.
func (c Change) confirm(timeline Timeline, alpha float64) (changes []Change) {
	for rest := c.tested; len(changes) < mostPerSeries; rest = rest.without(c.window) {
		w, _ := rest.scan()
		// What is shown pools the strata and counts the spikes that were set aside, and must bear the claim out too.
		if w.p >= alpha || c.tested.pooled.pValue(w) >= changeAlpha {
			break
		}
		c.place(w, timeline)
		if changes = append(changes, c); w.lasting {
			break
		}
	}
	return changes
}

// place puts the change in a window of its series.
func (c *Change) place(w window, timeline Timeline) {
	during, total := c.tested.pooled.sum(w.first, w.last), c.tested.pooled.total()
	c.window, c.Rose, c.Lasting, c.Series = w, w.rose, w.lasting, nil
	c.Period = dates.Period{From: timeline.Periods[w.first].From, To: timeline.Periods[w.last].To}
	c.During, c.Otherwise = ShareOf(during.Count, during.Of), ShareOf(total.Count-during.Count, total.Of-during.Of)
	for _, period := range c.tested.pooled {
		c.Series = append(c.Series, ShareOf(period.Count, period.Of))
	}
}

// withoutRedundant drops the changes that only repeat another, more widely or more narrowly.
func withoutRedundant(changes []Change, all map[trait]series) []Change {
	kept := []Change{}
	for _, c := range changes {
		if !slices.ContainsFunc(changes, func(other Change) bool { return c.isImpliedBy(other, all[c.trait]) }) {
			kept = append(kept, c)
		}
	}
	return kept
}

// isImpliedBy reports whether other says what c does, and better. All is the series of c's topic in all groups.
func (c Change) isImpliedBy(other Change, all series) bool {
	if c.Rose != other.Rose || c.To < other.From || other.To < c.From {
		return false
	}
	switch {
	case c.trait == negative && c.Group == "" && c.Lasting:
		return false // the answer to "better or worse?"
	case c.trait == negative && other.trait != negative:
		return c.Group == other.Group && c.Lasting == other.Lasting
	case c.trait != other.trait || (c.Group == "") == (other.Group == ""):
		return false
	case c.Group == "":
		return !other.isWidespread(all, c.window)
	}
	return c.isWidespread(all, other.window) && !c.isAhead(all)
}

// isWidespread reports whether the other groups changed in a window as well.
func (c Change) isWidespread(all series, w window) bool {
	others := slices.Clone(all)
	for i, own := range c.Series {
		others[i].Count, others[i].Of = others[i].Count-own.Count, others[i].Of-own.Of
	}
	return others.pValue(w) < changeAlpha
}

// isAhead reports whether a group's change took it beyond the other groups.
func (c Change) isAhead(all series) bool {
	return pValueOf(c.Rose, c.During, all.sum(c.window.first, c.window.last)) < changeAlpha
}
