package report

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/findings"
	"github.com/duygu-lexicon/duygu/internal/reviews/report/dates"
)

// Finding is a specific complaint, request or praise that recurs.
type Finding struct {
	ID     string
	Name   string
	Kind   findings.Kind
	Topic  string
	Origin string
	// Share is that of all the reviews.
	Share Share
	// Cost is nil for praise, and without enough ratings.
	Cost *Cost
	// Groups are those in which it is commoner than elsewhere, beyond chance, the surest first.
	Groups  []Concentration
	Changes []Change
	// NewSince starts the period in which it rose from next to nothing, if it did.
	NewSince dates.Date
	// Rows are the numbers of its reviews among the rows read, from 1.
	Rows []int
	// Quote is a typical clause that reads well alone.
	Quote Quote
	// Number is its place among the report's findings, from 1.
	Number int
	// Side is that of its opinions.
	Side engine.Label

	publicID string
	reviews  []*Review
	trait    trait
}

// Concentration is a finding's share of one group's reviews, and of all the others.
type Concentration struct {
	Name      string
	Share     Share
	Elsewhere Share
}

// typicalClauses is the number of a finding's clauses that its quote is chosen from.
const typicalClauses = 10

// clauseList is the opinions that findings are made of.
type clauseList struct {
	rows   []*Review
	places []place
}

type place struct{ row, opinion int32 }

func (l clauseList) Len() int { return len(l.places) }

func (l clauseList) At(i int) findings.Clause {
	q := l.quote(i)
	return findings.Clause{Review: int(l.places[i].row), Kind: findings.KindOf(q.Side()), Topic: q.Topic, Text: q.Text()}
}

func (l clauseList) quote(i int) Quote {
	review := l.rows[l.places[i].row]
	return Quote{review, review.opinion(int(l.places[i].opinion))}
}

func (r *Report) listClauses() clauseList {
	size := 0
	for _, review := range r.reviews {
		size += len(review.opinions)
	}
	list := clauseList{r.Scored, make([]place, 0, size)}
	for row, review := range r.Scored {
		for i, o := range review.Opinions {
			// Among nothing but complaints, what looks like praise is sarcasm, politeness or a mistake.
			if review.Excluded == Counted && (o.Side() != engine.Positive || !r.ComplaintsOnly) {
				list.places = append(list.places, place{int32(row), int32(i)})
			}
		}
	}
	return list
}

// gatherFindings groups the reviews' clauses, and lists the findings with the most reviews first.
func (r *Report) gatherFindings(in Input) {
	clauses, members := r.listClauses(), map[*Finding][]int{}
	for _, found := range in.Find(clauses) {
		f := &Finding{
			ID: found.ID, Name: cmp.Or(found.Names[in.Interface], found.ID), Kind: found.Kind, Topic: found.Topic, Origin: found.Origin,
			Side: engine.Negative, publicID: found.PublicID,
		}
		best := 0
		for rank, clause := range found.Clauses {
			f.Rows = append(f.Rows, int(clauses.places[clause].row)+1)
			if rank >= typicalClauses {
				continue
			}
			q := clauses.quote(clause)
			if merit := q.merit(f.Name, rank); rank == 0 || merit > best {
				f.Quote, f.Side, best = q, q.Side(), merit
			}
		}
		slices.Sort(f.Rows)
		f.Rows = slices.Compact(f.Rows)
		f.Share, members[f] = ShareOf(len(f.Rows), r.Reviews), found.Clauses
		r.Findings = append(r.Findings, f)
	}
	slices.SortStableFunc(r.Findings, func(a, b *Finding) int { return cmp.Or(len(b.Rows)-len(a.Rows), cmp.Compare(a.ID, b.ID)) })
	for i, f := range r.Findings {
		f.Number = i + 1
		f.trait = r.topics.findingTrait(f.Number)
		for j, row := range f.Rows {
			review := r.Scored[row-1]
			f.Rows[j], f.reviews = row+int(review.EmptyBefore), append(f.reviews, review)
		}
		for _, clause := range members[f] {
			at := clauses.places[clause]
			r.Scored[at.row].opinions[at.opinion].finding = uint16(f.Number)
		}
	}
	r.Covered = coverage(r.reviews)
}

// merit is higher for a quote that is clear and typical, adds something to its finding's name, and agrees with its review.
func (q Quote) merit(name string, rank int) int {
	const perRank, bonus = 4, 20
	merit := int(q.Clarity) - perRank*rank
	for _, earned := range []bool{len(q.Text()) > len(name), !strings.Contains(q.Text(), "**"), q.Review.Label() == q.Side()} {
		if earned {
			merit += bonus
		}
	}
	return merit
}

// coverage is the share of the complaints that are in a finding. Those of the whole name nothing to fix, and do not count.
func coverage(reviews []*Review) Share {
	covered, all := 0, 0
	for _, r := range reviews {
		for _, o := range r.Opinions {
			if o.Complaint && o.Finding > 0 {
				covered, all = covered+1, all+1
			} else if o.Complaint && o.Topic != engine.OverallTopic {
				all++
			}
		}
	}
	return ShareOf(covered, all)
}

// FindingsOf returns the findings of some kinds that have reviews, the largest first.
func (r *Report) FindingsOf(kinds ...findings.Kind) []*Finding {
	return slices.DeleteFunc(slices.Clone(r.Findings), func(f *Finding) bool { return len(f.Rows) == 0 || !slices.Contains(kinds, f.Kind) })
}

// Problems are the findings that ask for something to be done.
func (r *Report) Problems() []*Finding { return r.FindingsOf(findings.Complaint, findings.Request) }

// locateProblems finds the groups in which each is concentrated. Bonferroni's correction shares groupAlpha among the tests.
func (r *Report) locateProblems() {
	sizes, problems := map[string]int{}, r.Problems()
	for _, group := range r.Groups {
		if group.Standing != Unranked {
			sizes[group.Name] = group.Reviews
		}
	}
	for _, f := range problems {
		byGroup := partition(f.reviews, func(review *Review) string { return review.Group })
		for _, name := range slices.Sorted(maps.Keys(byGroup)) {
			here := ShareOf(len(byGroup[name]), max(sizes[name], len(byGroup[name])))
			if sizes[name] > 0 && pValueAbove(here, f.Share) < groupAlpha/float64(len(sizes)*len(problems)) {
				f.Groups = append(f.Groups, Concentration{name, here, ShareOf(f.Share.Count-here.Count, f.Share.Of-here.Of)})
			}
		}
		slices.SortStableFunc(f.Groups, func(a, b Concentration) int {
			return cmp.Compare(float32(pValueAbove(a.Share, f.Share)), float32(pValueAbove(b.Share, f.Share)))
		})
	}
}

// setChanges also tells whether the finding is new: before its rise, it had a tenth of the reviews or fewer, at a tenth of the rate.
func (f *Finding) setChanges(changes []Change, all series) {
	const times = 10
	f.Changes = changes
	for _, c := range changes {
		before, during := all.sum(0, c.window.first-1), all.sum(c.window.first, c.window.last)
		wouldHaveShown := during.Value()*float64(before.Of) >= fewestToChange
		if c.Rose && wouldHaveShown && times*before.Count <= during.Count && times*before.Value() <= during.Value() {
			f.NewSince = min(c.From, cmp.Or(f.NewSince, c.From))
		}
	}
}

// Series returns the finding's share of each period's reviews.
func (f *Finding) Series(t Timeline) []Share {
	counts, shares := make([]int, len(t.Periods)), make([]Share, len(t.Periods))
	for _, r := range filter(f.reviews, hasDate) {
		counts[t.index(r.Date)]++
	}
	for i, count := range counts {
		shares[i] = ShareOf(count, t.Tallies[i].Reviews)
	}
	return shares
}
