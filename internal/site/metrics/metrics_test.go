package metrics_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/metrics"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

func figures(tb testing.TB) metrics.Figures {
	tb.Helper()
	results := release.Results{
		Runs: []release.Run{
			{Experiment: release.Paper, Model: "tsd-p", Corpus: "hotel", Counts: eval.Confusion{{40, 5, 5}, {}, {15, 5, 30}}},
			{Experiment: release.Leaderboard, Model: "tsd-p", Variant: "rules", Corpus: "hotel", Counts: eval.Confusion{{5, 0, 5}}, Versus: eval.Discord{OnlyOther: 5}},
			{Experiment: release.Leaderboard, Model: "tsd-p", Variant: "rules", Corpus: "no-test-rows"},
		},
		Words: []release.WordQuality{{Model: "general", Polar: 200, Covered: 50, Agreed: 45}},
		// The paper's Table 1, for which it prints an accuracy of 0.86.
		Growth: &release.Growth{Checks: []release.Check{{Name: "first-sense", Counts: eval.Confusion{{74, 15, 5}, {}, {9, 12, 74}}}}},
	}
	encoded, err := metrics.New(results, metrics.Lexicon{}, metrics.Papers{}, false).JSON()
	if err != nil {
		tb.Fatal(err)
	}
	f, err := metrics.ReadFigures(encoded)
	if err != nil {
		tb.Fatal(err)
	}
	return f
}

func TestDerivedRates(t *testing.T) {
	f := figures(t)
	for path, want := range map[string]float64{
		"runs[experiment=paper].accuracy":                 0.7,
		"runs[model=tsd-p, variant=].no_evidence":         0.1,
		"runs[0].positive.recall":                         0.8,
		"runs[0].negative.precision":                      0.857143,
		"runs[variant=rules].p_value":                     0.0625,
		"runs.length":                                     2,
		"words[model=general].coverage":                   0.25,
		"words[model=general].agreement":                  0.9,
		"beam.checks[name=first-sense].accuracy":          0.783069,
		"beam.checks[name=first-sense].averaged_accuracy": 0.855379,
		"beam.checks[0].disagreements.length":             0,
	} {
		if got, err := f.Find(path); got != want {
			t.Errorf("%s = %v, %v; want %v", path, got, err, want)
		}
	}
}

func TestWrongPathsSayWhy(t *testing.T) {
	f := figures(t)
	for path, want := range map[string]string{
		"runs[0].acuracy":            `did you mean "accuracy"`,
		"runs[model=tsd-p].accuracy": "2 rows match",
		"runs[model=tsd-x].accuracy": "no row matches model=tsd-x",
		"runs[0].accuracy.more":      "nothing comes after",
	} {
		if _, err := f.Find(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
	}
	if _, err := f.Find("translation.synsets"); !errors.Is(err, metrics.ErrAbsent) {
		t.Errorf("an absent stage gave %v", err)
	}
}

func FuzzFind(f *testing.F) {
	all := figures(f)
	f.Add("runs[model=tsd-p,variant=].positive.f")
	f.Add("runs[-1][.length")
	f.Fuzz(func(t *testing.T, path string) {
		if value, err := all.Find(path); err != nil && (value != nil || !strings.HasPrefix(err.Error(), "figure ")) {
			t.Errorf("Find(%q) = %v, %v", path, value, err)
		}
	})
}
