package xlsx

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
)

// Sheet is one of a workbook's worksheets.
type Sheet struct {
	Name   string
	Hidden bool

	book *Book
	part string
	tab  int // among all the tabs, which may be charts too
}

// cursor is a scanner over a sheet that knows which row and cell it is in.
type cursor struct {
	*scanner
	sheet        *Sheet
	line, column int
	// atRow and atCell say that the token starts one.
	atRow, atCell bool
}

func (sh *Sheet) cursor() *cursor { return &cursor{scanner: sh.book.scan(sh.part), sheet: sh} }

var errOrder = errors.New("a row or cell is out of place")

// A row stands in worksheet and sheetData. Other elements have the same name.
const rowDepth = 2

func (c *cursor) next() bool {
	if !c.scanner.next() {
		return false
	}
	c.atRow, c.atCell = c.starts("row") && c.depth() == rowDepth, c.starts("c") && c.depth() == rowDepth+1
	// Without a reference, a row or cell follows the one before it.
	switch {
	case c.atRow:
		line := c.line + 1
		if ref := c.attr("r"); ref != "" {
			line, _ = strconv.Atoi(ref)
		}
		if line <= c.line || line > maxRows {
			c.fail(errOrder)
			return false
		}
		c.line, c.column = line, -1
	case c.atCell:
		column := c.column + 1
		if ref := c.attr("r"); ref != "" {
			column, _ = parseColumn(ref)
		}
		if column <= c.column || column >= maxColumns {
			c.fail(errOrder)
			return false
		}
		c.column = column
	}
	return true
}

func (c *cursor) endsRow() bool { return c.ends("row") && c.depth() == rowDepth }

// skipToLastValue moves from a row's start tag to just before its last cell with a value, and returns
// the XML in between. Only Rows needs those cells, and it checks them. A row that is not written in the
// usual way, or is not whole in the scanner's block, is not skipped at all.
func (c *cursor) skipToLastValue() string {
	if c.empty || c.tag != "row" {
		return ""
	}
	row, whole := cutBefore(c.unread, "</row")
	_, hasComment := cutBefore(row, "<!")
	_, hasInstruction := cutBefore(row, "<?")
	if !whole || hasComment || hasInstruction {
		return ""
	}
	row = row[:max(strings.LastIndex(row, "</c>"), 0)]
	if !strings.HasSuffix(row, "</v>") && !strings.HasSuffix(row, "</is>") {
		return ""
	}
	skipped := row[:max(strings.LastIndex(row, `<c r="`), 0)]
	c.unread = c.unread[len(skipped):]
	return skipped
}

// cutBefore is like strings.Cut, but looks for the last byte of the markup, which is far rarer than "<".
func cutBefore(text, markup string) (before string, found bool) {
	for end := 0; ; {
		next := strings.IndexByte(text[end:], markup[len(markup)-1])
		if next < 0 {
			return "", false
		}
		end += next + 1
		if before, found = strings.CutSuffix(text[:end], markup); found {
			return before, true
		}
	}
}

// failure is nil if the sheet has been whole so far.
func (c *cursor) failure() error {
	if c.err == nil {
		return nil
	}
	return damaged(fmt.Sprintf("sheet %q, near row %d", c.sheet.Name, max(c.line, 1)), c.err)
}

// Rows returns a function that gives the rows that hold something, and then io.EOF. A formula gives
// its stored result. A row ends at its last value, or is filled to width with empty cells.
func (sh *Sheet) Rows(width int) func() (delimited.Row, error) {
	c, text := sh.cursor(), 0
	return func() (delimited.Row, error) {
		cells := make([]string, 0, width)
		for c.next() {
			if c.atCell {
				if value := c.value(); value != "" {
					cells, text = append(padded(cells, c.column), value), text+len(value)
				}
				if text > maxText {
					return delimited.Row{}, ErrTooLarge
				}
			} else if c.endsRow() {
				if (delimited.Row{Cells: cells}).Reach() > 0 {
					return delimited.Row{Line: c.line, Cells: padded(cells, width)}, nil
				}
				cells = cells[:0]
			}
		}
		if err := c.failure(); err != nil {
			return delimited.Row{}, err
		}
		return delimited.Row{}, io.EOF
	}
}

func padded(cells []string, width int) []string {
	return append(cells, make([]string, max(width-len(cells), 0))...)
}

// value reads the cell that has just started.
func (c *cursor) value() string {
	book, kind, style, stored := c.sheet.book, c.attr("t"), c.attr("s"), ""
	for s := c.scanner; len(s.open) > rowDepth+1 && s.next(); {
		if s.starts("is") {
			stored, kind = richText(s), "inlineStr"
		} else if s.starts("v") && stored == "" {
			stored = s.text()
		}
	}
	switch {
	case stored == "":
		return ""
	case kind == "" || kind == "n":
		return book.formatOf(style).show(stored, book.epoch)
	case kind == "b" && isTrue(stored):
		return "TRUE"
	case kind == "b":
		return "FALSE"
	case kind != "s":
		return stored
	}
	i, err := strconv.Atoi(stored)
	if err != nil || i < 0 || i >= len(book.shared) {
		c.fail(errors.New("a cell's text is missing"))
		return ""
	}
	return book.shared[i]
}

// Extent is what a sheet takes up.
type Extent struct {
	// Width is the number of columns up to the last one with a value or a formula.
	Width int

	sheet  *Sheet
	merges []area
	filter area // the zero area if there is none
	tables []*excelTable
	drawn  int // the columns that pictures and charts reach over
}

// Span is a cell that is merged down a column, from one line to another.
type Span struct{ Column, Top, Bottom int }

// Spans returns the merged cells that take up several rows.
func (e *Extent) Spans() (spans []Span) {
	for _, merge := range e.merges {
		if merge.top < merge.bottom {
			spans = append(spans, Span{merge.left, merge.top, merge.bottom})
		}
	}
	return spans
}

// IsTotalsRow reports whether a line is the last of an Excel table that is as wide as the sheet, and holds its totals.
func (e *Extent) IsTotalsRow(line int) bool {
	return len(e.tables) == 1 && e.tables[0].totalled && e.tables[0].cells.bottom == line && e.tables[0].cells.right+1 >= e.Width
}

// Measure goes through the whole sheet, since its merges and its filter are stored after its rows.
func (sh *Sheet) Measure() (*Extent, error) {
	e, rows, lastFilled := &Extent{sheet: sh}, 0, 0
	c := sh.cursor()
	for c.next() {
		switch {
		case c.kind != startTag:
		case c.atRow:
			c.skipToLastValue()
		case c.depth() == rowDepth+2 && !c.empty && c.open[1] == c.prefix()+"sheetData":
			e.Width = max(e.Width, c.column+1)
			if lastFilled != c.line {
				rows, lastFilled = rows+1, c.line
			}
		case c.name == "mergeCell":
			if merge, ok := parseArea(c.attr("ref")); ok {
				e.merges = append(e.merges, merge)
			}
		case c.name == "autoFilter" && c.depth() == 1:
			if filter, ok := parseArea(c.attr("ref")); ok {
				e.filter = filter
			}
		}
	}
	if int64(rows)*int64(e.Width) > maxCells || sh.holdsTooMuchText(rows) {
		return nil, ErrTooLarge
	}
	var err error
	e.tables, e.drawn, err = sh.readAttached()
	return e, cmp.Or(c.failure(), err)
}

// holdsTooMuchText finds out what Rows would only at its end. It reads on for as long as the rows so far suggest it.
func (sh *Sheet) holdsTooMuchText(rows int) bool {
	const fewest = 200
	next, size := sh.Rows(0), 0
	for read := 1; read <= fewest || size/read*rows > maxText; read++ {
		row, err := next()
		if err != nil {
			return errors.Is(err, ErrTooLarge)
		}
		size += row.Size()
	}
	return false
}
