package delimited

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
)

// sampleRows is how many rows decide a table's layout.
const sampleRows = 200

// Table is a stream of rows under a header.
type Table struct {
	// Columns are the header's names. Without a header they are "column 1", "column 2" and so on.
	Columns []string
	// HeaderLine is the line of the header, or 0 if there is none.
	HeaderLine int
	// Above holds the rows that were passed over on the way to the table, such as a title.
	Above []Row
	// Sample holds the first rows. Next returns them too.
	Sample []Row
	// Separator is the one that Open found.
	Separator byte

	sampled int
	next    func() (Row, error)
}

// Open finds the separator and the header of UTF-8 text. Names that the header may be expected to
// have help to find it. A text with no rows gives ErrNoRows.
func Open(r io.Reader, names ...string) (*Table, error) {
	scanner := NewScanner(r, None)
	if err := scanner.double(); err != nil {
		return nil, err
	}
	scanner.separator = findSeparator(scanner.window, names)
	table, err := FromRows(scanner.Next, names...)
	if err != nil {
		return nil, err
	}
	table.Separator = scanner.separator
	return table, nil
}

// FromRows finds the header of rows that are already split, such as a worksheet's.
// The function next returns the rows that are not empty, and then io.EOF.
func FromRows(next func() (Row, error), names ...string) (*Table, error) {
	rows, err := Take(next, sampleRows)
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, ErrNoRows
	}
	start, named := findStart(rows, names)
	table := &Table{Above: rows[:start], Sample: rows[start:], next: next}
	if named || !isData(rows[start], rows[start+1:]) {
		table.HeaderLine, table.Sample = rows[start].Line, rows[start+1:]
		for _, name := range rows[start].Cells {
			table.Columns = append(table.Columns, strings.TrimSpace(name))
		}
		return table, nil
	}
	for column := range rows[start].Cells {
		table.Columns = append(table.Columns, Unnamed(column))
	}
	return table, nil
}

// Unnamed returns the name of a column, counted from 0, that has none of its own.
func Unnamed(column int) string { return "column " + strconv.Itoa(column+1) }

// Take returns up to n rows. With an error other than io.EOF, it returns the rows before it.
func Take(next func() (Row, error), n int) ([]Row, error) {
	var rows []Row
	for len(rows) < n {
		row, err := next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return rows, err
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// Next returns the next row, with one cell for each column. After the last it returns io.EOF.
func (t *Table) Next() (row Row, err error) {
	if t.sampled < len(t.Sample) {
		row = t.Sample[t.sampled]
		t.sampled++
	} else if row, err = t.next(); err != nil {
		return Row{}, err
	}
	width := len(t.Columns)
	if err := row.CheckWidth(width); err != nil {
		return Row{}, err
	}
	if len(row.Cells) < width {
		row.Cells = append(slices.Clip(row.Cells), make([]string, width-len(row.Cells))...)
	}
	row.Cells = row.Cells[:width]
	return row, nil
}
