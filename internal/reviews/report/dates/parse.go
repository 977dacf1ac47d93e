package dates

import (
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
)

// Years outside these are placeholders for a missing date, such as 1900 and 1970, or no years at all.
const firstYear, lastYear = 1990, 2099

// readings are a cell's date if its day comes first, and if its month does. Either may be zero,
// and they differ only where the cell starts with two small numbers.
type readings struct {
	dayFirst, monthFirst Date
	// separator stands between those two numbers.
	separator byte
}

func certain(d Date) readings { return readings{dayFirst: d, monthFirst: d} }

// IsWritten reports whether a cell is a date in digits and signs or in words. A bare number may be anything.
func IsWritten(cell string) bool {
	r := parseWritten(cell)
	return r.dayFirst != 0 || r.monthFirst != 0
}

func parse(cell string) readings {
	if r := parseWritten(cell); r.dayFirst != 0 || r.monthFirst != 0 {
		return r
	}
	if x, ok := delimited.Number(cell); ok {
		return certain(ofNumber(x))
	}
	return readings{}
}

// ofNumber reads a spreadsheet's count of days, yyyymmdd, and Unix time in seconds or milliseconds.
// Their ranges do not overlap.
func ofNumber(x float64) Date {
	var t time.Time
	switch n := int64(x); {
	case x < 0 || x >= 1e13:
		return 0
	case n < 1e5:
		t = time.Date(1899, 12, 30+int(n), 0, 0, 0, 0, time.UTC)
	case n < 1e8:
		return valid(int(n/10000), int(n/100%100), int(n%100))
	case n < 1e10:
		t = time.Unix(n, 0).UTC()
	default:
		t = time.UnixMilli(n).UTC()
	}
	return valid(t.Year(), int(t.Month()), t.Day())
}

func parseWritten(cell string) readings {
	const longest = 64
	if len(cell) > longest {
		return readings{}
	}
	numbers, month := scan(cell)
	switch {
	case month != 0:
		return certain(withMonthName(numbers, month))
	case len(numbers) == 2 && numbers[0].digits == 4 && numbers[1].digits == 2:
		return certain(wholeMonth(numbers[0].value, numbers[1].value))
	case len(numbers) == 2 && numbers[1].digits == 4:
		return certain(wholeMonth(numbers[1].value, numbers[0].value))
	case len(numbers) < 3:
		return readings{}
	case numbers[0].digits == 4:
		return certain(valid(numbers[0].value, numbers[1].value, numbers[2].value))
	case numbers[2].digits != 4 && numbers[0].next != numbers[1].next: // 14.03 10.30 has an hour, and no year.
		return readings{}
	}
	a, b, year := numbers[0].value, numbers[1].value, numbers[2].year()
	return readings{valid(year, b, a), valid(year, a, b), numbers[0].next}
}

// withMonthName reads "14 Mart 2025", "March 14, 2025", "2025 Mar 14", "14-Mar-25" and "Mart 2025".
func withMonthName(numbers []number, month int) Date {
	switch {
	case len(numbers) == 1 && numbers[0].digits == 4:
		return wholeMonth(numbers[0].value, month)
	case len(numbers) < 2:
		return 0
	case numbers[0].digits == 4:
		return valid(numbers[0].value, month, numbers[1].value)
	case numbers[1].digits != 4 && (len(numbers) == 3 || len(numbers) > 3 && numbers[1].next == '.'): // 14 Mart 10.30
		return 0
	}
	return valid(numbers[1].year(), month, numbers[0].value)
}

func valid(year, month, day int) Date {
	t := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	if year < firstYear || year > lastYear || int(t.Month()) != month || t.Day() != day {
		return 0
	}
	return Of(t)
}

func wholeMonth(year, month int) Date { return valid(year, month, 1).Month() }

// number is a run of digits, and the byte after it.
type number struct {
	value, digits int
	next          byte
}

func (n number) year() int {
	switch {
	case n.digits != 2:
		return n.value
	case n.value >= firstYear%100:
		return 1900 + n.value
	}
	return 2000 + n.value
}

// scan returns a cell's numbers, without the time of day and its zone, and the month that it names.
func scan(cell string) (numbers []number, month int) {
	var previous rune
	afterTime := false
	for cell != "" {
		if digits := prefix(cell, isDigit); digits != "" {
			n := number{digits: len(digits)}
			n.value, _ = strconv.Atoi(digits) // too many digits give a number that is no date
			if cell = cell[len(digits):]; cell != "" {
				n.next = cell[0]
			}
			isZone := afterTime && (previous == '+' || previous == '-' && n.digits == 4 && n.value < firstYear)
			if n.next == ':' || previous == ':' || isZone {
				afterTime = true
			} else {
				numbers = append(numbers, n)
			}
		} else if word := prefix(cell, isLetter); word != "" {
			if named := monthNamed(word); named != 0 {
				month = named
			} else if !afterTime && len(numbers) == 2 && (strings.EqualFold(word, "am") || strings.EqualFold(word, "pm")) {
				numbers = numbers[:1] // March 14, 10 AM
			}
			cell, previous = cell[len(word):], 0
		} else {
			cell, previous = cell[1:], rune(cell[0])
		}
	}
	return numbers, month
}

func isDigit(r rune) bool  { return '0' <= r && r <= '9' }
func isLetter(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) }

func prefix(text string, in func(rune) bool) string {
	return text[:len(text)-len(strings.TrimLeftFunc(text, in))]
}

// monthNames are folded.
var monthNames = [][]string{
	strings.Fields("ocak subat mart nisan mayis haziran temmuz agustos eylul ekim kasim aralik"),
	strings.Fields("january february march april may june july august september october november december"),
}

// monthNamed returns the month of a name, or of its first three or more letters, and otherwise 0.
func monthNamed(word string) int {
	if len(word) < 3 {
		return 0
	}
	word = delimited.Fold(word)
	for _, names := range monthNames {
		for i, name := range names {
			if len(word) >= 3 && strings.HasPrefix(name, word) {
				return i + 1
			}
		}
	}
	return 0
}
