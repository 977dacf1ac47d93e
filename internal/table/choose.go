package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/table/delimited"
)

// Question is what a LayoutError is about.
type Question string

// The questions, each of which one of the Options answers.
const (
	WhichSheet  Question = "sheet"
	WhichHeader Question = "header"
	WhichColumn Question = "column"
)

// LayoutError is the error of a file that can be read in more than one way, or not in the way that was asked.
type LayoutError struct {
	Question Question
	// Layout is as much as is known. With WhichColumn, its TextColumns are the likely ones.
	Layout
	Err error
}

func (d *LayoutError) Error() string { return d.Err.Error() }

func (d *LayoutError) Unwrap() error { return d.Err }

// settle fills in the Layout of a table whose first rows have been read.
func (f *File) settle(options Options) error {
	t := f.layout
	f.Columns, f.Separator, f.HeaderLine = t.Columns, t.Separator, t.Header.Line
	if f.Kind != JSON {
		f.Top = t.Top()
	}
	var err error
	if f.TextColumns, err = textColumns(t, options.Columns); err != nil {
		// Naming a column of the header settles that too, so the column is asked for first.
		return &LayoutError{WhichColumn, f.Layout, err}
	}
	if t.Doubtful {
		return &LayoutError{WhichHeader, f.Layout, fmt.Errorf("cannot tell whether line %d, %.80q, is the header", f.HeaderLine, strings.Join(t.Columns, ", "))}
	}
	if len(t.Above) > 0 {
		f.Notes = append(f.Notes, fmt.Sprintf("left out what stands above the table, up to line %d", t.Above[len(t.Above)-1].Line))
	}
	var texts []string
	for _, row := range t.Sample {
		for _, column := range f.TextColumns {
			texts = append(texts, row.Cell(column))
		}
	}
	return refuseGarbled(texts)
}

// textColumns finds the named columns or, with no names, the one that plainly holds the texts.
// With an error, it returns those that might.
func textColumns(t *delimited.Table, names []string) (columns []int, err error) {
	if len(names) == 0 {
		return t.TextColumn()
	}
	for _, name := range names {
		column, err := t.Column(name)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(columns, column) {
			columns = append(columns, column)
		}
	}
	return columns, nil
}

// sheet is one of the tables in a workbook or a JSON document.
type sheet struct {
	name   string
	hidden bool
	// sample reads its first rows.
	sample func() (*delimited.Table, error)
}

// contender is a sheet that may hold the reviews.
type contender struct {
	index, rows int
	// named says that it has a column that is named for reviews, or those that were asked for.
	named, sentences bool
}

// chooseSheet returns the index of the sheet that was asked for, or of the one that plainly holds the reviews.
func (f *File) chooseSheet(sheets []sheet, options Options) (int, error) {
	asked := indexOfSheet(sheets, options.Sheet)
	var contenders []contender
	for i, sheet := range sheets {
		if sheet.hidden && i != asked {
			continue
		}
		if asked >= 0 {
			f.Sheets = append(f.Sheets, sheet.name)
			continue
		}
		t, err := sheet.sample()
		switch {
		case errors.Is(err, delimited.ErrNoRows):
			continue
		case errors.Is(err, delimited.ErrNoHeaderThere) && len(sheets) > 1:
			t = &delimited.Table{}
		case err != nil:
			return 0, err
		}
		named := t.NamesText()
		if len(options.Columns) > 0 {
			_, err := textColumns(t, options.Columns)
			named = err == nil
		}
		f.Sheets = append(f.Sheets, sheet.name)
		contenders = append(contenders, contender{i, len(t.Sample), named, t.HoldsSentences()})
	}
	problem := fmt.Sprintf("there is no sheet %q", options.Sheet)
	if options.Sheet == "" {
		if len(contenders) == 0 {
			return 0, delimited.ErrNoRows
		}
		asked, problem = plainChoice(contenders, len(options.Columns) > 0), "cannot tell where the reviews are"
	}
	if asked < 0 {
		return 0, &LayoutError{WhichSheet, f.Layout, fmt.Errorf("%s; the choices are %s", problem, delimited.Listed(f.Sheets, ", "))}
	}
	f.Sheet = sheets[asked].name
	return asked, nil
}

func indexOfSheet(sheets []sheet, name string) int {
	if name == "" {
		return -1
	}
	if exact := slices.IndexFunc(sheets, func(s sheet) bool { return s.name == name }); exact >= 0 {
		return exact
	}
	return slices.IndexFunc(sheets, func(s sheet) bool { return delimited.Fold(s.name) == delimited.Fold(name) })
}

// plainChoice returns the only sheet with a named column, unless a longer one has sentences; or else
// the only one with sentences; or else -1.
func plainChoice(all []contender, namedByUser bool) int {
	named := slices.DeleteFunc(slices.Clone(all), func(c contender) bool { return !c.named })
	wordy := slices.DeleteFunc(slices.Clone(all), func(c contender) bool { return !c.sentences })
	switch {
	case len(all) == 1:
		return all[0].index
	case len(named) == 1 && (namedByUser || !slices.ContainsFunc(wordy, func(c contender) bool { return c.rows > named[0].rows })):
		return named[0].index
	case len(wordy) == 1 && !slices.ContainsFunc(named, func(c contender) bool { return c != wordy[0] && c.rows >= wordy[0].rows }):
		return wordy[0].index
	}
	return -1
}
