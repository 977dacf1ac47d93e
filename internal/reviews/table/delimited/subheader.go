package delimited

import (
	"slices"
	"strings"
)

// subheaders returns how many of the rows below a header go on with it, as in the exports of survey tools.
func (hints Hints) subheaders(below []Row) int {
	const most = 2
	for i, row := range below[:min(len(below), most)] {
		if strings.HasPrefix(row.Cell(0), `{"ImportId"`) { // Qualtrics ends its header with this row.
			return i + 1
		}
	}
	n := 0
	for n < min(len(below)-1, most) && hints.isSubheader(below[n], below[n+1:]) {
		n++
	}
	return n
}

// isSubheader asks for a row with no value like those below it, words above figures, and a name or a question.
// A review whose rating is "yok" lacks the last.
func (hints Hints) isSubheader(row Row, below []Row) bool {
	aboveFigures, named, mayBeNamed := 0, false, false
	for column, cell := range row.Cells {
		if isBlank(cell) {
			continue
		}
		own, usual := hints.shapeOf(cell), hints.usualShape(below, column)
		switch {
		case own == usual && usual != words || slices.ContainsFunc(below, func(other Row) bool { return other.Cell(column) == cell }):
			return false
		case Fold(cell) == "openendedresponse": // SurveyMonkey's
			return true
		}
		if own < usual {
			aboveFigures++
		}
		likeName := roleOf(cell) != unknownRole || isQuestion(cell)
		named, mayBeNamed = named || IsColumnName(cell) || own < usual && likeName, mayBeNamed || likeName
	}
	return aboveFigures > 0 && named || aboveFigures > 1 && mayBeNamed
}
