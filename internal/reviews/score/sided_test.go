package score_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/reviews/score"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAnAnswerTakesTheSideOfItsQuestion(t *testing.T) {
	model := must(must(project.Open("")).Model(""))
	// The cells are a review, what was liked and what was disliked.
	for row, want := range map[string]string{
		";;Kahvaltı ve temizlik":                   "negative -food -cleanliness",
		";Hiçbir şey;Her şey":                      "negative -overall",
		";Her şey;Hiçbir şey":                      "positive +overall",
		";Konum;Kahvaltı daha iyi olabilirdi":      "mixed +location -food",
		";Konum;Beğenmediğim bir şey olmadı.":      "positive +location",
		";Konum;Her şey yolundaydı":                "positive +location",
		";-;Her şey güzeldi":                       "positive +overall",
		";Hiçbir şey, her şey berbattı;":           "negative -overall",
		";yok;Kahvaltı yok":                        "negative -food",
		";yok;-":                                   "neutral",
		"Personel çok kabaydı;;Kahvaltı":           "negative -service -food",
		";The room was clean and we liked it;None": "neutral",
	} {
		record := must(must(table.Open(strings.NewReader("Yorum;Artılar;Eksiler\n"+row), "a.csv", table.Options{Columns: []string{"1", "2", "3"}})).Next())
		result := score.Sided(model, record.Text, record.Sided)
		got, rest := string(result.Label), result.Total
		for _, o := range result.Opinions {
			got += fmt.Sprintf(" %c%s", "- +"[o.Label.Sign()+1], o.Topic)
			if clause := record.Text[o.Start:o.End]; !strings.Contains(row, clause) {
				t.Errorf("%s: the clause %q is in no cell", row, clause)
			}
		}
		for _, match := range result.Matches {
			rest -= match.Contribution
		}
		if got != want || rest != 0 {
			t.Errorf("%s: got %s, with %s unexplained; want %s", row, got, rest, want)
		}
	}
}
