package table_test

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/reviews/table"
)

func TestReviewsUnderProductsBecomeRows(t *testing.T) {
	file := must(table.Open(strings.NewReader(export("products.json")), "a.json", table.Options{}))
	var got []string
	for _, record := range must(records(file)) {
		got = append(got, record.Object)
	}
	want := []string{
		`{"product":"Kazak","parent.rating":3,"rating":1,"text":"Kargo çok geç geldi"}`,
		`{"product":"Kazak","parent.rating":3,"text":"Kumaşı çok güzel"}`,
		`{"product":"Atkı","parent.rating":null}`,
		`{"product":"Bere","parent.rating":5, "rating": 5, "text": "Herkese tavsiye ederim" }`,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %s", strings.Join(got, "\n"))
	}
}

func TestTheRightLevelOfJSONIsRead(t *testing.T) {
	const two = `[{"text":"çok güzel"},{"text":"berbat"}]`
	for _, test := range []struct{ content, column string }{
		{`{"ürün":"A","yorumlar":["çok güzel"]}` + "\n" + `{"ürün":"B","yorumlar":["berbat"]}`, ""},
		{`{"products":[{"name":"A","tags":[{"id":1}],"reviews":` + two + `}]}`, ""},
		{`[{"page":1,"results":` + two + `}]`, ""},
		{`[{"category":"A","items":[{"name":"B","reviews":` + two + `}]}]`, ""},
		{`[{"content":"yün kazak","reviews":` + two + `}]`, "text"},
		{`[{"title":"Kazak","reviews":[{"title":"çok güzel"},{"title":"berbat"}]}]`, "title"},
		{`[{"id":1,"reviews":` + two + `}]`, "2"},
		// These have texts of their own.
		{`[{"text":"çok güzel","comments":` + two + `},{"text":"berbat"}]`, ""},
		{`[{"text":"çok güzel","comments":` + two + `},{"text":"berbat"}]`, "text"},
		{`[{"söz":"çok güzel","comments":` + two + `},{"söz":"berbat"}]`, "söz"},
		{`[{"söz":"çok güzel","tags":[{"id":1},{"id":2}]},{"söz":"berbat"}]`, ""},
	} {
		got, err := texts("a.json", test.content, table.Options{Columns: strings.Fields(test.column)})
		if err != nil || !slices.Equal(got, []string{"çok güzel", "berbat"}) {
			t.Errorf("%s, column %q: got %q, %v", test.content, test.column, got, err)
		}
	}
}

// FuzzNested checks that a review keeps its own members, whatever its product has.
func FuzzNested(f *testing.F) {
	f.Add(`{"id":1,"parent.id":2,"shop":{"id":"a"},"tags":[1]}`, `{"id":[3],"":null}`)
	f.Fuzz(func(t *testing.T, productJSON, reviewJSON string) {
		var product, review map[string]any
		if json.Unmarshal([]byte(productJSON), &product) != nil || json.Unmarshal([]byte(reviewJSON), &review) != nil || product == nil || review == nil {
			t.Skip()
		}
		review["yorum"], product["reviews"] = "iyi", []any{review}
		file, err := table.Open(bytes.NewReader(must(json.MarshalIndent([]any{product}, "", " "))), "a.json", table.Options{Columns: []string{"yorum"}})
		if err != nil || len(file.Notes) != 1 { // The product has such a column, or other reviews, of its own.
			t.Skip()
		}
		row := must(file.Next()).Object
		var got map[string]any
		check(t, json.Unmarshal([]byte(row), &got))
		if members := len((&table.Record{Object: row}).Keys()); members != len(got) || strings.Contains(row, "\n") {
			t.Errorf("%s has a key twice, or a line break", row)
		}
		for key, value := range review {
			if !reflect.DeepEqual(got[key], value) {
				t.Errorf("%s has lost %q", row, key)
			}
		}
	})
}
