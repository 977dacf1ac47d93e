package table

import (
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
)

// CSVWriter spells out the rows of a union, on any number of cores at once.
type CSVWriter struct {
	Union     *Union
	Separator byte

	guarded atomic.Int64
}

// SpreadsheetSeparator is the one that the user's spreadsheet is taken to expect: a semicolon if the input has them.
func (u *Union) SpreadsheetSeparator() byte {
	if u.Files[0].Separator == delimited.Semicolon {
		return delimited.Semicolon
	}
	return delimited.Comma
}

// AppendHeader writes the line of the union's columns and the added ones.
func (c *CSVWriter) AppendHeader(out []byte, added []string) []byte {
	for _, name := range slices.Concat(c.Union.Columns, added) {
		out = append(c.appendOwn(out, name), c.Separator)
	}
	out[len(out)-1] = '\n'
	return out
}

// AppendCells writes a record's own cells, each with the separator after it.
func (c *CSVWriter) AppendCells(out []byte, file *File, record *Record) []byte {
	for _, column := range c.Union.Positions(file) {
		out = append(c.appendOwn(out, record.Cell(column)), c.Separator)
	}
	return out
}

func (c *CSVWriter) appendOwn(out []byte, cell string) []byte {
	if delimited.IsFormula(cell) {
		c.guarded.Add(1)
	}
	return delimited.AppendCell(out, c.Separator, cell)
}

// Guarded counts the user's cells that gained an apostrophe, since they would have been run as formulas.
func (c *CSVWriter) Guarded() int { return int(c.guarded.Load()) }

// ErrUnlisted is the cause of the error of CheckListed.
var ErrUnlisted = errors.New("has no column, since the first records lack it; write JSON Lines instead")

// CheckListed refuses a record with a member that the file's columns have no place for.
func (f *File) CheckListed(record *Record) error {
	if record.Unlisted == "" {
		return nil
	}
	return f.fault(record.Line, fmt.Errorf("the key %q %w", record.Unlisted, ErrUnlisted))
}
