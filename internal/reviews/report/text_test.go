package report

import (
	"strconv"
	"strings"
	"testing"
)

// FuzzText checks a packed text against the string, in one piece, and with room for its words and without.
func FuzzText(f *testing.F) {
	f.Add(" çok  güzel çok\nkötü "+strings.Repeat("ğ", 70)+" a ", uint8(3))
	f.Add("", uint8(0))
	f.Add(strings.Repeat("uzun ", longestPacked), uint8(7))
	full := Store{size: firstPacked}
	for i := range mostWords {
		full.pack(strconv.Itoa(i))
	}
	f.Fuzz(func(t *testing.T, text string, length uint8) {
		for _, packed := range []Text{new(Store).pack(text), (&Store{size: firstPacked}).pack(text), full.pack(text)} {
			if packed.String() != text {
				t.Errorf("%q became %q", text, packed)
			}
			for start := range min(len(text), 200) {
				if end := min(start+int(length), len(text)); packed.Slice(start, end) != text[start:end] {
					t.Errorf("%q from %d to %d is %q", text, start, end, packed.Slice(start, end))
				}
			}
		}
	})
}
