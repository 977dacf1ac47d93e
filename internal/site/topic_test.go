package site_test

import (
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest/fixture"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

func TestAWordsPageSaysWhatItIsSaidOf(t *testing.T) {
	s := fixture.Site(t, fixture.WithTopics(t))
	wantText(t, termText(t, s, "yüksek"), "depends on what it is said of", "kalite +0.50 ücret, fiyat −0.55", "reviews ücret 7", "Topics Price food")
	wantText(t, string(fileOf(t, s, paths.Term("yüksek"))), "#text=%C3%BCcret%20y%C3%BCksek")
	wantText(t, termText(t, s, "güzel"), "reviews kahve 14 Topics food")
	checkLinks(t, s)
}

func TestATopicsPageHasItsPraiseAndBlame(t *testing.T) {
	in := fixture.WithTopics(t)
	s := fixture.Site(t, in)
	wantText(t, textOf(pageOf(t, s, paths.Topic("price")), "main"), "Blame", "yüksek ücret, fiyat 7 −0.55")
	praise, blame, _ := strings.Cut(textOf(pageOf(t, s, paths.Topic("food")), "main"), "Blame")
	wantText(t, praise, "Score güzel kahve 12 +", "lezzetli +", "yüksek kalite +0.50")
	wantText(t, blame, "Score kötü kahve 6 −")
	wantText(t, textOf(pageOf(t, s, paths.Topic("unused")), "main"), "no word for it yet", "The topic covers: kapı")
	in.Config.Interface = "tr"
	wantText(t, textOf(pageOf(t, fixture.Site(t, in), paths.Topic("price")), "main"), "Fiyat", "Yergi")
}

func TestATopicsPageLeavesOutWhatThingsAreAbout(t *testing.T) {
	in := fixture.WithTopics(t)
	in.Release.Results.Corpora = []release.Corpus{{Name: "cafe"}}
	in.Release.Results.Corpora[0].Train[eval.Positive], in.Release.Results.Corpora[0].Train[eval.Negative] = 900, 100
	fixture.Term(in, "kötü").Part = release.Noun
	for positive, want := range map[int]bool{10: true, 80: false} {
		fixture.Term(in, "kötü").Uses = []release.Use{{Corpus: "cafe", Positive: positive, Negative: 10}}
		if got := strings.Contains(textOf(pageOf(t, fixture.Site(t, in), paths.Topic("food")), "main"), "kötü"); got != want {
			t.Errorf("a noun in 10 of 100 negative reviews and %d of 900 positive ones is listed as blame: %t", positive, got)
		}
	}
}

func TestEveryTargetOfAWordCanBeRead(t *testing.T) {
	in := fixture.WithTopics(t)
	for _, thing := range strings.Fields("bir iki üç dört beş altı yedi sekiz") {
		in.Grammar.Stems = append(in.Grammar.Stems, morph.Stem{Lemma: thing + "lik"})
		in.Grammar.TargetScores = append(in.Grammar.TargetScores, engine.TargetScore{Term: "yüksek", Target: thing + "lik", Weight: engine.One / 2})
	}
	wantText(t, termText(t, fixture.Site(t, in), "yüksek"), "and 1 more sekizlik +0.50")
}
