package pipeline

import (
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

var oneWordLexicon = engine.Lexicon{Entries: []engine.Entry{{Feature: engine.Feature{Term: "güzel"}, Weight: engine.One}}}

func smallLanguage(t *testing.T) *engine.Language {
	t.Helper()
	g := engine.Grammar{Tag: "tr", Analyser: engine.TurkishAnalyser, TargetScores: []engine.TargetScore{{Target: "kira", Term: "yüksek", Weight: -engine.One}}}
	for _, lemma := range strings.Fields("kira oda masa tavan duvar rus") {
		g.Stems = append(g.Stems, morph.Stem{Lemma: lemma, Frequency: 9})
	}
	g.Stems = append(g.Stems, morph.Stem{Lemma: "güzel", Class: morph.Adjective}, morph.Stem{Lemma: "yüksek", Class: morph.Adjective})
	language, err := engine.NewLanguage(g)
	if err != nil {
		t.Fatal(err)
	}
	return language
}

// reviews repeats each text so many times as praise, and so many as complaint.
func reviews(language *engine.Language, counts map[string][2]int) []corpus.Training {
	var c corpus.Training
	for text, n := range counts {
		for i, class := range []eval.Class{eval.Positive, eval.Negative} {
			c.Reviews = append(c.Reviews, slices.Repeat([]corpus.Review{{Text: text, Class: class, Read: language.Read(text)}}, n[i])...)
		}
	}
	return []corpus.Training{c}
}

func TestWhatAWordIsSaidOfCountsReviewsAndNamesNobody(t *testing.T) {
	language := smallLanguage(t)
	training := reviews(language, map[string][2]int{
		"oda güzel. odalar güzel": {6, 0}, "masa güzel": {4, 0}, "kira yüksek": {1, 7}, "rus güzel": {9, 0}, "Zeynep güzel": {9, 0},
	})
	got := saidOf(engine.NewModel(language, oneWordLexicon), training, map[string]bool{"rus": true})
	if want := []release.SaidOf{{Term: "güzel", Target: "oda", Positive: 6}, {Term: "yüksek", Target: "kira", Negative: 8}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
