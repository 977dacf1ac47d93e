package dates

import (
	"testing"
	"time"
)

// FuzzRead checks that whatever is read is a real day or month, which reads back as itself.
func FuzzRead(f *testing.F) {
	for _, cell := range []string{"14.03.2025", "3/4/25 10:00 +0300", "Mart 2025", "March 14, 2025", "45730", "1741910400000", "2025-02-29"} {
		f.Add(cell)
	}
	f.Fuzz(func(t *testing.T, cell string) {
		read, err := Read([]string{cell}, DayFirst, DayFirst)
		if err != nil || read[0] != 0 && !Is(cell) {
			t.Fatalf("got %v, %v", read, err)
		}
		if again, err := Read([]string{read[0].String()}, "", DayFirst); err != nil || again[0] != read[0] {
			t.Errorf("%d came back as %v, %v", read[0], again, err)
		}
	})
}

// FuzzLayouts checks that a moment gives its own day, however it is written.
func FuzzLayouts(f *testing.F) {
	f.Add(uint32(1_000_000_000), int8(12))
	f.Fuzz(func(t *testing.T, seconds uint32, quarterHours int8) {
		zone := time.FixedZone("", int(quarterHours)%57*15*60)
		moment := time.Date(1990, 1, 1, 0, 0, int(seconds%3_000_000_000), 0, zone)
		for _, layout := range []string{
			time.RFC3339, time.RFC1123Z, time.RubyDate, time.DateTime, "2006-01-02T15:04:05.000-0700",
			"2.1.2006 15:04", "02/01/06", "January 2, 2006 3:04 PM", "02-Jan-06", "20060102",
		} {
			cell := moment.Format(layout)
			if got, err := Read([]string{cell}, DayFirst, DayFirst); err != nil || got[0] != Of(moment) {
				t.Errorf("%s: got %v, %v", cell, got, err)
			}
		}
	})
}
