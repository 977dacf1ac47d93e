package collect

import (
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/reviews/report/dates"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
	"github.com/duygu-lexicon/duygu/internal/support/stats"
)

// mostValues is the number of different values past which a column is dropped, unless it holds
// dates or groups, or was asked for. Ids, names and addresses then take no memory.
const mostValues = 2000

// column holds each different value once, so that it is also parsed once.
type column struct {
	index int
	name  string
	// values start with "". Cells has an index into them for each row up to the last filled one, and
	// uses a count of rows for each.
	values []string
	cells  []int32
	uses   []int

	known         map[string]int32
	keep, dropped bool
	// incidental cells may differ between two exports of one review.
	incidental bool
}

// columnsOf returns a file's columns other than its texts.
func columnsOf(file *table.File, keep []string) (columns []*column) {
	var kept []int
	for _, name := range keep {
		if index, err := file.Column(name); name != "" && err == nil {
			kept = append(kept, index)
		}
	}
	for i := range file.Columns {
		if slices.Contains(file.TextColumns, i) {
			continue
		}
		columns = append(columns, &column{
			incidental: isIncidental(file.Columns[i]),
			index:      i, name: delimited.ColumnName(file.Columns, i), keep: slices.Contains(kept, i),
			values: []string{""}, uses: []int{0}, known: map[string]int32{"": 0},
		})
	}
	return columns
}

// add takes the cell of a file's row, counted from 0. A spreadsheet may save thousands of empty columns, which take no memory.
func (c *column) add(row int, cell string) {
	if c.dropped || cell == "" {
		return
	}
	value, known := c.known[cell]
	if !known {
		if len(c.values) == mostValues && !c.keep && !c.mayHoldGroups() && c.shareOf(dates.Is) < mostly {
			*c = column{index: c.index, name: c.name, dropped: true}
			return
		}
		cell, value = strings.Clone(cell), int32(len(c.values))
		c.known[cell], c.values, c.uses = value, append(c.values, cell), append(c.uses, 0)
	}
	c.uses[0] += row - len(c.cells)
	c.cells = append(append(c.cells, make([]int32, row-len(c.cells))...), value)
	c.uses[value]++
}

// mayHoldGroups judges a column by its name, or by whether its first values have begun to repeat.
func (c *column) mayHoldGroups() bool {
	return c.namesGroups() || !c.namesPeople() && c.filled() > len(c.values)*11/10
}

func (c *column) filled() int {
	if c.dropped {
		return 0
	}
	return len(c.cells) - c.uses[0]
}

// shareOf returns the share of the filled cells that pass a test. It judges by the first values.
func (c *column) shareOf(test func(string) bool) float64 {
	passed, tried := 0, 0
	for value := 1; value < min(len(c.values), mostValues); value++ {
		if tried += c.uses[value]; test(c.values[value]) {
			passed += c.uses[value]
		}
	}
	return stats.Ratio(passed, tried)
}

// nameHas reports whether the column's name holds one of some folded words.
func (c *column) nameHas(words string) bool {
	name := delimited.Fold(c.name)
	return slices.ContainsFunc(strings.Fields(words), func(word string) bool { return strings.Contains(name, word) })
}

func (c *column) nameIs(words string) bool {
	return slices.Contains(strings.Fields(words), delimited.Fold(c.name))
}
