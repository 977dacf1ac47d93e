package learn_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/eval"
	"github.com/duygu-lexicon/duygu/internal/method/learn"
)

var grammar = func() engine.Grammar {
	g := engine.Grammar{Tag: "en", Analyser: engine.SuffixAnalyser, StopWords: []string{"the"}}
	for _, lemma := range strings.Fields("good bad crisp soggy secret welsh the room bed") {
		g.Stems = append(g.Stems, morph.Stem{Lemma: lemma})
	}
	g.Stems = append(g.Stems, morph.Stem{Lemma: "smith", Class: morph.Name})
	return g
}()

var prior = engine.Lexicon{Name: "prior", Entries: []engine.Entry{
	{Feature: engine.Feature{Term: "good"}, Weight: 6000},
	{Feature: engine.Feature{Term: "bad"}, Weight: -6000},
	{Feature: engine.Feature{Term: "welsh"}},
}}

// copies numbers a text's copies, so that they count as different reviews.
func copies(n int, text string, class eval.Class) (examples []learn.Example) {
	for i := range n {
		examples = append(examples, learn.Example{Text: fmt.Sprint(text, " ", i), Class: class})
	}
	return examples
}

func train(t *testing.T, examples ...[]learn.Example) (total func(text string) engine.Weight, lexicon engine.Lexicon) {
	t.Helper()
	language, err := engine.NewLanguage(grammar)
	if err != nil {
		t.Fatal(err)
	}
	var samples []learn.Sample
	for _, e := range slices.Concat(examples...) {
		samples = append(samples, learn.Sample{Text: language.Read(e.Text), Class: e.Class})
	}
	lexicon = learn.NewTrainer(language, prior, samples).Fit("learnt", func(*learn.Sample) bool { return true })
	model := engine.NewModel(language, lexicon)
	return func(text string) engine.Weight { return model.Classify(text).Total }, lexicon
}

func TestTrainingLearnsWordsButNotNamesIdentityOrFunctionWords(t *testing.T) {
	total, _ := train(t, copies(40, "crisp", eval.Positive), copies(40, "the, soggy, welsh, smith", eval.Negative))
	if total("crisp") <= 0 || total("soggy") >= 0 || total("good") != 6000 {
		t.Errorf("crisp %s, soggy %s, good %s", total("crisp"), total("soggy"), total("good"))
	}
	if got := total("the welsh smith"); got != 0 {
		t.Errorf("the welsh smith weigh %s", got)
	}
}

func TestARareFeatureIsNotLearnt(t *testing.T) {
	for n, want := range map[int]bool{learn.MinTexts - 1: false, learn.MinTexts: true} {
		_, lexicon := train(t, copies(20, "crisp", eval.Positive), copies(20, "soggy", eval.Negative), copies(n, "secret room", eval.Negative))
		if got := strings.Contains(string(lexicon.Encode()), "secret"); got != want {
			t.Errorf("in %d reviews: learnt %v, want %v", n, got, want)
		}
	}
}

func TestAnOpinionWordKeepsItsSign(t *testing.T) {
	if total, _ := train(t, copies(200, "bad", eval.Positive), copies(200, "soggy", eval.Negative)); total("bad") >= 0 {
		t.Errorf("bad weighs %s", total("bad"))
	}
}

func TestAdaptLearnsAShopsOwnWords(t *testing.T) {
	examples := slices.Concat(copies(15, "bad zingy", eval.Positive), copies(15, "good meh by Acme", eval.Negative))
	adapted, err := learn.Adapt(grammar, prior, "shop", examples)
	if err != nil {
		t.Fatal(err)
	}
	if adapted.Before.Correct() != 0 || adapted.After.Correct() != len(examples) {
		t.Errorf("before %v, after %v", adapted.Before, adapted.After)
	}
	if encoded := string(adapted.Lexicon.Encode()); !strings.Contains(encoded, "zingy") || strings.Contains(encoded, "acme") {
		t.Errorf("want the slang and not the name:\n%s", encoded)
	}
}

func TestAdaptCountsCopiesOnce(t *testing.T) {
	examples := slices.Concat(slices.Repeat(copies(1, "crisp", eval.Positive), 20), copies(20, "soggy", eval.Negative))
	if _, err := learn.Adapt(grammar, prior, "shop", examples); err == nil || !strings.Contains(err.Error(), "there are 1 and 20") {
		t.Errorf("got %v", err)
	}
}

func TestCalibrateMakesScoresChances(t *testing.T) {
	var trials []learn.Trial
	for i := range 1000 {
		class := eval.Positive
		if i%5 == 0 {
			class = eval.Negative
		}
		trials = append(trials, learn.Trial{Sample: &learn.Sample{Class: class}, Evidence: engine.Evidence{Praise: 2 * engine.One}})
	}
	score := learn.Calibrate(engine.DefaultScale, trials).Verdict(trials[0].Evidence).Score
	if chance := (score.Float() + 1) / 2; chance < 0.79 || chance > 0.81 {
		t.Errorf("four in five were positive, but the score claims %.3f", chance)
	}
}

func TestBaselineUsesOnlyTheBestFeatures(t *testing.T) {
	document := func(n int, class eval.Class, lemmas string) []learn.Document {
		return slices.Repeat([]learn.Document{{Lemmas: strings.Fields(lemmas), Class: class}}, n)
	}
	svm := learn.TrainBaseline(slices.Concat(
		document(30, eval.Positive, "room crisp"), document(3, eval.Positive, "room good"), document(33, eval.Negative, "room the"),
	), 1, []string{"the"})
	if svm.Classify([]string{"crisp", "the"}) != eval.Positive || svm.Classify([]string{"good"}) != eval.Negative {
		t.Error("want crisp to be the one feature")
	}
}
