package experiments

import (
	"bytes"
	"compress/gzip"
	"errors"
	"slices"
	"sync"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine/store"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

// These tests hold the committed release to its floors. CI checks that it is what the pipeline computes.

var readShipped = sync.OnceValues(func() (*release.Release, error) {
	p, err := project.Open("../../../content")
	if err != nil {
		return nil, err
	}
	return p.Release()
})

func shippedRelease(t *testing.T) (*project.Project, *release.Release) {
	t.Helper()
	p, openErr := project.Open("../../../content")
	rel, err := readShipped()
	if err := errors.Join(openErr, err); err != nil {
		t.Fatal(err)
	}
	return p, rel
}

func atLeast(t *testing.T, what string, got, floor float64) {
	t.Helper()
	if !(got >= floor) {
		t.Errorf("%s is %.4f, under %.3f", what, got, floor)
	}
}

func countsOf(results *release.Results, experiment release.Experiment, model, variant, corpus string) eval.Confusion {
	return results.Runs[slices.IndexFunc(results.Runs, func(r release.Run) bool {
		return r.Experiment == experiment && r.Model == model && r.Variant == variant && r.Corpus == corpus
	})].Counts
}

func TestShippedPoints(t *testing.T) {
	_, rel := shippedRelease(t)
	run := rel.Results.PointsOf(release.Tuned)
	for what, figure := range map[string]struct{ got, floor float64 }{
		"F of complaints": {run.Complaints.F(), 0.83}, "their precision": {run.Complaints.Precision(), 0.84},
		"F of praise": {run.Praise.F(), 0.88}, "F of requests": {run.Requests.F(), 0.68},
		"F of counts": {run.Counts.F(), 0.69}, "topics": {run.Topics.Share(), 0.82},
		"no false complaint": {run.NoComplaint.Share(), 0.90}, "no false praise": {run.NoPraise.Share(), 0.91},
	} {
		atLeast(t, what, figure.got, figure.floor)
	}
}

func TestShippedAccuracy(t *testing.T) {
	_, rel := shippedRelease(t)
	counts := func(experiment release.Experiment, model, variant, corpus string) eval.Confusion {
		return countsOf(&rel.Results, experiment, model, variant, corpus)
	}
	for corpus, floors := range map[string]struct{ parallel, svm, general float64 }{
		"hotel": {0.78, 0.815, 0.945},
		"movie": {0.68, 0.867, 0.875},
	} {
		atLeast(t, "tsd-p on "+corpus, counts(release.Paper, "tsd-p", "", corpus).Accuracy(), floors.parallel)
		atLeast(t, "the SVM on "+corpus, counts(release.Paper, "svm", "", corpus).Accuracy(), floors.svm)
		atLeast(t, "general on "+corpus, counts(release.Leaderboard, release.General, "rules", corpus).Accuracy(), floors.general)
		gain := counts(release.RuleAblation, "tsd-p", "all", corpus).Accuracy() - counts(release.RuleAblation, "tsd-p", "plain", corpus).Accuracy()
		atLeast(t, "the rules' gain on "+corpus, gain, 0.07)
	}
	// Neither trsa nor pud is trained on, and all of pud is neutral.
	for corpus, floor := range map[string]float64{"hotel": 0.92, "movie": 0.86, "trsa": 0.68, "pud": 0.835} {
		atLeast(t, "tuned's label on "+corpus, counts(release.ThreeWay, release.Tuned, "", corpus).Accuracy(), floor)
	}
	for corpus, floor := range map[string]float64{"hotel": 0.952, "movie": 0.92, "trsa": 0.925} {
		atLeast(t, "tuned's sign on "+corpus, counts(release.Leaderboard, release.Tuned, "rules", corpus).Accuracy(), floor)
	}
	atLeast(t, "tuned on an unseen domain", counts(release.HeldOut, release.Tuned, "", "store").Accuracy(), 0.90)
	atLeast(t, "tuned's three-class F", counts(release.ThreeWay, release.Tuned, "", "store").MacroF(), 0.64)

	words := rel.Results.Words[slices.IndexFunc(rel.Results.Words, func(w release.WordQuality) bool { return w.Model == release.General })]
	atLeast(t, "general's coverage", float64(words.Covered)/float64(words.Polar), 0.525)
	atLeast(t, "general's signs", float64(words.Agreed)/float64(words.Covered), 0.97)
	for _, m := range rel.Results.Morphology {
		floors := map[string]struct{ lemmas, negation float64 }{"BOUN": {0.915, 0.95}, "Tourism": {0.96, 0.98}}[m.Treebank]
		atLeast(t, "lemmas in "+m.Treebank, float64(m.Related)/float64(m.Words), max(floors.lemmas, 0.90))
		atLeast(t, "recall of negation in "+m.Treebank, float64(m.Both)/float64(m.Negated), max(floors.negation, 0.95))
	}
}

func TestShippedModelIsASmallDownload(t *testing.T) {
	p, _ := shippedRelease(t)
	grammar, lexicon, err := p.Lexicon(release.Tuned)
	if err != nil {
		t.Fatal(err)
	}
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	if _, err := w.Write(append(store.EncodeGrammar(grammar), store.EncodeLexicon(lexicon)...)); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	if zipped.Len() > 1_200_000 {
		t.Errorf("tuned and its stems take %d bytes gzipped", zipped.Len())
	}
}
