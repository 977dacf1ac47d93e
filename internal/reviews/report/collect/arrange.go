package collect

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/reviews/report"
	"github.com/duygu-lexicon/duygu/internal/reviews/report/dates"
)

// ByFile is an Options.By that makes a group of each file that has no column of that name.
const ByFile = "file"

// Options name or number the columns that a report uses. Dates and stars are found where they are plain.
type Options struct {
	// Each is one name for all the files, or one for each file.
	By, Date, Stars []string
	// Order settles the dates that their own file leaves in doubt.
	Order dates.Order
	// Scale is that of bare numbers, and of the report. It is the answer to TwoScales too: 1-5 puts a
	// file of marks out of ten on five stars, and 1-10 says that all the files are out of ten.
	Scale report.Scale
}

// Problem is a kind of Error.
type Problem string

// The problems.
const (
	NoSuchColumn Problem = "column"
	NoDates      Problem = "dates"
	NoStars      Problem = "stars"
	WhichOrder   Problem = "order"
	TwoScales    Problem = "scales"
	NoReviews    Problem = "reviews"
)

// Error says why there can be no report with some Options.
type Error struct {
	Problem Problem
	// Detail is the column or the cell that it is about.
	Detail string
	// File is the name of the file that it is about, if it is about one.
	File string
	Err  error
}

func (e *Error) Error() string { return e.Err.Error() }
func (e *Error) Unwrap() error { return e.Err }

func (s *source) fault(problem Problem, detail string, cause error) error {
	return &Error{problem, detail, s.name, fmt.Errorf("%s: %w", s.file.Title(), cause)}
}

// Arrange gives the rows their dates, stars and groups, and marks the duplicates.
// The rows are the batch's own, and the next call changes them.
func (b *Batch) Arrange(options Options) (report.Input, error) {
	in := report.Input{Rows: b.rows, EmptyLines: b.emptyLines, Masked: b.masked}
	for _, names := range [][]string{options.By, options.Date, options.Stars} {
		if len(names) > 1 && len(names) != len(b.sources) {
			return in, &Error{Problem: NoSuchColumn, Err: fmt.Errorf("%d columns are named for one purpose, but the files and sheets number %d", len(names), len(b.sources))}
		}
	}
	spellings := groupSpellings{}
	for _, r := range b.rows {
		r.Date, r.Stars, r.Rated = 0, 0, false
	}
	for _, s := range b.sources {
		in.Files = append(in.Files, s.name)
		if err := s.setGroups(&in, s.own(options.By), spellings); err != nil {
			return in, err
		}
	}
	if err := b.setDates(&in, options); err != nil {
		return in, err
	}
	if err := b.setStars(&in, options); err != nil {
		return in, err
	}
	if b.markDuplicates(); !b.unmasked {
		in.Masked += maskGroups(b.rows)
	}
	if !slices.ContainsFunc(b.rows, func(r *report.Review) bool { return r.Excluded == report.Counted }) {
		return in, &Error{Problem: NoReviews, Err: errors.New("there is nothing to report: no row has a text, other than in another language")}
	}
	return in, nil
}

// own returns the one of some names that is meant for this file.
func (s *source) own(names []string) string {
	if len(names) == 0 {
		return ""
	}
	return names[min(s.index, len(names)-1)]
}

// each calls set with the index of each row's value in a column, up to its last filled cell.
func (s *source) each(in *report.Input, c *column, set func(r *report.Review, value int32)) {
	for i, value := range c.cells {
		set(in.Rows[s.first+i], value)
	}
}

// note records the name of a column in use. Of several files, the first names it.
func note(used *string, name string) {
	if *used == "" {
		*used = name
	}
}

func (c *column) lacks(what string) error {
	if len(c.values) == 1 {
		return fmt.Errorf("the column %q is empty", c.name)
	}
	return fmt.Errorf("the column %q holds no %s; it starts with %.40q", c.name, what, c.values[1])
}

func (s *source) setGroups(in *report.Input, name string, spellings groupSpellings) error {
	ofFile := &report.Origin{File: s.name}
	for _, r := range in.Rows[s.first:s.end] {
		r.Origin = ofFile
	}
	if name == "" {
		return nil
	}
	c, err := s.named(name)
	if err != nil && name == ByFile {
		note(&in.Columns.By, ByFile)
		ofFile.Group = s.name
		return nil
	}
	if c == nil {
		return err
	}
	origins := make([]report.Origin, len(c.values))
	for i, value := range c.values {
		origins[i] = report.Origin{File: s.name, Group: spellings.first(value)}
	}
	note(&in.Columns.By, c.name)
	s.each(in, c, func(r *report.Review, value int32) { r.Origin = &origins[value] })
	return nil
}

// groupSpellings makes one group of names that differ only in capitals and spaces.
type groupSpellings map[string]string

// dotless makes the four i's of Turkish one, since "ISTANBUL" may stand for "İstanbul".
var dotless = strings.NewReplacer("ı", "i", "\u0307", "")

func (g groupSpellings) first(name string) string {
	name = strings.Join(strings.Fields(name), " ")
	key := dotless.Replace(strings.ToLower(name))
	if _, known := g[key]; !known {
		g[key] = name
	}
	return g[key]
}
