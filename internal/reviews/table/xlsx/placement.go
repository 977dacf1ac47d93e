package xlsx

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
)

// placement is where on a sheet the new columns go.
type placement struct {
	first, last int
	// table is the Excel table that takes them in, if any.
	table *excelTable
	// apart says that the rows are in an Excel table which cannot be widened.
	apart bool
	// header has the cells that the header's line gains, from the column headerFrom on.
	header     []any
	headerFrom int
}

// excelTable is a range that was formatted as a table. It has a part of its own.
type excelTable struct {
	part  string
	cells area
	// linked tables are filled from a query or XML, and each of their columns needs a source.
	linked, headless bool
	totalled         bool
	names            []string
	lastID           int
	gained           []string
}

// place puts the columns right of every value, merge, filter, table and picture.
func (e *Extent) place(header delimited.Row, columns []Column) (placement, error) {
	tables := e.tables
	p := placement{first: max(e.Width, e.filter.right+1)}
	if len(tables) == 0 { // A table would have to take in every empty column under the picture.
		p.first = max(p.first, e.drawn)
	}
	taken := slices.Clone(e.merges)
	for _, table := range tables {
		taken = append(taken, table.cells)
	}
	for _, cells := range taken {
		// A title that is merged across the whole sheet leaves no room to its right.
		if cells.right+len(columns) < maxColumns || cells.bottom >= header.Line {
			p.first = max(p.first, cells.right+1)
		}
	}
	if p.last, p.headerFrom = p.first+len(columns)-1, p.first; p.last >= maxColumns {
		return placement{}, ErrFull
	}
	for _, column := range columns {
		p.header = append(p.header, column.Name)
	}
	for _, table := range tables {
		if table.cells.top == header.Line && p.table == nil {
			p.apart = !p.join(table, header, taken)
		}
	}
	return p, nil
}

// join widens a table over the new columns and any before them. Excel wants each of a table's
// columns to have a distinct name in its header cell, and no merge or other table inside it.
func (p *placement) join(table *excelTable, header delimited.Row, taken []area) bool {
	gained := area{table.cells.right + 1, table.cells.top, p.last, table.cells.bottom}
	if table.linked || table.headless || slices.ContainsFunc(taken, gained.overlaps) {
		return false
	}
	var names []string
	var cells []any
	for column := gained.left; column < p.first; column++ {
		if name := header.Cell(column); name != "" {
			names, cells = append(names, name), append(cells, nil)
		} else {
			names, cells = append(names, delimited.Unnamed(column)), append(cells, delimited.Unnamed(column))
		}
	}
	for _, name := range p.header {
		names = append(names, name.(string))
	}
	used := map[string]bool{}
	for i, name := range slices.Concat(table.names, names) {
		if i >= len(table.names) && (used[strings.ToLower(name)] || !strings.ContainsFunc(name, unicode.IsLetter)) {
			return false
		}
		used[strings.ToLower(name)] = true
	}
	table.gained = names
	p.table, p.header, p.headerFrom = table, append(cells, p.header...), gained.left
	return true
}

// readAttached returns a sheet's tables, and the number of columns that its pictures and charts reach over.
func (sh *Sheet) readAttached() (tables []*excelTable, drawn int, err error) {
	relations, err := sh.book.relations(sh.part)
	for _, relation := range relations {
		if err != nil || sh.book.parts[relation.part] == nil {
			continue
		}
		switch relation.kind {
		case "table":
			table := &excelTable{part: relation.part}
			tables, err = append(tables, table), sh.book.each(relation.part, table.read)
		case "drawing":
			drawn, err = sh.book.drawnColumns(relation.part)
		}
	}
	return tables, drawn, err
}

func (t *excelTable) read(s *scanner) {
	switch {
	case s.starts("table") && s.depth() == 0:
		t.cells, _ = parseArea(s.attr("ref"))
		t.linked = s.attr("tableType") != "" && s.attr("tableType") != "worksheet"
		t.headless, t.totalled = s.attr("headerRowCount") == "0", s.attr("totalsRowCount") == "1"
	case s.starts("tableColumn"):
		id, _ := strconv.Atoi(s.attr("id"))
		t.names, t.lastID = append(t.names, s.textAttr("name")), max(t.lastID, id)
	}
}

func (b *Book) drawnColumns(part string) (int, error) {
	const usualWidth = 609600 // of a column, in English Metric Units
	reach, anchor := 0, 0
	err := b.each(part, func(s *scanner) {
		switch {
		case s.starts("col"):
			anchor, _ = strconv.Atoi(s.text())
			reach = max(reach, anchor+1)
		case s.starts("ext") && s.depth() == 2: // the size of a picture that is anchored by one corner
			width, _ := strconv.Atoi(s.attr("cx"))
			reach = max(reach, anchor+width/usualWidth+1)
		}
	})
	return min(reach, maxColumns), err
}
