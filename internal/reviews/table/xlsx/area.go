package xlsx

import (
	"strconv"
	"strings"
)

// area is a rectangle of cells. Columns count from 0 and lines from 1, and both ends are in it.
type area struct{ left, top, right, bottom int }

// parseArea reads "B2:D9", "$B$2:$D$9" or "B2".
func parseArea(ref string) (a area, ok bool) {
	from, to, two := strings.Cut(strings.ReplaceAll(ref, "$", ""), ":")
	if !two {
		to = from
	}
	var fromOK, toOK bool
	a.left, a.top, fromOK = parseCell(from)
	a.right, a.bottom, toOK = parseCell(to)
	return a, fromOK && toOK
}

func parseCell(ref string) (column, line int, ok bool) {
	column, digits := parseColumn(ref)
	line, err := strconv.Atoi(digits)
	return column, line, err == nil && column >= 0
}

// parseColumn reads the letters that start a reference. Without any, or past the last column, it gives -1.
func parseColumn(ref string) (column int, rest string) {
	for ; ref != "" && ref[0] >= 'A' && ref[0] <= 'Z'; ref = ref[1:] {
		if column = column*26 + int(ref[0]-'A') + 1; column > maxColumns {
			return -1, ""
		}
	}
	return column - 1, ref
}

func (a area) String() string {
	return string(appendRef(append(appendRef(nil, a.left, a.top), ':'), a.right, a.bottom))
}

// absolute writes the area as a defined name has it: $B$2:$D$9.
func (a area) absolute() string {
	return "$" + ColumnName(a.left) + "$" + strconv.Itoa(a.top) + ":$" + ColumnName(a.right) + "$" + strconv.Itoa(a.bottom)
}

func (a area) overlaps(b area) bool {
	return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom
}

// ColumnName returns the letters of a column that is counted from 0.
func ColumnName(column int) string { return string(appendColumn(nil, column)) }

func appendColumn(out []byte, column int) []byte {
	if column >= 26 {
		out = appendColumn(out, column/26-1)
	}
	return append(out, byte('A'+column%26))
}

func appendRef(out []byte, column, line int) []byte {
	return strconv.AppendInt(appendColumn(out, column), int64(line), 10)
}
