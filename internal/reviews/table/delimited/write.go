package delimited

import (
	"slices"
	"strings"
)

// BOM starts a CSV file that Excel is to read as UTF-8.
const BOM = "\ufeff"

// AppendRow appends cells, as AppendCell writes them, and a line end.
func AppendRow(out []byte, separator byte, cells ...string) []byte {
	for i, cell := range cells {
		if i > 0 {
			out = append(out, separator)
		}
		out = AppendCell(out, separator, cell)
	}
	return append(out, '\n')
}

// AppendCell appends a cell, in quotes if it needs them. One that IsFormula gets an apostrophe before it.
func AppendCell(out []byte, separator byte, cell string) []byte {
	// A spreadsheet splits on its own region's separator, which may not be this one.
	quote := strings.IndexByte(cell, separator) >= 0 || strings.IndexByte(cell, '"') >= 0 ||
		strings.IndexByte(cell, Semicolon) >= 0 || strings.IndexByte(cell, Tab) >= 0 || lineEnd(cell, 0) < len(cell)
	if quote {
		out = append(out, '"')
		cell = strings.ReplaceAll(cell, `"`, `""`)
	}
	if IsFormula(cell) {
		out = append(out, '\'')
	}
	out = append(out, cell...)
	if quote {
		out = append(out, '"')
	}
	return out
}

// Decimal writes a number as the spreadsheets that use a separator do: -0,5 goes with semicolons.
func Decimal(number string, separator byte) string {
	if separator == Semicolon {
		return strings.Replace(number, ".", ",", 1)
	}
	return number
}

// ResultColumns names the columns that are added to a file's own: as given or, where the file has
// one of them already, all with the prefix sentiment_.
func ResultColumns(own []string, names ...string) []string {
	taken := func(name string) bool {
		return slices.ContainsFunc(own, func(column string) bool { return strings.EqualFold(column, name) })
	}
	names = slices.Clone(names)
	for slices.ContainsFunc(names, taken) {
		for i := range names {
			names[i] = "sentiment_" + names[i]
		}
	}
	return names
}
