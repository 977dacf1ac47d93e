// Package findings groups the clauses of some reviews into specific points that recur. It recognises the common ones
// from a catalogue, and discovers the rest. docs/engine.md has the method.
package findings

import (
	"cmp"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
)

// Kind is what a clause does.
type Kind string

// The kinds.
const (
	Complaint Kind = "complaint"
	Praise    Kind = "praise"
	Request   Kind = "request"
)

// Clause is a point that a review makes.
type Clause struct {
	Review      int
	Kind        Kind
	Topic, Text string
}

// Clauses gives clauses one at a time, so that millions need not be in memory at once.
type Clauses interface {
	Len() int
	At(i int) Clause
}

// List is the Clauses of a slice.
type List []Clause

// Len is the number of clauses.
func (l List) Len() int { return len(l) }

// At returns one of them.
func (l List) At(i int) Clause { return l[i] }

// Own is a line of the analyst's list: a finding of their own, a new name for those in Merges, or those to hide.
type Own struct {
	Name     string
	Examples []string
	Hidden   bool
	// Merges are IDs or names.
	Merges []string
}

// The origins of a finding.
const (
	FromCatalogue = "catalogue"
	Discovered    = "discovered"
	FromOwn       = "own"
)

// Finding is the clauses that make one point.
type Finding struct {
	// ID is its code in the catalogue, or else its name.
	ID string
	// PublicID stands for a discovered finding's ID where no customer's or employee's name may show.
	PublicID string
	// Names are by language. Only the catalogue's findings have them.
	Names map[string]string
	Kind  Kind
	Topic string
	// Clauses are indexes, the most typical first.
	Clauses []int
	Origin  string
}

// Finder finds findings. Its Catalogue may be empty.
type Finder struct {
	Model     *engine.Model
	Catalogue Catalogue
	Own       []Own
}

// Find returns the findings, those of the most reviews first. The order of the clauses makes no difference.
func (f Finder) Find(clauses Clauses) []Finding {
	file := newFile(f.Model.Language(), clauses, f.Catalogue)
	groups := f.Catalogue.recognise(file)
	for _, kind := range []Kind{Complaint, Request, Praise} {
		groups = append(groups, file.matchIssues(f.Catalogue.Issues, kind)...)
		groups = file.discover(kind, groups)
	}
	groups = file.dropSmall(groups)
	for _, g := range groups {
		file.describe(g)
	}
	groups = file.dropSmall(file.applyOwn(f.Model, f.Own, file.joinNamesakes(groups)))
	slices.SortStableFunc(groups, func(a, b *group) int { return cmp.Or(b.reviews-a.reviews, cmp.Compare(a.ID, b.ID)) })
	found := make([]Finding, len(groups))
	for i, g := range groups {
		found[i] = g.Finding
		found[i].Clauses = make([]int, 0, clausesIn(g.members))
		for _, p := range g.members {
			for _, at := range file.placesOf(p) {
				found[i].Clauses = append(found[i].Clauses, int(at.clause))
			}
		}
	}
	return found
}
