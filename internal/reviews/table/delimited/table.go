package delimited

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"
)

// A table's layout is decided by so many rows, or by as many as reach SampleBytes.
const (
	sampleRows  = 200
	SampleBytes = 8 << 20
)

// Table is a stream of rows under a header.
type Table struct {
	// Columns are the header's names. Without a header they are "column 1", "column 2" and so on.
	Columns []string
	// Header is the header's row. Its line is 0 if there is none.
	Header Row
	// Doubtful says that the header may be a row of data, or may stand below some.
	Doubtful bool
	// Above holds the rows that were passed over on the way to the table, such as a title.
	Above []Row
	// Below holds the further rows of the header.
	Below []Row
	// Sample holds the first rows. Next returns them too.
	Sample []Row
	// Repeats are the lines so far on which the header or a title came again. They are passed over.
	Repeats []int
	// Separator is the one that Open found.
	Separator byte

	hints      Hints
	captions   Row // the first of Below
	repeatable []Row
	sampled    int
	next       func() (Row, error)
}

// Open finds the separator and the header of UTF-8 text. A text with no rows gives ErrNoRows.
func Open(r io.Reader, hints Hints) (*Table, error) {
	scanner := NewScanner(r, None)
	if err := scanner.double(); err != nil {
		return nil, err
	}
	if scanner.separator, scanner.keepsLineEnds = hints.Separator, true; hints.Separator == 0 {
		scanner.separator = findSeparator(scanner.window, hints)
	}
	table, err := FromRows(scanner.Next, hints)
	if err != nil {
		return nil, err
	}
	table.Separator = scanner.separator
	return table, nil
}

// FromRows finds the header of rows that are already split, such as a worksheet's.
// The function next returns the rows that are not empty, and then io.EOF.
func FromRows(next func() (Row, error), hints Hints) (*Table, error) {
	rows, err := takeSample(next, hints.Header)
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, ErrNoRows
	}
	h := findHeader(rows, hints)
	table := &Table{Doubtful: h.doubtful, Above: rows[:max(h.index, 0)], hints: hints, next: next}
	switch {
	case h.index >= 0:
		table.Header = rows[h.index]
		if table.Below = rows[h.index+1:][:hints.subheaders(rows[h.index+1:])]; len(table.Below) > 0 {
			table.captions = table.Below[0]
		}
		for column, name := range table.Header.Cells {
			table.Columns = append(table.Columns, cmp.Or(strings.TrimSpace(name), strings.TrimSpace(table.captions.Cell(column))))
		}
	case hints.Header > 0:
		return nil, &Error{Line: hints.Header, Err: ErrNoHeaderThere}
	default:
		for column := range widest(rows) {
			table.Columns = append(table.Columns, Unnamed(column))
		}
	}
	table.repeatable = table.headings()
	table.Sample = slices.DeleteFunc(rows[h.index+1+len(table.Below):], table.passOver)
	return table, nil
}

// takeSample reads past a header that is known to be on some line.
func takeSample(next func() (Row, error), header int) ([]Row, error) {
	const fewest = 3 // rows, however large: a title, a header and one below it
	taken, size := 0, 0
	return Take(func() (Row, error) {
		if taken >= fewest && size >= SampleBytes {
			return Row{}, io.EOF
		}
		row, err := next()
		if row.Line > header {
			taken, size = taken+1, size+row.Size()
		}
		return row, err
	}, sampleRows+max(header, 0))
}

// Top returns the first rows of the file, any of which a user may know to be the header.
func (t *Table) Top() []Row {
	top := slices.Clone(t.Above)
	if t.Header.Line > 0 {
		top = append(append(top, t.Header), t.Below...)
	}
	return append(top, t.Sample[:min(len(t.Sample), max(MaxAbove+1-len(top), 0))]...)
}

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
	} else if row, err = t.nextOfData(); err != nil {
		return Row{}, err
	}
	if t.reorders(row) {
		return Row{}, &Error{Line: row.Line, Err: ErrReordered}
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

func (t *Table) nextOfData() (Row, error) {
	for {
		if row, err := t.next(); err != nil || !t.passOver(row) {
			return row, err
		}
	}
}
