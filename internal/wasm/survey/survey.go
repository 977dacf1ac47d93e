// Package survey finds the words that drive praise and complaint in many reviews.
package survey

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
)

// faint matches are passed over: a common word would win on its count alone.
const faint = engine.One / 5

// Driver is what one term added to one side.
type Driver struct {
	// Words is how the reviews most often put it: "beğenmedim" says more than "beğenmek" would.
	Words string
	Count int
	Total engine.Weight
}

// Tally adds up matches. The zero value is ready for use.
type Tally struct{ terms map[side]*term }

type side struct {
	lemma    string
	positive bool
}

type term struct {
	Driver
	wordings map[string]int
}

// Add counts the matches of a text.
func (t *Tally) Add(text string, matches []engine.Match) {
	if t.terms == nil {
		t.terms = map[side]*term{}
	}
	for _, match := range matches {
		if match.Contribution.Abs() < faint {
			continue
		}
		key := side{match.Lemma, match.Contribution > 0}
		sum := t.terms[key]
		if sum == nil {
			sum = &term{wordings: map[string]int{}}
			t.terms[key] = sum
		}
		sum.Count++
		sum.Total += match.Contribution
		words := wording(text, match)
		if sum.wordings[words]++; sum.wordings[words] > sum.wordings[sum.Words] {
			sum.Words = words
		}
	}
}

// wording is the text of a match, together with any word that turned its sign.
func wording(text string, match engine.Match) string {
	span, before := match.Span, match.Base
	for _, step := range match.Steps {
		if (step.Result > 0) != (before > 0) && step.Cue.End > step.Cue.Start {
			span = engine.Span{Start: min(span.Start, step.Cue.Start), End: max(span.End, step.Cue.End)}
		}
		before = step.Result
	}
	return text[span.Start:span.End]
}

// Drivers returns up to n terms for each side, strongest first.
func (t *Tally) Drivers(n int) (praise, complaint []Driver) {
	for side, sum := range t.terms {
		if side.positive {
			praise = keepStrongest(praise, sum.Driver, n)
		} else {
			complaint = keepStrongest(complaint, sum.Driver, n)
		}
	}
	return praise, complaint
}

// keepStrongest puts a driver in its place among the n strongest.
func keepStrongest(strongest []Driver, driver Driver, n int) []Driver {
	place := slices.IndexFunc(strongest, func(other Driver) bool {
		return driver.Total.Abs() > other.Total.Abs() || driver.Total == other.Total && driver.Words < other.Words
	})
	if place < 0 {
		place = len(strongest)
	}
	strongest = append(strongest, driver)
	copy(strongest[place+1:], strongest[place:])
	strongest[place] = driver
	return strongest[:min(len(strongest), n)]
}
