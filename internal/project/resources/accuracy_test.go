package resources

import (
	"fmt"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

func TestAccuracyIsThatNearestToAUsersFile(t *testing.T) {
	good, fair, facts := eval.Confusion{{9, 0, 1}, {}, {0, 0, 10}}, eval.Confusion{{7, 2, 1}, {3, 5, 2}, {2, 2, 6}}, eval.Confusion{{}, {0, 50, 0}}
	results := release.Results{
		Corpora: []release.Corpus{{Name: "seen", Train: [3]int{1, 0, 1}}, {Name: "new"}, {Name: "facts"}},
		Runs: []release.Run{
			{Experiment: release.ThreeWay, Model: "tuned", Corpus: "seen", Counts: good},
			{Experiment: release.ThreeWay, Model: "tuned", Corpus: "new", Counts: fair},
			{Experiment: release.ThreeWay, Model: "tuned", Corpus: "facts", Counts: facts},
			{Experiment: release.ThreeWay, Model: "general", Corpus: "seen", Counts: fair},
			{Experiment: release.Leaderboard, Model: "beam", Variant: "plain", Corpus: "seen", Counts: good},
		},
		Points: []release.PointRun{
			{Model: "tuned", Complaints: release.Matches{Found: 5, Right: 4, Known: 5, Recalled: 3}},
			{Model: "tuned", Complaints: release.Matches{Found: 3, Right: 2, Known: 4, Recalled: 2}},
		},
	}
	r, err := Gather(config.Config{Interface: "en"}, nil, results)
	if err != nil {
		t.Fatal(err)
	}
	for model, want := range map[string]string{
		"tuned":   "[{precision  6 0 8} {recall  5 0 9} {unseen new 18 3 30}]",
		"general": "[{labels seen 18 3 30}]",
		"beam":    "[{signs seen 19 1 20}]",
		"my-own":  "[]",
	} {
		if got := fmt.Sprint(r.Accuracy[model]); got != want {
			t.Errorf("%s: got %s, want %s", model, got, want)
		}
		for _, measure := range r.Accuracy[model] {
			if r.Messages["measure_"+measure.Kind] == "" {
				t.Errorf("no message words the measure %q", measure.Kind)
			}
		}
	}
}
