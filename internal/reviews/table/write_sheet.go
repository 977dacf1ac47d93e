package table

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/xlsx"
)

// SheetWriter writes records, with some cells added to each, as a workbook. No cell becomes a formula.
type SheetWriter interface {
	// Add takes the records in order. The added cells are strings and numbers.
	Add(file *File, record Record, added []any) error
	Close() error
}

// NewSheetWriter starts a workbook with the union's columns and the added ones. A lone workbook is
// copied whole, with its formats, formulas and other sheets. With macros, the type is that of .xlsm.
// The notes say what the user would not expect of the copy.
func NewSheetWriter(w io.Writer, union *Union, added []xlsx.Column, macros bool) (_ SheetWriter, notes []string, err error) {
	if first := union.Files[0]; first.Kind != Workbook || len(union.Files) > 1+len(first.otherSheets) {
		book := xlsx.NewWriter(w)
		book.Macros = macros
		rows, err := addSheet(book, "Sheet1", union, added)
		return rows, nil, err
	}
	var sheets []*xlsx.Annotator
	for _, file := range union.Files {
		sheet, err := file.extent.Annotate(file.layout.Header, added)
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %w", file.Title(), err)
		}
		if first := sheet.FirstColumn(); first != xlsx.ColumnName(len(file.Columns)) {
			notes = append(notes, "the results start in column "+first+", right of the sheet's merged cells, tables and pictures")
		}
		if sheet.OutsideTable() {
			notes = append(notes, "the results could not join the sheet's table, so sorting the table would part them from their rows")
		}
		sheets = append(sheets, sheet)
	}
	copied, err := xlsx.NewCopy(w, sheets, macros)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", union.Files[0].Name, err)
	}
	if copied.DroppedMacros {
		notes = append(notes, "left out the macros, which only an .xlsm file can hold")
	}
	return bookCopy{copied, union.Files}, slices.Compact(notes), nil
}

type bookCopy struct {
	*xlsx.Copy
	sheets []*File
}

func (b bookCopy) Add(file *File, record Record, added []any) error {
	if err := b.Copy.Add(slices.Index(b.sheets, file), record.Line, added); err != nil {
		return file.fault(record.Line, err)
	}
	return nil
}

// SheetRows is a sheet of records in a new workbook. Closing it closes the workbook.
type SheetRows struct {
	*xlsx.Writer
	union *Union
	cells []any
}

// AddSheet starts a sheet with the union's columns and the added ones.
func AddSheet(book *xlsx.Writer, name string, union *Union, added []string) (*SheetRows, error) {
	return addSheet(book, name, union, columnsNamed(added))
}

func addSheet(book *xlsx.Writer, name string, union *Union, added []xlsx.Column) (*SheetRows, error) {
	columns := columnsNamed(union.Columns)
	for _, column := range union.Files[0].TextColumns {
		columns[column].Width = 80
	}
	return &SheetRows{Writer: book, union: union}, book.AddSheet(name, append(columns, added...))
}

func columnsNamed(names []string) []xlsx.Column {
	columns := make([]xlsx.Column, len(names))
	for i, name := range names {
		columns[i].Name = name
	}
	return columns
}

// Add writes a record's own cells, and then the added ones.
func (s *SheetRows) Add(file *File, record Record, added []any) error {
	if err := file.CheckListed(&record); err != nil {
		return err
	}
	s.cells = s.cells[:0]
	for _, column := range s.union.Positions(file) {
		cell := record.Cell(column)
		if x, ok := file.exactNumber(cell); ok && !slices.Contains(file.TextColumns, column) {
			s.cells = append(s.cells, x)
		} else {
			s.cells = append(s.cells, cell)
		}
	}
	s.cells = append(s.cells, added...)
	if err := s.AddRow(s.cells...); err != nil {
		return file.fault(record.Line, err)
	}
	return nil
}

// exactNumber reads a cell that a spreadsheet would show as it is written. So 00123, 3.10 and a long
// order number stay text, and so does 1.234 in a CSV file, where it may mean a thousand and more.
func (f *File) exactNumber(cell string) (float64, bool) {
	const shownWhole = 11 // characters, in the General format
	if len(cell) > shownWhole {
		return 0, false
	}
	x, ok := delimited.Number(cell)
	if !ok || x == 0 && cell != "0" {
		return 0, false
	}
	written := strconv.FormatFloat(x, 'f', -1, 64)
	_, decimals, _ := strings.Cut(written, ".")
	grouped := len(decimals) == 3 && f.Kind == Delimited && (x >= 1 || x <= -1)
	return x, cell == delimited.Decimal(written, f.Separator) && !grouped
}
