package collect

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/reviews/table"
)

// None stands for a column's name where the report is to do without that column.
const None = table.None

// These shares of a column's filled cells must agree with what its name says, or else speak for themselves.
const mostly, nearlyAll = 0.5, 0.9

// fit is how well a column suits a purpose.
type fit int

const (
	unfit fit = iota
	// possible columns are offered, and never chosen unasked.
	possible
	byContent
	byName
	// exact names say that the column is about the review itself.
	exact
)

const (
	aboutReview = "review comment yorum degerlendirme created published posted"
	// aboutOthers marks a date or a rating that is not the review's own.
	aboutOthers = "repl cevap yanit response birth dogum version surum average avg ortalama count sayi helpful sentiment seller satici"
)

func (c *column) fitOfName(exactNames string) fit {
	switch {
	case c.nameIs(exactNames):
		return exact
	case c.nameHas(aboutOthers):
		return possible
	case c.nameHas(aboutReview):
		return exact
	}
	return byName
}

// choose returns the column that was asked for or, with no name, the one that fits better than any other. It may be nil.
func (s *source) choose(name string, fitOf func(*column) fit) (*column, error) {
	if name != "" {
		return s.named(name)
	}
	if best := s.fittest(fitOf); len(best) == 1 {
		return best[0], nil
	}
	return nil, nil
}

// fittest returns the columns that fit best, if any is more than possible.
func (s *source) fittest(fitOf func(*column) fit) (best []*column) {
	bestFit := byContent
	for _, c := range s.columns {
		if f := fitOf(c); f > bestFit {
			best, bestFit = []*column{c}, f
		} else if f == bestFit {
			best = append(best, c)
		}
	}
	return best
}

func (s *source) named(name string) (*column, error) {
	if strings.EqualFold(name, None) {
		return nil, nil
	}
	index, err := s.file.Column(name)
	if err != nil {
		return nil, s.fault(NoSuchColumn, name, err)
	}
	i := slices.IndexFunc(s.columns, func(c *column) bool { return c.index == index })
	if i < 0 {
		return nil, s.fault(NoSuchColumn, name, fmt.Errorf("the column %q holds the reviews themselves", name))
	}
	if s.columns[i].dropped {
		return nil, s.fault(NoSuchColumn, name, fmt.Errorf("the column %q has too many different values", name))
	}
	return s.columns[i], nil
}
