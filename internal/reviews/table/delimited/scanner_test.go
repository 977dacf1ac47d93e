package delimited

import (
	"math"
	"reflect"
	"strings"
	"testing"
)

// FuzzScanner checks that rows and errors are the same wherever a block of input ends.
func FuzzScanner(f *testing.F) {
	f.Add("id;text\r\n1;\"a\r\n\"\"b\"\"\" \r# c\n2;\"ç\" d\n")
	f.Add("a\tb\n\"c\td\ne\"\tf")
	f.Fuzz(func(t *testing.T, text string) {
		for _, separator := range []byte{Tab, Semicolon, None} {
			scan := func(cut int) ([]Row, error) {
				s := NewScanner(strings.NewReader(text[cut:]), separator)
				s.Comments, s.unread, s.block = true, text[:cut], make([]byte, len(text)+1)
				return Take(s.Next, math.MaxInt)
			}
			want, wantErr := scan(0)
			for cut := range min(len(text), 64) {
				if got, err := scan(cut + 1); !reflect.DeepEqual(got, want) || !reflect.DeepEqual(err, wantErr) {
					t.Fatalf("cut at %d: got %v, %v; uncut %v, %v", cut+1, got, err, want, wantErr)
				}
			}
		}
	})
}
