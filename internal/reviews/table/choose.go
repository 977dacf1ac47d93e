package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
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
	f.TextColumns, f.Sides, err = textColumns(t, options)
	f.StaffColumns = slices.DeleteFunc(t.StaffColumns(), func(column int) bool { return slices.Contains(f.TextColumns, column) })
	if err != nil {
		// Naming a column of the header settles that too, so the column is asked for first.
		return &LayoutError{WhichColumn, f.Layout, err}
	}
	if t.Doubtful {
		return &LayoutError{WhichHeader, f.Layout, fmt.Errorf("cannot tell whether line %d, %.80q, is the header", f.HeaderLine, strings.Join(t.Columns, ", "))}
	}
	if len(t.Above) > 0 {
		f.Notes = append(f.Notes, fmt.Sprintf("left out what stands above the table, up to line %d", t.Above[len(t.Above)-1].Line))
	}
	if f.PassedOver = len(t.Below); len(t.Below) > 0 {
		f.Notes = append(f.Notes, fmt.Sprintf("the header goes on to line %d", t.Below[len(t.Below)-1].Line))
	}
	if f.extent != nil {
		f.merged = newMergedCells(f.extent.Spans(), f.TextColumns)
	}
	var texts []string
	for _, row := range t.Sample {
		for _, column := range f.TextColumns {
			texts = append(texts, row.Cell(column))
		}
	}
	return refuseGarbled(texts)
}

// textColumns finds the named columns and, unless Options.Columns names some, those that plainly hold
// customers' words. With an error, it returns those that might.
func textColumns(t *delimited.Table, options Options) (columns []int, sides []Side, err error) {
	sideOf := map[int]Side{}
	named := map[Side][]string{delimited.Unsided: options.Columns, delimited.Liked: options.Likes, delimited.Disliked: options.Dislikes}
	add := func(column int, side Side) {
		if !slices.Contains(columns, column) {
			columns = append(columns, column)
		}
		if plain := t.SideOf(column); side == delimited.Unsided && len(named[plain]) == 0 {
			side = plain
		}
		sideOf[column] = cmp.Or(side, sideOf[column])
	}
	for _, side := range []Side{delimited.Unsided, delimited.Liked, delimited.Disliked} {
		for _, name := range named[side] {
			column, err := t.Column(name)
			if err == nil {
				add(column, side)
			} else if name != None || side == delimited.Unsided {
				return nil, nil, err
			}
		}
	}
	if len(options.Columns) == 0 {
		for _, column := range t.SidedColumns() {
			if len(named[t.SideOf(column)]) == 0 && !slices.Contains(columns, column) {
				add(column, delimited.Unsided)
			}
		}
		var found []int
		found, err = t.TextColumn(columns...)
		for _, column := range found {
			add(column, delimited.Unsided)
		}
		slices.Sort(columns)
	}
	for _, column := range columns {
		sides = append(sides, sideOf[column])
	}
	return columns, sides, err
}
