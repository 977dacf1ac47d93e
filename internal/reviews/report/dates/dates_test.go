package dates

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func TestDatesAsPeopleWriteThem(t *testing.T) {
	for want, cells := range map[string][]string{
		"2025-03-14": {
			"2025-03-14", "2025-03-14 23:30:00", "2025-03-14T23:30:00.123+03:00", "2025-03-14T01:00:00Z", "2025/3/14",
			"14.03.2025", "14.3.25", " 14.03.2025 09:41 ", "14.03.2025 09.41", "09:41 14.03.2025", "14/03/2025", "3/14/25 9:41 PM", "14-03-2025",
			"14 Mart 2025", "14 MART 2025, Cuma", "14 Mar 2025 09:41", "14-Mar-25", "14\u00a0Mart\u00a02025", "March 14th, 2025",
			"Fri, 14 Mar 2025 09:41:00 +0300", "Fri Mar 14 09:41:00 -0500 2025", "14 Mart 2025 tarihinde değerlendirildi",
			"45730", "45730,75", "20250314", "1741953600", "1741953600000",
		},
		"2024-02-29": {"29 Şubat 2024", "29 subat 2024", "29 S\u0327ub 2024"},
		"2024-11-03": {"3 KASIM 2024 Pazar", "3 Kas 2024"},
		"2025-08":    {"Ağustos 2025", "2025-08", "08/2025", "8.2025"},
		"":           {"", "-", "3 ay önce", "14 Mart", "14.03 10.30", "14/03 10", "14 Mart 10.30", "10.30 14 Mart", "March 14, 10 AM", "31.02.2025", "01.01.1970", "0", "5", "4.5", "2025", "1.2.3", "12:30:45", "0532 111 22 33", "NaN"},
	} {
		for _, cell := range cells {
			if got, err := Read([]string{cell}, "", DayFirst); err != nil || got[0].String() != want {
				t.Errorf("%q is %v (%v), want %q", cell, got, err, want)
			}
		}
	}
}

func TestOrderOfDayAndMonth(t *testing.T) {
	for _, c := range []struct {
		cells string
		order Order
		want  string
	}{
		{"03/04/2025 25/04/2025", "", "[2025-04-03 2025-04-25]"},
		{"03/04/2025 04/25/2025", "", "[2025-03-04 2025-04-25]"},
		{"03.04.2025", "", "[2025-04-03]"},
		{"03.04.2025 04.25.2025", "", "[2025-03-04 2025-04-25]"},
		{"04/04/2025 2025-04-25", "", "[2025-04-04 2025-04-25]"},
		{"03/04/2025", MonthFirst, "[2025-03-04]"},
		{"03/04/2025 04/25/2025", DayFirst, "[2025-03-04 2025-04-25]"},
		{"03/04/2025 03.04.2025", MonthFirst, "[2025-03-04 2025-04-03]"},
		{"03/04/2025 25/04/2025 04/25/2025", DayFirst, "[2025-04-03 2025-04-25 2025-04-25]"},
		{"03/04/2025 05/04/2025", "", "asks"},
		{"03/04/2025 25.04.2025", "", "asks"},
		{"03/04/2025 25/04/2025 04/25/2025", "", "asks"},
	} {
		dates, err := Read(strings.Fields(c.cells), c.order, DayFirst)
		got := fmt.Sprint(dates)
		if _, asks := errors.AsType[*OrderError](err); asks {
			got = "asks"
		}
		if got != c.want {
			t.Errorf("%s, %q: got %s, want %s", c.cells, c.order, got, c.want)
		}
	}
}

func TestPeriodsCoverASpanWithoutGaps(t *testing.T) {
	for unit, want := range map[Unit]string{
		Week:    "[{2024-12-23 2024-12-29} {2024-12-30 2025-01-05}]",
		Month:   "[{2024-12-01 2024-12-31} {2025-01-01 2025-01-31}]",
		Quarter: "[{2024-10-01 2024-12-31} {2025-01-01 2025-03-31}]",
		Year:    "[{2024-01-01 2024-12-31} {2025-01-01 2025-12-31}]",
	} {
		if got := fmt.Sprint(unit.Cover(20241229, 20250101)); got != want {
			t.Errorf("%s: got %s, want %s", unit, got, want)
		}
	}
	if months := Month.Cover(20241200, 20250100); len(months) != 2 || !months[1].Holds(20250100) || months[0].Holds(20250100) {
		t.Errorf("a date without a day falls outside its month: %v", months)
	}
}
