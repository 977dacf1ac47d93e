// Package dates reads a column of dates as shops, scrapers and spreadsheets write them.
package dates

import "time"

// Date is a day of the calendar, as the number yyyymmdd. Its day is 0 where only the month is
// known, and the zero Date is no date.
type Date int32

// Of returns the date of a time, in the time's own zone.
func Of(t time.Time) Date {
	year, month, day := t.Date()
	return Date(year*10000 + int(month)*100 + day)
}

// HasDay reports whether more than the month is known.
func (d Date) HasDay() bool { return d%100 != 0 }

// Month returns the date without its day.
func (d Date) Month() Date { return d / 100 * 100 }

// Time returns the start of the day, or of the month, in UTC.
func (d Date) Time() time.Time {
	return time.Date(int(d/10000), time.Month(d/100%100), max(int(d%100), 1), 0, 0, 0, 0, time.UTC)
}

// String writes 2025-03-14, or 2025-03 for a month.
func (d Date) String() string {
	switch {
	case d == 0:
		return ""
	case d.HasDay():
		return d.Time().Format(time.DateOnly)
	}
	return d.Time().Format("2006-01")
}

// Unit is a length of calendar time.
type Unit string

// The units, shortest first. A week starts on Monday.
const (
	Week    Unit = "week"
	Month   Unit = "month"
	Quarter Unit = "quarter"
	Year    Unit = "year"
)

// Period is a run of days, with both ends included.
type Period struct {
	From Date
	To   Date
}

// Holds reports whether a date falls in the period. A month counts as its first day.
func (p Period) Holds(d Date) bool {
	if !d.HasDay() {
		d++
	}
	return p.From <= d && d <= p.To
}

// Around returns the week, month, quarter or year that a date falls in.
func (u Unit) Around(d Date) Period {
	t := d.Time()
	if u == Week {
		monday := t.AddDate(0, 0, -(int(t.Weekday())+6)%7)
		return Period{Of(monday), Of(monday.AddDate(0, 0, 6))}
	}
	months := 1
	switch u {
	case Quarter:
		months = 3
	case Year:
		months = 12
	}
	first := time.Date(t.Year(), t.Month()-time.Month((int(t.Month())-1)%months), 1, 0, 0, 0, 0, time.UTC)
	return Period{Of(first), Of(first.AddDate(0, months, -1))}
}

// Cover returns every period from the one around first to the one around last.
func (u Unit) Cover(first, last Date) []Period {
	periods := []Period{u.Around(first)}
	for end := periods[0].To; end < last; end = periods[len(periods)-1].To {
		periods = append(periods, u.Around(Of(end.Time().AddDate(0, 0, 1))))
	}
	return periods
}
