package jsondoc_test

import (
	"encoding/json"
	"reflect"
	"testing"
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/jsondoc"
)

// FuzzMembers checks the walk against the standard library's reader.
func FuzzMembers(f *testing.F) {
	f.Add(`{ "a\\" : "\u00e7\ud83d\ude00\ud83d\n\"", "b":[1,{"}":"]"}] ,"c":-1e3,"d":null}`)
	f.Fuzz(func(t *testing.T, object string) {
		var want map[string]json.RawMessage
		if !utf8.ValidString(object) || json.Unmarshal([]byte(object), &want) != nil || object[0] != '{' {
			t.Skip()
		}
		got := map[string]json.RawMessage{}
		for key, value := range jsondoc.Members(object) {
			got[key] = json.RawMessage(value)
			var text string
			if value[0] == '"' && (json.Unmarshal([]byte(value), &text) != nil || jsondoc.Unquote(value) != text) {
				t.Errorf("%s: got %q, want %q", value, jsondoc.Unquote(value), text)
			}
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	})
}

// FuzzLists checks that every record of any document is a valid object.
func FuzzLists(f *testing.F) {
	f.Add(`{"columns":["a",1],"data":[[1,"x"],[]],"b":{"c":{"0":NaN},"d":{"1":2}},"e":{"0":"x"}}`)
	f.Add(`[1,"a",{}] [[]]`)
	f.Fuzz(func(t *testing.T, document string) {
		if !utf8.ValidString(document) {
			t.Skip()
		}
		lists, _ := jsondoc.Lists(document)
		for _, list := range lists {
			for record := range list.Records().All {
				if record[0] != '{' || !json.Valid([]byte(record)) {
					t.Errorf("%s has the record %s", list.Name, record)
				}
			}
		}
	})
}
