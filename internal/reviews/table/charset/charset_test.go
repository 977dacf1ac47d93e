//go:build !js

package charset_test

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/charset"
)

func TestDecodeTellsAReplacementCharacterFromBadBytes(t *testing.T) {
	for text, want := range map[string]error{
		"\xff\xfea\x00\xfd\xff": nil,
		"\ufeffa\ufffd":         nil,
		"\ufeffa\xfe":           charset.ErrEncoding,
		"a\xfe":                 charset.ErrEncoding,
	} {
		decoded, err := charset.Decode(strings.NewReader(text), "")
		if err != nil {
			t.Fatal(err)
		}
		if got, err := io.ReadAll(decoded); !errors.Is(err, want) || err == nil && string(got) != "a\ufffd" {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}
