package table_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/reviews/table"
)

func TestARepeatedHeaderIsNoReview(t *testing.T) {
	const header, title = "no;yorum;etiket\n", "Ocak yorumları;;\n"
	for _, rows := range []int{1, 150} { // The second repeat then comes after the rows that decide the layout.
		page := strings.Repeat("7;oda çok güzel;olumlu\n8;hiç temiz değil;olumsuz\n", rows)
		want := must(texts("a.csv", header+page+page+page, table.Options{}))
		for name, heading := range map[string][2]string{
			"the same":      {header, header},
			"marked":        {"\ufeff" + header, "\ufeff" + header},
			"in capitals":   {header, "NO; YORUM; ETiKET\n"},
			"with a source": {header, "şubat.csv;yorum;etiket\n"},
			"with a title":  {title + header, "\n" + title + header},
		} {
			content := heading[0] + page + heading[1] + page + heading[1] + page
			if got, err := texts("a.csv", content, table.Options{}); err != nil || !slices.Equal(got, want) {
				t.Errorf("%s: got %d texts, %v; want %d", name, len(got), err, len(want))
			}
			labelled, err := table.ReadLabelled(strings.NewReader(content), "a.csv", table.LabelOptions{})
			if err != nil || len(labelled.Examples) != len(want) || !strings.Contains(strings.Join(labelled.Notes, " "), "repeat the header") {
				t.Errorf("%s, with labels: got %.200v, %v", name, labelled, err)
			}
		}
	}
}

func TestAReviewLikeTheHeaderIsKept(t *testing.T) {
	for _, test := range []struct {
		content string
		header  int
		want    []string
	}{
		{"Yorum\nçok güzel\nyorum\nYorum\n", 1, []string{"çok güzel", "yorum"}},
		{"no,yorum\n1,çok güzel\n2,yorum\n", 1, []string{"çok güzel", "yorum"}},
		{"1,çok güzel\n1,çok güzel\n", table.NoHeader, []string{"çok güzel", "çok güzel"}},
		{"1,çok güzel\nno,yorum\n1,çok güzel\n", 2, []string{"çok güzel"}},
	} {
		if got, err := texts("a.csv", test.content, table.Options{Header: test.header}); err != nil || !slices.Equal(got, test.want) {
			t.Errorf("%q: got %q, %v", test.content, got, err)
		}
	}
}

// FuzzJoined checks that two exports joined end to end give the texts of both.
func FuzzJoined(f *testing.F) {
	f.Add("1,çok güzel\n2,\"kötü,\nçok\"\n", "3,berbat\n")
	f.Fuzz(func(t *testing.T, first, second string) {
		const header = "no,yorum\n"
		options := table.Options{Header: 1, Columns: []string{"yorum"}}
		want, err := texts("a.csv", header+first+"\n", options)
		more, otherErr := texts("a.csv", header+second, options)
		got, joinedErr := texts("a.csv", header+first+"\n\ufeff"+header+second, options)
		if err == nil && otherErr == nil && joinedErr == nil && !slices.Equal(got, append(want, more...)) {
			t.Errorf("got %q, want %q and %q", got, want, more)
		}
	})
}
