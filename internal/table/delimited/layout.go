package delimited

import (
	"slices"
	"strings"
)

// MaxAbove is how many rows of titles and notes may stand above a header.
const MaxAbove = 20

// HasTabbedHeader reports whether a text starts like a table with tabs whose header speaks of
// texts. It tells what Excel saves as "Unicode Text" from a text a line.
func HasTabbedHeader(start string) bool {
	rows, _ := Take(ScanString(start, Tab).Next, sampleRows) // The start may end inside a cell.
	if layoutScore(rows, Tab, nil) == 0 {
		return false
	}
	first, named := findStart(rows, nil)
	header := rows[first]
	return named || !isData(header, rows[first+1:]) && slices.ContainsFunc(header.Cells, hintsAtText)
}

// findSeparator tries each separator on the start of a text. One that gives a header with a known
// name wins; failing that, the one under which most rows line up.
func findSeparator(start window, names []string) byte {
	if start.err == nil {
		start.err = errShort // The trials must not read on.
	}
	best, bestScore := None, 0
	for _, separator := range append(slices.Clip(Separators), None) {
		trial := Scanner{window: start, separator: separator}
		rows, _ := Take(trial.Next, sampleRows) // A fault is reported when its row is read in earnest.
		if score := layoutScore(rows, separator, names); score > bestScore {
			best, bestScore = separator, score
		}
	}
	return best
}

func layoutScore(rows []Row, separator byte, names []string) int {
	if len(rows) == 0 {
		return 0
	}
	start, named := findStart(rows, names)
	rows = rows[start:]
	width := len(rows[0].Cells)
	aligned := count(rows, func(row Row) bool { return len(row.Cells) > 1 && row.Reach() <= width })
	punctuated := count(rows, func(row Row) bool { return strings.HasPrefix(row.Cell(1), " ") })
	switch {
	case named && separator == None:
		return sampleRows + 1
	case named && width > 1:
		return sampleRows + 1 + aligned
	case width == 1 || aligned*4 < len(rows)*3:
		return 0
	case separator != Tab && punctuated*2 > len(rows) && (start > 0 || aligned < len(rows)):
		return 0 // These commas are those of sentences.
	}
	return aligned
}

// findStart returns the index of the table's first row, and whether a known name shows it to be
// the header. What sets a title apart is that it is narrower than the table.
func findStart(rows []Row, names []string) (start int, named bool) {
	usualReach, usualFilled := median(rows, Row.Reach), median(rows, filled)
	top := rows[:min(len(rows), MaxAbove+1)]
	for _, reach := range []int{usualReach, 2} {
		for i, row := range top {
			if row.Reach() >= reach && hasName(row, rows, names) {
				return i, true
			}
		}
	}
	return max(0, slices.IndexFunc(top, func(row Row) bool {
		return row.Reach() >= usualReach && filled(row)*2 > usualFilled
	})), false
}

func hasName(row Row, all []Row, names []string) bool {
	for column, cell := range row.Cells {
		name := Fold(cell)
		known := slices.Contains(textNames, name) ||
			name != "" && !isNumber(cell) && slices.ContainsFunc(names, func(n string) bool { return Fold(n) == name })
		// A column of kinds may hold "review" again and again; a header's name stands once.
		if known && count(all, func(other Row) bool { return other.Cell(column) == cell }) <= 1+len(all)/10 {
			return true
		}
	}
	return false
}

// isData reports whether a table's first row is like the rows below it, and so no header.
func isData(row Row, below []Row) bool {
	for column, cell := range row.Cells {
		if isBlank(cell) {
			continue
		}
		sentence := len(strings.Fields(cell)) > 4 && !strings.ContainsAny(cell, "?:(")
		recurs := slices.ContainsFunc(below, func(other Row) bool { return other.Cell(column) == cell })
		if isNumber(cell) || recurs || sentence && len(row.Cells) <= 2 {
			return true
		}
	}
	return false
}

func filled(row Row) int {
	return count(row.Cells, func(cell string) bool { return !isBlank(cell) })
}

func median(rows []Row, measure func(Row) int) int {
	values := make([]int, len(rows))
	for i, row := range rows {
		values[i] = measure(row)
	}
	slices.Sort(values)
	return values[len(values)/2]
}

func count[T any](items []T, test func(T) bool) int {
	n := 0
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}
