package xlsx

import (
	"archive/zip"
	"cmp"
	"fmt"
	"io"
	"strconv"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
)

// Annotator adds columns to one sheet of a Copy.
type Annotator struct {
	placement
	extent     *Extent
	headerLine int
	columns    []Column

	from    *cursor
	part    io.Writer
	pending []byte
	// before and after are the sheet's own <col> elements, on either side of the new columns.
	before, after []byte
}

// Annotate finds the place for new columns. The header is the row that gains their names; its line is 0 if there is none.
func (e *Extent) Annotate(header delimited.Row, columns []Column) (_ *Annotator, err error) {
	a := &Annotator{extent: e, headerLine: header.Line, columns: columns}
	a.placement, err = e.place(header, columns)
	return a, err
}

func (a *Annotator) start(archive *zip.Writer) (err error) {
	sheet := a.extent.sheet
	a.from = sheet.cursor()
	if a.part, err = createPart(archive, sheet.book.parts[sheet.part].Name); err != nil || a.headerLine == 0 {
		return err
	}
	return a.addCells(a.headerLine, a.headerFrom, a.header, true)
}

// FirstColumn returns the letters of the first new column.
func (a *Annotator) FirstColumn() string { return ColumnName(a.first) }

// OutsideTable reports whether the rows are in an Excel table that could not take the new columns in.
func (a *Annotator) OutsideTable() bool { return a.apart }

// finish copies the rest of the sheet.
func (a *Annotator) finish() error {
	if err := a.copyUpTo(maxRows + 1); err != nil {
		return err
	}
	return a.flush()
}

func (a *Annotator) flush() error {
	_, err := a.part.Write(a.pending)
	a.pending = a.pending[:0]
	return err
}

// copyUpTo stops at the start tag of the row on a line, or at the end of the sheet.
func (a *Annotator) copyUpTo(line int) error {
	for c := a.from; c.next(); {
		switch {
		case c.atRow && c.line >= line:
			return nil
		case c.kind != startTag && c.kind != endTag:
			a.pending = append(a.pending, c.raw...)
		case c.name == "cols": // written anew before sheetData
		case c.starts("col") && c.depth() == 2:
			a.keepColumns()
		case c.starts("sheetData"):
			a.pending = append(a.appendColumns(a.pending, c.prefix()), c.raw...)
		case c.depth() == 1 && (c.starts("dimension") || c.starts("autoFilter")):
			a.pending = a.appendWidened(a.pending, c.scanner)
		default:
			a.pending = append(a.pending, c.raw...)
		}
		if len(a.pending) >= blockSize {
			if err := a.flush(); err != nil {
				return err
			}
		}
	}
	return a.from.failure()
}

// keepColumns cuts the new columns out of a <col> range, whose format or hiding is not meant for them.
func (a *Annotator) keepColumns() {
	c := a.from
	from, _ := strconv.Atoi(c.attr("min")) // These count from 1.
	to, _ := strconv.Atoi(c.attr("max"))
	c.skip()
	c.empty = true
	if from <= a.first {
		a.before = c.appendTag(a.before, attribute{"max", strconv.Itoa(min(to, a.first))})
	}
	if to > a.last+1 {
		a.after = c.appendTag(a.after, attribute{"min", strconv.Itoa(max(from, a.last+2))})
	}
}

func (a *Annotator) appendColumns(out []byte, prefix string) []byte {
	out = fmt.Appendf(out, "<%scols>%s", prefix, a.before)
	for i, column := range a.columns {
		out = column.appendWidth(out, prefix, a.first+i)
	}
	return fmt.Appendf(out, "%s</%scols>", a.after, prefix)
}

// addCells copies the row on a line, with cells put in from a column on. A nil cell leaves its place as it is.
// A heading takes the style of the cell to its left.
func (a *Annotator) addCells(line, column int, cells []any, heading bool) (err error) {
	if err := a.copyUpTo(line); err != nil {
		return err
	}
	c := a.from
	if !c.atRow || c.line != line || c.empty {
		return fmt.Errorf("the sheet has no row %d to add to", line)
	}
	out := c.appendTag(a.pending, attribute{name: "spans"}) // a hint at the row's width, which no longer holds
	at := place{prefix: c.prefix(), column: column, line: line}
	if !heading {
		out = append(out, c.skipToLastValue()...)
	}
	for c.next() {
		// The row's cells are followed only by extLst or by its end tag.
		pastCells := c.endsRow() || c.starts("extLst") && c.depth() == rowDepth+1
		replaced := false
		for ; len(cells) > 0 && (pastCells || c.atCell && c.column >= at.column); cells, at.column = cells[1:], at.column+1 {
			styled := at
			if c.atCell && c.column == at.column && cells[0] != nil && cells[0] != "" {
				replaced = true // It is empty, but may have borders or a colour.
				if style := c.attr("s"); c.sheet.book.formatOf(style).kind == general {
					styled.style = cmp.Or(at.style, style)
				}
			}
			if out, err = appendCell(out, styled, cells[0]); err != nil {
				return err
			}
		}
		if replaced {
			c.skip()
			continue
		}
		if heading && c.atCell && !c.empty {
			at.style = c.attr("s")
		}
		if out = append(out, c.raw...); c.endsRow() {
			break
		}
	}
	if a.pending = out; len(out) >= blockSize {
		return cmp.Or(c.failure(), a.flush())
	}
	return c.failure()
}
