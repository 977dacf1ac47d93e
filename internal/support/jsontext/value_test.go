package jsontext

import (
	"encoding/json"
	"reflect"
	"testing"
	"unicode/utf8"
)

func FuzzValuesAreJSON(f *testing.F) {
	for _, text := range []string{"", "güzel 😊", `"\`, "\x00\r\n\t\x1f\x7f\u2028"} {
		f.Add(text, int32(-4321))
	}
	f.Fuzz(func(t *testing.T, text string, n int32) {
		if !utf8.ValidString(text) {
			t.Skip("texts are valid UTF-8")
		}
		score := float64(n) / 10000
		written := AppendValue(nil, Object{text, []any{text, int(n), score, true, nil, Object{}, Strings(nil)}})
		want := map[string]any{text: []any{text, float64(n), score, true, nil, map[string]any{}, []any{}}}
		var got any
		if err := json.Unmarshal(written, &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s reads as %v (%v), want %v", written, got, err, want)
		}
	})
}
