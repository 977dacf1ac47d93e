package learn_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/store"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/learn"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

var grammar = func() engine.Grammar {
	g := engine.Grammar{Tag: "en", Analyser: engine.SuffixAnalyser, StopWords: []string{"the"}}
	g.Topics = []engine.Topic{{ID: "room"}, {ID: "delivery"}, {ID: "price"}}
	for _, lemma := range strings.Fields("good bad crisp soggy secret welsh the room bed parcel late refund please yesterday") {
		g.Stems = append(g.Stems, morph.Stem{Lemma: lemma})
	}
	g.Stems = append(g.Stems, morph.Stem{Lemma: "smith", Class: morph.Name})
	return g
}()

var language = func() *engine.Language {
	language, err := engine.NewLanguage(grammar)
	if err != nil {
		panic(err)
	}
	return language
}()

var prior = engine.Lexicon{Name: "prior", Entries: []engine.Entry{
	{Feature: engine.Feature{Term: "good"}, Weight: 6000},
	{Feature: engine.Feature{Term: "bad"}, Weight: -6000},
	{Feature: engine.Feature{Term: "welsh"}},
}}

// copies numbers a text's copies, so that they count as different reviews.
func copies(n int, text string, class eval.Class) (reviews []corpus.Review) {
	for i := range n {
		reviews = append(reviews, corpus.Review{Text: fmt.Sprint(text, ". ", i), Class: class})
	}
	return reviews
}

func train(data corpus.TrainingData) engine.Lexicon {
	return learn.Trainer{Settings: learn.Chosen, Language: language, Lexicon: prior, Data: data}.Train()
}

func trainOnRatings(reviews ...[]corpus.Review) (total func(text string) engine.Weight, lexicon engine.Lexicon) {
	lexicon = train(corpus.TrainingData{Rated: []corpus.Training{{Corpus: config.Corpus{}, Reviews: slices.Concat(reviews...)}}})
	model := engine.NewModel(language, lexicon)
	return func(text string) engine.Weight { return model.Classify(text).Total }, lexicon
}

func TestRatingsTeachWordsButNotNamesOrIdentity(t *testing.T) {
	total, _ := trainOnRatings(copies(40, "crisp", eval.Positive), copies(40, "the, soggy, welsh, smith", eval.Negative))
	if total("crisp") <= 0 || total("soggy") >= 0 || total("good") != 6000 {
		t.Errorf("crisp %s, soggy %s, good %s", total("crisp"), total("soggy"), total("good"))
	}
	if got := total("welsh smith"); got != 0 {
		t.Errorf("welsh smith weigh %s", got)
	}
}

func TestARareFeatureIsNotLearnt(t *testing.T) {
	for n, want := range map[int]bool{learn.MinTexts - 1: false, learn.MinTexts: true} {
		_, lexicon := trainOnRatings(copies(20, "crisp", eval.Positive), copies(20, "soggy", eval.Negative), copies(n, "secret room", eval.Negative))
		if got := strings.Contains(string(store.EncodeLexicon(lexicon)), "secret"); got != want {
			t.Errorf("in %d reviews: learnt %v, want %v", n, got, want)
		}
	}
}

func TestUnknownWordsAreLearntByTheirFirstLetters(t *testing.T) {
	total, _ := trainOnRatings(copies(20, "splendid", eval.Positive), copies(20, "dreadful", eval.Negative))
	if total("splendiferous") <= 0 || total("dreadfully") >= 0 || total("the Dreadnought") != 0 {
		t.Errorf("splendiferous %s, dreadfully %s, Dreadnought %s", total("splendiferous"), total("dreadfully"), total("the Dreadnought"))
	}
}

// pointed makes a review of clauses, each a kind, a topic and some words. The first word of an opinion is its target.
func pointed(clauses ...string) lexical.PointedReview {
	review := lexical.PointedReview{MarksTargets: true}
	for _, clause := range clauses {
		topic, words, _ := strings.Cut(clause[1:], " ")
		start := len(review.Text)
		review.Text += words + " "
		if kind := learnt.Kind(strings.IndexByte("0-+?", clause[0])); kind != learnt.None {
			review.Points = append(review.Points, lexical.Point{
				Span: lexical.Span{Start: start, End: start + len(words)}, Kind: kind, Topics: []string{topic},
				Targets: []lexical.Span{{Start: start, End: start + strings.IndexByte(words, ' ')}},
			})
		}
	}
	return review
}

func TestPointsTeachCutsKindsTopicsAndTargets(t *testing.T) {
	clauses := []string{"-delivery parcel late", "+room bed crisp", "?price refund please", "0 good yesterday"}
	var reviews []lexical.PointedReview
	for _, first := range clauses[:3] {
		for _, second := range clauses {
			reviews = append(reviews, slices.Repeat([]lexical.PointedReview{pointed(first, second)}, 30)...)
		}
	}
	data := corpus.TrainingData{Pointed: []lexical.PointSet{{Reviews: reviews}}}
	lexicon := train(data)

	const text = "bed crisp parcel late refund please good yesterday"
	verdict, opinions := engine.NewModel(language, lexicon).Opinions(text)
	var got []string
	for _, o := range opinions {
		got = append(got, fmt.Sprintf("%s %s %s [%s]", o.Label, o.Topic, text[o.Start:o.End], o.Target.Lemma))
	}
	if want := []string{"positive room bed crisp [bed]", "negative delivery parcel late [parcel]", "request price refund please []"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if without := engine.NewModel(language, lexicon).Classify("good yesterday"); without.Total != 0 || verdict.Praise == 0 {
		t.Errorf("a clause that is none adds %s, and the praise is %s", without.Total, verdict.Praise)
	}
	if !bytes.Equal(store.EncodeLexicon(train(data)), store.EncodeLexicon(lexicon)) {
		t.Error("learning twice gave two models")
	}
}

func adapt(t *testing.T, reviews ...[]corpus.Review) learn.Adapted {
	t.Helper()
	adapted, err := learn.Adapt(grammar, prior, "shop", slices.Concat(reviews...))
	if err != nil {
		t.Fatal(err)
	}
	return adapted
}

func TestAdaptLearnsAShopsOwnWords(t *testing.T) {
	adapted := adapt(t, copies(15, "bad zingy", eval.Positive), copies(15, "good meh by Acme", eval.Negative))
	if adapted.Before.Correct() != 0 || adapted.After.Correct() != 30 {
		t.Errorf("before %v, after %v", adapted.Before, adapted.After)
	}
	if encoded := string(store.EncodeLexicon(adapted.Corrections)); !strings.Contains(encoded, "zingy") || strings.Contains(encoded, "acme") {
		t.Errorf("want the slang and not the name:\n%s", encoded)
	}
}

func TestSkewDoesNotTurnSharedWordsIntoPraise(t *testing.T) {
	adapted := adapt(t, copies(490, "room, crisp", eval.Positive), copies(10, "room, soggy", eval.Negative))
	model := engine.NewModel(language, adapted.Corrections.Over(prior))
	if total := model.Classify("room").Total; total.Abs() > engine.One/20 || adapted.After.Recall(eval.Negative) < 1 {
		t.Errorf("room weighs %s; after: %v", total, adapted.After)
	}
}

func TestAdaptCountsCopiesOnce(t *testing.T) {
	reviews := slices.Concat(slices.Repeat(copies(1, "crisp", eval.Positive), 20), copies(20, "soggy", eval.Negative))
	if _, err := learn.Adapt(grammar, prior, "shop", reviews); err == nil || !strings.Contains(err.Error(), "there are 1 and 20") {
		t.Errorf("got %v", err)
	}
}

func TestCorrectionsFollowTheirBase(t *testing.T) {
	adapted := adapt(t, copies(15, "crisp", eval.Positive), copies(15, "soggy", eval.Negative))
	later := prior
	later.Entries = append(slices.Clone(prior.Entries), engine.Entry{Feature: engine.Feature{Term: "secret"}, Weight: 5000})
	model := engine.NewModel(language, adapted.Corrections.Over(later))
	if secret, crisp := model.Classify("secret").Total, model.Classify("crisp").Total; secret != 5000 || crisp <= 0 {
		t.Errorf("secret %s, crisp %s", secret, crisp)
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
