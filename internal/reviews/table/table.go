// Package table reads people's own files of texts as they save them: plain text, CSV, TSV, workbooks
// and JSON, gzipped or not. A file gives the same rows as a clean one, or a LayoutError that the user can
// settle, or an error that names the line and the cause. The browser runs the same code.
package table

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/xlsx"
)

// Row is a row's cells and the line on which it starts.
type Row = delimited.Row

// Side says whether a column holds what was liked, or what was disliked.
type Side = delimited.Side

// Kind is a file's format.
type Kind int

// The kinds of file.
const (
	Text Kind = iota
	Delimited
	Workbook
	JSON
)

// StandardInput is the name of a stream that has a text on each line, unless the Options make it a table.
const StandardInput = "standard input"

// NoHeader is the Options.Header of a table whose first row is data.
const NoHeader = delimited.NoHeader

// Options say how to read a file. The zero value finds everything out for itself.
type Options struct {
	// Encoding is that of a text file without a byte order mark; "" is UTF-8.
	Encoding string
	// Columns name or number the columns of texts. They make a file of unknown kind a table.
	Columns []string
	// Likes and Dislikes do so for the columns whose side is given. Without them, a plain header gives it; None says that none has it.
	Likes, Dislikes []string
	// Header is the line of the header, or NoHeader. It too makes a file a table.
	Header int
	// Sheet names a workbook's sheet, or one of the lists in a JSON document.
	Sheet string
	// Pasted says that the text comes from the clipboard.
	Pasted bool

	everySheet bool
}

// None stands for a column's name where there is to be no such column.
const None = "none"

// names returns all the columns that were asked for.
func (o Options) names() []string {
	return slices.DeleteFunc(slices.Concat(o.Columns, o.Likes, o.Dislikes), func(name string) bool { return name == None })
}

func (o Options) hints() delimited.Hints { return delimited.Hints{Header: o.Header, Names: o.names()} }

// Layout is where in a file its texts are, and what else could have been chosen.
type Layout struct {
	// Sheets names the sheets, or JSON lists, that hold something, if there are several.
	Sheets []string
	Sheet  string
	// Top has the first rows, any of which may be the header. HeaderLine is 0 if none is.
	Top        []Row
	HeaderLine int
	Columns    []string
	// TextColumns are the indexes of the columns that hold the texts.
	TextColumns []int
	// Sides has the side of each of them.
	Sides []Side
	// StaffColumns hold replies or notes, and are not read.
	StaffColumns []int
}

// File is an open file of texts.
type File struct {
	Name string
	Kind Kind
	// OneOfSheets says that other Files hold other sheets of the same workbook.
	OneOfSheets bool
	Layout
	// Separator is that of a Delimited file.
	Separator byte
	// Notes say what was passed over, such as a title. More may come with the end of the file.
	Notes []string
	// Garbled counts the texts so far that an earlier wrong decoding has spoilt.
	Garbled int
	// PassedOver counts, at the end of the file, the further rows of its header and those of totals.
	PassedOver int

	layout       *delimited.Table // nil for Text
	lines        *delimited.Lines // of Text
	extent       *xlsx.Extent     // of a Workbook
	merged       *mergedCells     // of a Workbook
	otherSheets  []*File
	totals       []int // the lines of the rows of totals so far
	byRecord     bool  // a Record's Line is its number
	firstGarbled int
	next         func() (Record, error)
}

// Open starts to read a file, whose kind its name or its first bytes tell. Errors begin with name.
func Open(r io.Reader, name string, options Options) (*File, error) {
	return open(r, name, options, options.hints())
}

// OpenAll is Open, but of a workbook whose sheets are alike, such as one for each year, it gives a File for each.
func OpenAll(r io.Reader, name string, options Options) ([]*File, error) {
	options.everySheet = true
	first, err := Open(r, name, options)
	if err != nil {
		return nil, err
	}
	return append([]*File{first}, first.otherSheets...), nil
}

func open(r io.Reader, name string, options Options, hints delimited.Hints) (*File, error) {
	file := &File{Name: name}
	err := file.start(r, options, hints)
	if err == nil && file.layout != nil {
		err = file.settle(options)
	}
	for _, other := range file.otherSheets {
		if err == nil {
			err = other.settle(options)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return file, nil
}

// Choice says where a table's texts are read from, and is "" for plain text.
func (f *File) Choice() string {
	if f.Kind == Text {
		return ""
	}
	choice := "reading the column"
	if len(f.TextColumns) > 1 {
		choice += "s"
	}
	choice += " " + f.textNames()
	if f.OneOfSheets {
		choice += fmt.Sprintf(" of %q", f.Sheet)
	} else if len(f.Sheets) > 1 {
		choice += fmt.Sprintf(" of %q alone (there are %s)", f.Sheet, delimited.Listed(f.Sheets, ", "))
	}
	if f.Kind != JSON && f.HeaderLine == 0 {
		choice += ", with no header"
	}
	said := []string{choice}
	for _, column := range f.StaffColumns {
		said = append(said, fmt.Sprintf("%.300q holds the staff's words, and is not read", f.Columns[column]))
	}
	return strings.Join(said, "; ")
}

func (f *File) textNames() string {
	var names []string
	for i, column := range f.TextColumns {
		names = append(names, fmt.Sprintf("%.300q", delimited.ColumnName(f.Columns, column)))
		if f.Sides[i] != delimited.Unsided {
			names[i] += " (" + f.Sides[i].String() + ")"
		}
	}
	return strings.Join(names, " and ")
}

// firstFew lists the start of what may be a long list.
func firstFew[T any](items []T) string {
	const few = 12
	var shown []string
	for _, item := range items[:min(len(items), few)] {
		shown = append(shown, fmt.Sprint(item))
	}
	if len(items) > few {
		shown = append(shown, "…")
	}
	return strings.Join(shown, ", ")
}

// Sample returns a table's first rows, which Next returns too. They may stop short of the last column.
func (f *File) Sample() []Row {
	if f.layout == nil {
		return nil
	}
	return f.layout.Sample
}

// Column finds a column by its name, however that is cased or accented, or by its number from 1.
func (f *File) Column(name string) (int, error) {
	return (&delimited.Table{Columns: f.Columns}).Column(name)
}

// ErrLongText is the cause of an error about a text that the engine would not take.
var ErrLongText = fmt.Errorf("the text is longer than the limit of %d MB; split it", engine.MaxText>>20)

// Next returns the next record, and io.EOF after the last. A Text file's empty lines are records;
// a table's empty rows are not.
func (f *File) Next() (Record, error) {
	record, err := f.next()
	switch {
	case errors.Is(err, io.EOF):
		f.notePassedOver()
		f.noteGarbled()
	case err != nil:
		err = fmt.Errorf("%s: %w", f.Title(), err)
	case len(record.Text) > engine.MaxText:
		err = f.fault(record.Line, ErrLongText)
	case isGarbled(record.Text):
		if f.Garbled++; f.Garbled == 1 {
			f.firstGarbled = record.Line
		}
	}
	return record, err
}

func (f *File) notePassedOver() {
	if t := f.layout; t != nil && len(t.Repeats) > 0 {
		f.Notes = append(f.Notes, fmt.Sprintf("passed over the rows that repeat the header or a title (%d), on lines %s", len(t.Repeats), firstFew(t.Repeats)))
		f.PassedOver, t.Repeats = f.PassedOver+len(t.Repeats), nil
	}
	if len(f.totals) > 0 {
		f.Notes, f.totals = append(f.Notes, "passed over the rows of totals, on lines "+firstFew(f.totals)), nil
	}
}

func (f *File) at(line int, cause error) error {
	return &delimited.Error{Line: line, IsRecord: f.byRecord, Err: cause}
}

// Title is the file's name, with that of its sheet if others are read too.
func (f *File) Title() string {
	if f.OneOfSheets {
		return f.Name + " (" + f.Sheet + ")"
	}
	return f.Name
}

func (f *File) fault(line int, cause error) error {
	return fmt.Errorf("%s: %w", f.Title(), f.at(line, cause))
}

// Waiting reports whether Next may have to wait for someone to send another line.
func (f *File) Waiting() bool { return f.Kind == Text && !f.lines.Ready() }

func (f *File) nextLine() (Record, error) {
	text, line, err := f.lines.Next()
	record := Record{Line: line, Text: withoutTranslation(text)}
	if len(record.Text) < len(text) {
		record.cells = []string{text}
	}
	return record, err
}

func (f *File) nextRow() (Record, error) {
	for {
		row, err := f.layout.Next()
		record := Record{Line: row.Line, cells: row.Cells}
		for i, column := range f.TextColumns {
			record.addText(row.Cell(column), f.Sides[i])
		}
		if err != nil {
			return record, err
		}
		if !isTotals(&record) && (f.extent == nil || !f.extent.IsTotalsRow(row.Line)) {
			f.merged.fill(row)
			return record, nil
		}
		f.totals, f.PassedOver = append(f.totals, row.Line), f.PassedOver+1
	}
}
