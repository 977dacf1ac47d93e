package experiments

import (
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

func TestOpinionsAreCountedByOverlapAndByExactWords(t *testing.T) {
	p, err := project.Open("../../../content")
	if err != nil {
		t.Fatal(err)
	}
	model, err := p.Model(release.General)
	if err != nil {
		t.Fatal(err)
	}
	got := MeasureOpinions(model, []lexical.OpinionSentence{
		{Text: "Oda servisi berbat, konum harika", Opinions: []lexical.KnownOpinion{
			{Target: "servisi", Start: 4, End: 11, Sign: -1, Topic: "service"},
			{Target: "konum", Start: 20, End: 25, Sign: -1, Topic: "price"},
			{Sign: 1},
		}},
		{Text: "Yemek iyi", Opinions: []lexical.KnownOpinion{{Target: "Yemek", End: 5}}},
	})
	want := release.OpinionRun{
		Signed:   release.Matches{Found: 2, Right: 1, Known: 2, Recalled: 1},
		Exact:    release.Matches{Found: 3, Right: 2, Known: 3, Recalled: 2},
		Polarity: release.Tally{Right: 1, All: 3},
		Topics:   release.Tally{Right: 1, All: 2},
	}
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// opinionsOf returns a shipped model's run on a corpus, with the signed targets of all its parts.
func opinionsOf(results *release.Results, model, corpus string) (all release.OpinionRun) {
	for _, run := range results.Opinions {
		if run.Model == model && run.Variant == "" && strings.HasPrefix(run.Corpus, corpus) {
			run.Signed = run.Signed.Plus(all.Signed)
			all = run
		}
	}
	return all
}

func TestShippedOpinions(t *testing.T) {
	_, rel := shippedRelease(t)
	// These hold without punctuation, and with the corpus left out of training.
	floors := map[string]float64{"semeval": 0.645, "m-absa-hotel": 0.65, "m-absa-phone": 0.505, "m-absa-restaurant": 0.635, "absa-6k": 0.615}
	for _, run := range rel.Results.Opinions {
		if run.Model == release.Tuned && run.Variant != "" {
			atLeast(t, "F on "+run.Corpus+", "+string(run.Variant), run.Signed.F(), max(floors[run.Corpus], 0.48))
		}
	}
	semEval := opinionsOf(&rel.Results, release.Tuned, "semeval")
	atLeast(t, "F on M-ABSA", opinionsOf(&rel.Results, release.Tuned, "m-absa").Signed.F(), 0.62)
	atLeast(t, "F on absa-6k", opinionsOf(&rel.Results, release.Tuned, "absa-6k").Signed.F(), 0.67)
	atLeast(t, "F on SemEval", semEval.Signed.F(), 0.72)
	atLeast(t, "F of exact targets", semEval.Exact.F(), 0.57)
	atLeast(t, "polarity", semEval.Polarity.Share(), 0.80)
	atLeast(t, "topics", semEval.Topics.Share(), 0.895)
}
