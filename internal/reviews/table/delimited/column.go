package delimited

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// ColumnError says that a column could not be found, and lists those that there are.
type ColumnError struct {
	// Problem is the first half of the message.
	Problem string
	Columns []string
}

func (e *ColumnError) Error() string {
	names := make([]string, len(e.Columns))
	for i := range names {
		names[i] = ColumnName(e.Columns, i)
	}
	return e.Problem + "; the columns are " + Listed(names, ", ")
}

// Listed quotes names for a message, which stays short whatever a file holds.
func Listed(names []string, between string) string {
	const most = 100
	var quoted []string
	for _, name := range names[:min(len(names), most)] {
		quoted = append(quoted, fmt.Sprintf("%.300q", name))
	}
	if len(names) > most {
		quoted = append(quoted, "and "+strconv.Itoa(len(names)-most)+" more")
	}
	return strings.Join(quoted, between)
}

// ColumnName returns a column's own name or, if it has none, one made from its number.
func ColumnName(columns []string, column int) string { return cmp.Or(columns[column], Unnamed(column)) }

// Unnamed returns the name of a column, counted from 0, that has none of its own.
func Unnamed(column int) string { return "column " + strconv.Itoa(column+1) }

// Column finds a column by its name, however that is cased or accented, or by its number from 1.
func (t *Table) Column(name string) (int, error) {
	if column := slices.Index(t.Columns, name); column >= 0 {
		return column, nil
	}
	for column, own := range t.Columns {
		if own != "" && Fold(own) == Fold(name) {
			return column, nil
		}
	}
	if n, err := strconv.Atoi(strings.TrimPrefix(name, "column ")); err == nil && n >= 1 && n <= len(t.Columns) {
		return n - 1, nil
	}
	return 0, &ColumnError{Problem: "there is no column " + strconv.Quote(name), Columns: t.Columns}
}
