package delimited

import (
	"errors"
	"slices"
	"strings"
)

// ErrReordered is the cause of an Error about a header that comes again, and no longer fits the first.
var ErrReordered = errors.New("the header comes again, with its columns in other places; give each export as a file of its own")

// headings returns the rows that come again where exports were joined end to end, or on each page:
// the header, and the titles just above it.
func (t *Table) headings() []Row {
	if t.Header.Line == 0 {
		return nil
	}
	titles := slices.Clone(t.Above[max(len(t.Above)-MaxAbove, 0):])
	return slices.Concat(slices.DeleteFunc(titles, func(row Row) bool { return filled(row) >= filled(t.Header) }), []Row{t.Header}, t.Below)
}

// passOver reports whether a row repeats one of the headings, and notes its line if so. The fence
// that closes a table from a chat or a wiki is passed over too.
func (t *Table) passOver(row Row) bool {
	if row.Cell(0) == "```" && row.Reach() == 1 {
		return true
	}
	repeat := slices.ContainsFunc(t.repeatable, row.repeats)
	if repeat {
		t.Repeats = append(t.Repeats, row.Line)
	}
	return repeat
}

// repeats ignores capitals only among several cells, since a lone word may be a review.
// One cell may differ if the others are plainly names, as when each row has gained its file's name.
func (r Row) repeats(other Row) bool {
	exact, differing := true, -1
	for column := range max(len(r.Cells), len(other.Cells)) {
		own, its := bare(r.Cell(column)), bare(other.Cell(column))
		if exact = exact && own == its; strings.EqualFold(own, its) {
			continue
		}
		if differing >= 0 {
			return false
		}
		differing = column
	}
	if differing < 0 {
		return exact || filled(other) > 1
	}
	if len(other.Cells) < 3 {
		return false
	}
	rest := slices.Concat(other.Cells[:min(differing, len(other.Cells))], other.Cells[min(differing+1, len(other.Cells)):])
	return count(rest, IsColumnName) > 1 && slices.ContainsFunc(rest, IsTextName)
}

// reorders reports whether a row is made of several of the header's names, and nothing else.
func (t *Table) reorders(row Row) bool {
	first, several := "", false
	for _, cell := range row.Cells {
		switch name := bare(cell); {
		case name == "":
		case !slices.Contains(t.Columns, name):
			return false
		case first == "":
			first = name
		case name != first:
			several = true
		}
	}
	return several
}

// bare strips the byte order mark that started a joined file, and the quotes that it kept from being read.
func bare(cell string) string {
	if rest, marked := strings.CutPrefix(cell, BOM); marked {
		cell = strings.Trim(rest, `"`)
	}
	return strings.TrimSpace(cell)
}
