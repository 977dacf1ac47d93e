package classify

import (
	"testing"
	"unicode"
)

func TestNoControlIsPrinted(t *testing.T) {
	for r := range rune(0x3000) {
		if got := printable("ş" + string(r)); (got == "ş ") != (unicode.IsControl(r) || r == ' ') {
			t.Errorf("%U is printed as %q", r, got)
		}
	}
}
