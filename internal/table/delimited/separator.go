package delimited

import (
	"errors"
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
