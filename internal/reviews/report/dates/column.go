package dates

import (
	"cmp"
	"fmt"
)

// Order says whether the day or the month comes first in a date such as 03/04/2025.
type Order string

// The orders. The zero Order leaves it to the column.
const (
	DayFirst   Order = "day-first"
	MonthFirst Order = "month-first"
)

// OrderError means that a column does not show which order its dates are in.
type OrderError struct {
	// Cell can be read both ways, unless there is an Opposite.
	Cell string
	// Opposite has its month first, while Cell has its day first.
	Opposite string
}

func (e *OrderError) Error() string {
	if e.Opposite != "" {
		return fmt.Sprintf("%q has its day first, and %q its month", e.Cell, e.Opposite)
	}
	return fmt.Sprintf("%q may have its day or its month first, and no other date settles it", e.Cell)
}

// Read returns the date in each cell, or zero where there is none.
//
// A date that can be read only one way settles those with the same separator: a spreadsheet that
// converts some of a column's dates writes them in a form of its own. Where none does, dates with
// full stops are in the order dotted, and the others in the order given, if one is.
func Read(cells []string, order, dotted Order) ([]Date, error) {
	parsed := make([]readings, len(cells))
	var bySeparator [256]evidence
	for i, cell := range cells {
		parsed[i] = parse(cell)
		bySeparator[parsed[i].separator].add(cell, parsed[i])
	}
	dates := make([]Date, len(cells))
	for i, r := range parsed {
		if r.dayFirst == r.monthFirst || r.dayFirst == 0 || r.monthFirst == 0 {
			dates[i] = max(r.dayFirst, r.monthFirst)
			continue
		}
		shown := bySeparator[r.separator]
		chosen := cmp.Or(shown.order(), order)
		if r.separator == '.' && shown == (evidence{}) {
			chosen = dotted
		}
		switch chosen {
		case DayFirst:
			dates[i] = r.dayFirst
		case MonthFirst:
			dates[i] = r.monthFirst
		default:
			return nil, &OrderError{Cell: cmp.Or(shown.dayFirst, cells[i]), Opposite: shown.monthFirst}
		}
	}
	return dates, nil
}

// evidence holds a cell that can only have its day first, and one that can only have its month first.
type evidence struct{ dayFirst, monthFirst string }

func (e *evidence) add(cell string, r readings) {
	switch {
	case r.dayFirst != 0 && r.monthFirst == 0:
		e.dayFirst = cell
	case r.dayFirst == 0 && r.monthFirst != 0:
		e.monthFirst = cell
	}
}

// order is zero where there is evidence for both orders, or for neither.
func (e *evidence) order() Order {
	switch {
	case (e.dayFirst == "") == (e.monthFirst == ""):
		return ""
	case e.dayFirst == "":
		return MonthFirst
	}
	return DayFirst
}

// Is reports whether a cell can be read as a date, be it only a number.
func Is(cell string) bool {
	r := parse(cell)
	return r.dayFirst != 0 || r.monthFirst != 0
}
