// Package delimited reads and writes CSV and TSV as people save them. It finds the separator, the
// header and the text column, and streams rows with their line numbers.
//
// Input is UTF-8. It has a scanner of its own, since encoding/csv cannot read tab files that do not quote.
package delimited

import (
	"errors"
	"strconv"
	"strings"
)

// MaxRow is the most bytes that one line or row may have.
const MaxRow = 32 << 20

// MaxColumns is the most cells that a row may have, as in Excel.
const MaxColumns = 1 << 14

// The separators.
const (
	Tab       byte = '\t'
	Semicolon byte = ';'
	Comma     byte = ','
	// None is the separator of a table with one column. It cannot occur in UTF-8.
	None byte = 0xff
)

// Separators lists the separators, those least likely to be part of a cell first.
var Separators = []byte{Tab, Semicolon, Comma}

// The causes of an Error, and ErrNoRows.
var (
	ErrEncoding      = errors.New("bytes that are not valid in the file's encoding")
	ErrNoRows        = errors.New("the file is empty; export it again")
	ErrTooLong       = errors.New("longer than the limit of " + strconv.Itoa(MaxRow>>20) + " MB; check the file for a quote that is not closed")
	ErrManyColumns   = errors.New("past the limit of " + strconv.Itoa(MaxColumns) + " columns; export only those that you need")
	ErrOpenQuote     = errors.New(`a cell opens with a quote that is not closed; inside quotes, write " as ""`)
	ErrNoHeaderThere = errors.New("no row starts there, so it cannot be the header; count lines from 1, empty ones too")
	ErrTooWide       = errors.New("more cells than the table has columns; put a cell that holds the separator in quotes")
)

// Error is a fault in one line of a file.
type Error struct {
	Line int
	// IsRecord says that Line counts the records of a JSON document.
	IsRecord bool
	Err      error
}

func (e *Error) Error() string {
	unit := "line "
	if e.IsRecord {
		unit = "record "
	}
	return unit + strconv.Itoa(e.Line) + ": " + e.Err.Error()
}

func (e *Error) Unwrap() error { return e.Err }

// Row is a row's cells and the line on which it starts, counted from 1.
type Row struct {
	Line  int
	Cells []string
}

// Reach is the number of cells up to the last one that holds something.
func (r Row) Reach() int {
	n := len(r.Cells)
	for n > 0 && isBlank(r.Cells[n-1]) {
		n--
	}
	return n
}

// Size is about how many bytes the row takes in memory.
func (r Row) Size() int {
	const perCell = 16
	size := perCell * len(r.Cells)
	for _, cell := range r.Cells {
		size += len(cell)
	}
	return size
}

// Cell returns the cell in a column, or "" if the row stops short of it.
func (r Row) Cell(column int) string {
	if column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// CheckWidth refuses a row that has more filled cells than its table has columns.
func (r Row) CheckWidth(columns int) error {
	if len(r.Cells) <= columns || r.Reach() <= columns {
		return nil
	}
	return &Error{Line: r.Line, Err: ErrTooWide}
}

func isBlank(cell string) bool { return strings.TrimSpace(cell) == "" }
