package engine_test

import (
	"os"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
)

type sentenceCase struct{ kind, expected, text string }

func (c sentenceCase) accepts(label engine.Label) bool {
	if unwanted, ok := strings.CutPrefix(c.expected, "not-"); ok {
		return string(label) != unwanted
	}
	return string(label) == c.expected
}

func readCases(tb testing.TB) (cases []sentenceCase) {
	tb.Helper()
	for line := range strings.Lines(string(must(os.ReadFile("../../content/tr/cases.tsv")))) {
		if cells := strings.Split(strings.TrimSpace(line), "\t"); len(cells) == 3 && cells[0] != "kind" {
			cases = append(cases, sentenceCase{cells[0], cells[1], cells[2]})
		}
	}
	if len(cases) == 0 {
		tb.Fatal("cases.tsv has no rows")
	}
	return cases
}

func TestShippedModelsPassEveryCase(t *testing.T) {
	for _, name := range []string{"tuned", "general"} {
		model := shippedModel(name)
		for _, c := range readCases(t) {
			if e := model.Explain(c.text); !c.accepts(e.Label) {
				t.Errorf("%s, %s: %q is %s, want %s\n%+v", name, c.kind, c.text, e.Label, c.expected, e.Matches)
			}
		}
	}
}

func TestIdentityAndNamesDoNotMoveTheScore(t *testing.T) {
	for _, name := range []string{"tuned", "general"} {
		model := shippedModel(name)
		want := model.Classify("Otelde Xyz misafirler vardı, oda güzeldi").Total
		for _, word := range strings.Fields("Rus Arap Türk Kürt Alman Suriyeli Müslüman Yahudi kadın erkek Ruslar Ahmet Ayşe Umut Antalya") {
			if got := model.Classify("Otelde " + word + " misafirler vardı, oda güzeldi").Total; got != want {
				t.Errorf("%s: %s makes the total %s, not %s", name, word, got, want)
			}
		}
	}
}
