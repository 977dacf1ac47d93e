package table

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"

	"github.com/duygu-lexicon/duygu/internal/table/delimited"
)

// SheetWriter writes records, with some cells added to each, as a workbook. No cell becomes a formula.
type SheetWriter interface {
	// Add takes the records in order. The added cells are strings and numbers.
	Add(file *File, record Record, added []any) error
	Save(io.Writer) error
}

// NewSheetWriter starts a workbook with the union's columns and the added ones. A lone workbook is
// copied whole, with its formats, formulas and other sheets.
func NewSheetWriter(union *Union, added []string) (SheetWriter, error) {
	if len(union.Files) == 1 && union.Files[0].Kind == Workbook {
		return newAnnotator(union.Files[0], added)
	}
	return newFreshSheet(union, added)
}

// annotator adds cells to the right of a workbook's own.
type annotator struct{ *File }

func newAnnotator(file *File, added []string) (SheetWriter, error) {
	a, line := annotator{file}, file.layout.HeaderLine
	if line == 0 {
		return a, nil
	}
	style, err := file.book.GetCellStyle(file.sheet, cellName(len(file.Columns)-1, line))
	if err != nil {
		return nil, err
	}
	first, last := cellName(len(file.Columns), line), cellName(len(file.Columns)+len(added)-1, line)
	return a, errors.Join(file.book.SetSheetRow(file.sheet, first, &added), file.book.SetCellStyle(file.sheet, first, last, style))
}

func (a annotator) Add(file *File, record Record, added []any) error {
	if err := checkCells(file, record, added); err != nil {
		return err
	}
	return a.book.SetSheetRow(a.sheet, cellName(len(a.Columns), record.Line), &added)
}

func (a annotator) Save(w io.Writer) error { return a.book.Write(w) }

// freshSheet writes a new workbook a row at a time.
type freshSheet struct {
	union *Union
	book  *excelize.File
	rows  *excelize.StreamWriter
	line  int
}

func newFreshSheet(union *Union, added []string) (_ SheetWriter, err error) {
	s := &freshSheet{union: union, book: excelize.NewFile(), line: 1}
	if s.rows, err = s.book.NewStreamWriter(s.book.GetSheetName(0)); err != nil {
		return nil, err
	}
	bold, err := s.book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	if err != nil {
		return nil, err
	}
	var header []any
	for _, name := range slices.Concat(union.Columns, added) {
		header = append(header, excelize.Cell{StyleID: bold, Value: name})
	}
	textColumn := union.Files[0].TextColumn + 1
	return s, errors.Join(
		s.rows.SetColWidth(textColumn, textColumn, 80),
		s.rows.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}),
		s.rows.SetRow("A1", header),
	)
}

func (s *freshSheet) Add(file *File, record Record, added []any) error {
	var cells []any
	for _, column := range s.union.Positions(file) {
		if column == file.TextColumn {
			cells = append(cells, record.Text)
		} else {
			cells = append(cells, typed(record.Cell(column), file.Separator))
		}
	}
	cells = append(cells, added...)
	if s.line++; s.line > excelize.TotalRows {
		return fmt.Errorf("a sheet holds at most %d rows; write CSV instead", excelize.TotalRows)
	}
	if err := checkCells(file, record, cells); err != nil {
		return err
	}
	return s.rows.SetRow(cellName(0, s.line), cells)
}

func (s *freshSheet) Save(w io.Writer) error {
	err := s.rows.Flush()
	if err == nil {
		err = s.book.Write(w)
	}
	return errors.Join(err, s.book.Close())
}

var plainNumber = regexp.MustCompile(`^-?(?:0|[1-9]\d*)(?:([.,])(\d+))?$`)

// typed makes a cell a number if nothing is lost by that. A code such as 00123 stays text, and so do
// an order number too long for a spreadsheet and 1.234 where it may mean a thousand and more.
func typed(cell string, separator byte) any {
	const exactDigits = 15
	if cell == "" {
		return nil
	}
	parts := plainNumber.FindStringSubmatch(cell)
	if parts == nil || parts[1] == "" && len(cell) > exactDigits || len(parts[2]) == 3 && parts[1] != delimited.Decimal(".", separator) {
		return cell
	}
	if x, ok := delimited.Number(cell); ok {
		return x
	}
	return cell
}

// checkCells refuses what excelize would cut short.
func checkCells(file *File, record Record, cells []any) error {
	for _, cell := range cells {
		if text, _ := cell.(string); len(text) > excelize.TotalCellChars && len(utf16.Encode([]rune(text))) > excelize.TotalCellChars {
			return file.fault(record.Line, fmt.Errorf("a workbook's cell holds at most %d characters; write CSV instead", excelize.TotalCellChars))
		}
	}
	return nil
}

// cellName takes a column from 0 and a line from 1. Off the sheet it gives "", which excelize refuses.
func cellName(column, line int) string {
	name, _ := excelize.CoordinatesToCellName(column+1, line)
	return name
}
