package delimited

import (
	"slices"
	"strings"
	"unicode"
)

// MaxAbove is how many rows of titles and notes may stand above a header.
const MaxAbove = 20

// NoHeader is the Hints.Header of a table whose first row is data.
const NoHeader = -1

// Hints are what is known of a table before it is read.
type Hints struct {
	// Header is the line of the header, or NoHeader, or 0 to find it.
	Header int
	// Names are some that the header may have, and Values some that only data has.
	Names, Values []string
	// Separator is 0 to find it.
	Separator byte
}

// header is a row that may name the columns, with the evidence for and against that.
type header struct {
	index int // among the rows; -1 if the table has no header
	// names and values count the cells that look like a column's name, and like one of its values.
	names, values int
	doubtful      bool
}

// findHeader looks at the first row that is as full as the table's rows are, and at the sparser ones
// above it. Only rows above a header are ever left out, so a full row never is.
func findHeader(rows []Row, hints Hints) header {
	if hints.Header == NoHeader {
		return header{index: -1}
	}
	if hints.Header > 0 {
		index := slices.IndexFunc(rows, func(row Row) bool { return row.Line == hints.Header })
		if index < 0 {
			return header{index: -1}
		}
		return hints.weigh(rows, index)
	}
	usual, top := usualFilled(rows), rows[:min(len(rows), MaxAbove+1)]
	full := max(0, slices.IndexFunc(top, func(row Row) bool { return filled(row) >= usual }))
	for i := full; i >= 0; i-- {
		if h := hints.weigh(rows, i); h.names > h.values && filled(rows[i])*2 >= usual {
			return hints.flagAmbiguity(h, rows, len(top))
		}
	}
	h := hints.weigh(rows, full)
	if h.values > 0 && h.names == 0 {
		return hints.flagAmbiguity(header{index: -1}, rows, len(top))
	}
	h.doubtful = true
	return h
}

// flagAmbiguity marks a choice as unsure if one of the top rows below it is more like a header, as under a
// title that is as wide as the table. In a lone column, any second name is enough.
func (hints Hints) flagAmbiguity(chosen header, rows []Row, top int) header {
	from := chosen.index + 1
	if chosen.index >= 0 && chosen.names > 1 {
		from += hints.subheaders(rows[from:])
	}
	for i := from; i < min(top, len(rows)-1); i++ {
		repeat := chosen.index >= 0 && rows[i].repeats(rows[chosen.index])
		if repeat || !slices.ContainsFunc(rows[i].Cells, hints.isName) {
			continue
		}
		rival, lone := hints.weigh(rows, i), len(rows[i].Cells) == 1 && usualFilled(rows) == 1
		if rival.values == 0 && rival.names*2 >= filled(rows[i]) && (rival.names > chosen.names || lone) {
			rival.doubtful = true
			return rival
		}
	}
	return chosen
}

// weigh compares each cell of a row with the cells below it.
func (hints Hints) weigh(rows []Row, index int) header {
	h, row := header{index: index}, rows[index]
	// Files that were joined end to end repeat their header.
	below := slices.DeleteFunc(slices.Clone(rows[index+1:]), row.repeats)
	below = below[hints.subheaders(below):]
	namesText, hasSentence, paired := false, false, namesBothSides(row)
	for column, cell := range row.Cells {
		if isBlank(cell) {
			continue
		}
		own, usual := hints.shapeOf(cell), hints.usualShape(below, column)
		recurs := count(below, func(other Row) bool { return other.Cell(column) == cell })
		switch {
		case own == usual && usual != words:
			h.values++
		case hints.isName(cell) && recurs*10 <= len(below): // A column of kinds may hold "review" again and again.
			h.names++
			namesText = namesText || roleOf(cell) == textRole || isAmong(cell, hints.Names)
		case recurs > 0:
			h.values++
		case own < usual || paired && namesSide(cell) != Unsided:
			h.names++
		case len(strings.Fields(cell)) > 2 && !strings.ContainsAny(cell, "?:"):
			hasSentence = true
		}
	}
	// One name beside a sentence may be a review with its category: "Otel", "Oda çok pisti".
	if hasSentence && !namesText && h.names == 1 {
		h.values++
	}
	return h
}

func (hints Hints) isName(cell string) bool {
	return IsColumnName(cell) || !isNumber(cell) && isAmong(cell, hints.Names)
}

func isAmong(cell string, list []string) bool {
	if len(list) == 0 {
		return false
	}
	folded := Fold(cell)
	return folded != "" && slices.ContainsFunc(list, func(item string) bool { return Fold(item) == folded })
}

// shape is what a cell is made of, from most like a name to least.
type shape int

const (
	words  shape = iota
	code         // a few letters with digits: R17, 120 TL, 5 Mart 2024
	figure       // no letters, or a known value: 4, 05.03.2024, ★★★
)

func (hints Hints) shapeOf(cell string) shape {
	const longestCode = 40
	switch {
	case len(cell) > longestCode:
		return words
	case !strings.ContainsFunc(cell, unicode.IsLetter) || isAmong(cell, hints.Values):
		return figure
	case strings.ContainsFunc(cell, unicode.IsDigit) && strings.Count(cell, " ") < 4:
		return code
	}
	return words
}

// usualShape is that of over two thirds of a column's filled cells, or else words.
func (hints Hints) usualShape(rows []Row, column int) shape {
	var cells [figure + 1]int
	for _, row := range rows {
		if cell := row.Cell(column); !isBlank(cell) {
			cells[hints.shapeOf(cell)]++
		}
	}
	for _, s := range []shape{code, figure} {
		if cells[s]*3 > (cells[words]+cells[code]+cells[figure])*2 {
			return s
		}
	}
	return words
}

func filled(row Row) int {
	return count(row.Cells, func(cell string) bool { return !isBlank(cell) })
}

// usualFilled is the upper quartile of the rows' filled cells: titles and gaps do not lower it,
// and a stray note does not raise it.
func usualFilled(rows []Row) int {
	counts := make([]int, len(rows))
	for i, row := range rows {
		counts[i] = filled(row)
	}
	slices.Sort(counts)
	return counts[len(counts)*3/4]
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
