package delimited

import (
	"errors"
	"math"
	"slices"
	"strings"
)

// tableSeparators adds one that database exports use, and that a word list may have in its cells.
var tableSeparators = append(slices.Clip(Separators), '|')

// StartsTable reports whether a text starts with a header of known names, over rows that line up
// with it. It tells a table that was saved as .txt from a text a line.
func StartsTable(start string) bool {
	return slices.ContainsFunc(tableSeparators, func(separator byte) bool {
		rows, _ := Take(ScanString(start, separator).Next, sampleRows) // The start may end inside a cell.
		fit := fitOf(rows, separator, Hints{})
		return fit.headed && fit.linesUp && slices.ContainsFunc(fit.first.Cells, IsColumnName)
	})
}

// CopiedCells reports whether a text was copied from a spreadsheet, and completes the hints for reading it. Its first line
// names the reviews, or a cell of several lines is in quotes. In a paste, tabs or a question on top are evidence too.
func CopiedCells(start string, pasted bool, hints Hints) (_ Hints, copied bool) {
	rows, _ := Take(ScanString(start, Tab).Next, math.MaxInt) // The start may end inside a cell.
	if len(rows) == 0 {
		return hints, false
	}
	if count(rows, func(row Row) bool { return len(row.Cells) > 1 })*2 > len(rows) {
		hints.Separator = Tab
		return hints, pasted
	}
	first := rows[0].Cell(0)
	role := roleOf(first)
	named := IsColumnName(first) && role != otherRole
	mayBeNamed := pasted && len(rows) > 1 && !strings.ContainsAny(first, ".,!\n") &&
		(strings.HasSuffix(first, "?") || strings.Count(first, " ") < 4 && (role == textRole || isQuestion(first)))
	if hints.Separator = None; hints.Header == 0 && named {
		hints.Header = rows[0].Line
	} else if hints.Header == 0 && !mayBeNamed {
		hints.Header = NoHeader
	}
	return hints, named || mayBeNamed || slices.ContainsFunc(rows, func(row Row) bool { return strings.Contains(row.Cell(0), "\n") })
}

// findSeparator tries each separator on the start of a text. One that gives a header wins; failing
// that, the one under which most rows line up.
func findSeparator(start window, hints Hints) byte {
	if start.err == nil {
		start.err = errShort // The trials must not read on.
	}
	best, bestScore := None, 0
	for _, separator := range tableSeparators {
		trial := Scanner{window: start, separator: separator}
		rows, err := Take(trial.Next, sampleRows) // A fault is reported when its row is read in earnest.
		if len(rows) == 0 && errors.Is(err, ErrManyColumns) {
			return separator
		}
		score := 0
		if fit := fitOf(rows, separator, hints); fit.headed {
			score = sampleRows + fit.aligned
		} else if fit.linesUp {
			score = fit.aligned
		}
		if score > bestScore {
			best, bestScore = separator, score
		}
	}
	return best
}

// fit is how well a separator makes a table of some rows.
type fit struct {
	first           Row
	aligned         int
	headed, linesUp bool
}

func fitOf(rows []Row, separator byte, hints Hints) fit {
	if len(rows) == 0 {
		return fit{}
	}
	h := findHeader(rows, hints)
	rows = rows[max(h.index, 0):]
	f := fit{first: rows[0]}
	width := len(f.first.Cells)
	if h.index < 0 {
		width = widest(rows)
	}
	// In sentences, a comma or semicolon has a space after it. Only a header of names outweighs that.
	spaced := count(rows, func(row Row) bool { return strings.HasPrefix(row.Cell(1), " ") })
	if width == 1 || separator != Tab && spaced*2 > len(rows) && h.names*2 <= filled(f.first) {
		return fit{}
	}
	f.aligned = count(rows, func(row Row) bool { return len(row.Cells) > 1 && row.Reach() <= width })
	f.linesUp = f.aligned*4 >= len(rows)*3
	f.headed = h.names > h.values && (f.linesUp || h.index == 0 && spaced == 0)
	return f
}

func widest(rows []Row) int {
	width := 0
	for _, row := range rows {
		width = max(width, len(row.Cells))
	}
	return width
}
