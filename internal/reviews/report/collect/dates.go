package collect

import (
	"errors"
	"fmt"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/reviews/report"
	"github.com/duygu-lexicon/duygu/internal/reviews/report/dates"
)

// aboutCustomer marks the date on which a customer joined.
const aboutCustomer = "uyelik uyeol member join regist signup katilim abonelik subscri since usercreat accountcreat authorcreat hesapac hesapolus"

func fitForDates(c *column) fit {
	named := c.nameHas("date tarih time zaman created published posted") || c.nameIs("at ay month gun day")
	found := unfit
	switch {
	case c.nameIs("saat hour"): // 10.12.25 is a time of day here.
	case named && c.shareOf(dates.Is) > mostly:
		found = c.fitOfName("date tarih at")
	case c.shareOf(dates.IsWritten) >= nearlyAll:
		found = min(byContent, c.fitOfName(""))
	case c.nameHas("date tarih") && c.filled() > 0:
		found = possible // Whoever asks for it is told why it cannot be read.
	}
	if c.nameHas(aboutCustomer) {
		return min(found, possible)
	}
	return found
}

// setDates takes an order as the answer to the question that it would have asked. Only where there is
// no such question does the order apply to dates with full stops.
func (b *Batch) setDates(in *report.Input, options Options) error {
	read := func(order, dotted dates.Order) error {
		for _, s := range b.sources {
			if err := s.setDates(in, s.own(options.Date), order, dotted); err != nil {
				return err
			}
		}
		return nil
	}
	err := read("", dates.DayFirst)
	if options.Order == "" {
		return err
	}
	if err != nil {
		return read(options.Order, dates.DayFirst)
	}
	return read(options.Order, options.Order)
}

func (s *source) setDates(in *report.Input, name string, order, dotted dates.Order) error {
	c, err := s.choose(name, fitForDates)
	if c == nil {
		for _, c := range s.columns {
			if name == "" && fitForDates(c) == possible && c.shareOf(dates.Is) <= mostly {
				note(&in.Columns.UnreadDate, c.name)
			}
		}
		return err
	}
	days, err := dates.Read(c.values, order, dotted)
	if doubt, ok := errors.AsType[*dates.OrderError](err); ok {
		return s.fault(WhichOrder, doubt.Cell, fmt.Errorf("in the column %q, %w", c.name, err))
	}
	if slices.Max(days) == 0 {
		return s.fault(NoDates, c.name, c.lacks("date with a year"))
	}
	note(&in.Columns.Date, c.name)
	s.each(in, c, func(r *report.Review, value int32) { r.Date = days[value] })
	return nil
}
