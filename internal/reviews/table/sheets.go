package table

import (
	"errors"
	"fmt"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
)

// sheet is one of the tables in a workbook or a JSON document.
type sheet struct {
	name   string
	hidden bool
	// sample reads its first rows.
	sample func() (*delimited.Table, error)
}

// contender is a sheet that may hold the reviews, or several that have them under the same names.
type contender struct {
	indexes []int
	rows    int
	// textNames are the folded names of the columns of texts, or "" if it has no header.
	textNames string
	// named says that it has a column that is named for reviews, or those that were asked for.
	named, sentences bool
}

func contenderOf(index int, t *delimited.Table, options Options) contender {
	c := contender{indexes: []int{index}, rows: len(t.Sample), named: t.NamesText(), sentences: t.HoldsSentences()}
	columns, _, err := textColumns(t, options)
	if len(options.names()) > 0 {
		c.named = err == nil
	}
	if t.Header.Line > 0 && options.everySheet {
		for _, column := range columns {
			c.textNames += delimited.Fold(t.Columns[column]) + " "
		}
	}
	return c
}

// chooseSheet returns the index of the sheet that was asked for, or of those that plainly hold the reviews.
func (f *File) chooseSheet(sheets []sheet, options Options) ([]int, error) {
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
			return nil, err
		}
		f.Sheets = append(f.Sheets, sheet.name)
		contenders = join(contenders, contenderOf(i, t, options))
	}
	chosen := []int{asked}
	problem := fmt.Sprintf("there is no sheet %q", options.Sheet)
	if options.Sheet == "" {
		if len(contenders) == 0 {
			return nil, delimited.ErrNoRows
		}
		chosen, problem = plainChoice(contenders, len(options.names()) > 0), "cannot tell where the reviews are"
	}
	if chosen[0] < 0 {
		return nil, &LayoutError{WhichSheet, f.Layout, fmt.Errorf("%s; the choices are %s", problem, delimited.Listed(f.Sheets, ", "))}
	}
	f.Sheet = sheets[chosen[0]].name
	return chosen, nil
}

func join(all []contender, c contender) []contender {
	for i, other := range all {
		if c.textNames != "" && c.textNames == other.textNames {
			all[i] = contender{append(other.indexes, c.indexes...), other.rows + c.rows, c.textNames, other.named || c.named, other.sentences || c.sentences}
			return all
		}
	}
	return append(all, c)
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
func plainChoice(all []contender, namedByUser bool) []int {
	named := slices.DeleteFunc(slices.Clone(all), func(c contender) bool { return !c.named })
	wordy := slices.DeleteFunc(slices.Clone(all), func(c contender) bool { return !c.sentences })
	switch {
	case len(all) == 1:
		return all[0].indexes
	case len(named) == 1 && (namedByUser || !slices.ContainsFunc(wordy, func(c contender) bool { return c.rows > named[0].rows })):
		return named[0].indexes
	case len(wordy) == 1 && !slices.ContainsFunc(named, func(c contender) bool { return !c.sentences && c.rows >= wordy[0].rows }):
		return wordy[0].indexes
	}
	return []int{-1}
}
