package xlsx

import (
	"math"
	"strconv"
	"testing"
)

// FuzzFormat checks that no format of a plain number changes its value.
func FuzzFormat(f *testing.F) {
	f.Add(`#,##0.00\ "TL";[Red]-0`, 4.1)
	f.Add(`00000`, -123.0)
	f.Add(`[$-41F]d mmmm yyyy`, 45730.5)
	f.Fuzz(func(t *testing.T, code string, x float64) {
		if math.IsNaN(x) || math.IsInf(x, 0) {
			t.Skip()
		}
		format := parseFormat(code)
		shown := format.show(strconv.FormatFloat(x, 'G', 17, 64), 0)
		if got, err := strconv.ParseFloat(shown, 64); format.kind <= number && (err != nil || got != x) {
			t.Errorf("%v is shown as %q", x, shown)
		}
	})
}
