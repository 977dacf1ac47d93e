package site_test

import (
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

// topicInput has lists that were written after the release was compiled.
func topicInput(tb testing.TB) site.Input {
	tb.Helper()
	in := editedInput(tb, nil, map[string]string{
		"tr/topics.tsv": "topic\trole\twords\nprice\ten\tPrice\nprice\ttr\tFiyat\nprice\tthings\tfiyat, ücret\n" +
			"food\tthings\tkahve, kalite\nfood\topinions\tlezzetli\nunused\tthings\tkapı\n",
		"tr/targets.tsv": "targets\twords\tscore\nfiyat, ücret\tyüksek\t-0.55\nkalite\tyüksek\t0.5\n",
	})
	for _, word := range []string{"fiyat", "ücret", "kalite"} {
		in.Grammar.Stems = append(in.Grammar.Stems, morph.Stem{Lemma: word, Frequency: 10})
	}
	in.Grammar.Stems = append(in.Grammar.Stems, morph.Stem{Lemma: "yüksek", Class: morph.Adjective, Frequency: 10})
	in.Release.SaidOf = []release.SaidOf{
		{Term: "güzel", Target: "kahve", Positive: 12, Negative: 2},
		{Term: "kötü", Target: "kahve", Negative: 6},
		{Term: "yüksek", Target: "ücret", Negative: 7},
	}
	return in
}

func TestAWordsPageSaysWhatItIsSaidOf(t *testing.T) {
	s := newSite(t, topicInput(t))
	wantText(t, termText(t, s, "yüksek"), "depends on what it is said of", "kalite +0.50 ücret, fiyat −0.55", "reviews ücret 7", "Topics Price food")
	wantText(t, string(fileOf(t, s, paths.Term("yüksek"))), "#text=%C3%BCcret%20y%C3%BCksek")
	wantText(t, termText(t, s, "güzel"), "reviews kahve 14 Topics food")
	checkLinks(t, s)
}

func TestATopicsPageHasItsPraiseAndBlame(t *testing.T) {
	in := topicInput(t)
	s := newSite(t, in)
	wantText(t, textOf(pageOf(t, s, paths.Topic("price")), "main"), "Blame", "yüksek ücret, fiyat 7 −0.55")
	praise, blame, _ := strings.Cut(textOf(pageOf(t, s, paths.Topic("food")), "main"), "Blame")
	wantText(t, praise, "Score güzel kahve 12 +", "lezzetli +", "yüksek kalite +0.50")
	wantText(t, blame, "Score kötü kahve 6 −")
	wantText(t, textOf(pageOf(t, s, paths.Topic("unused")), "main"), "no word for it yet", "The topic covers: kapı")
	in.Config.Interface = "tr"
	wantText(t, textOf(pageOf(t, newSite(t, in), paths.Topic("price")), "main"), "Fiyat", "Yergi")
}

func TestATopicsPageLeavesOutWhatThingsAreAbout(t *testing.T) {
	in := topicInput(t)
	in.Release.Results.Corpora = []release.Corpus{{Name: "cafe"}}
	in.Release.Results.Corpora[0].Train[eval.Positive], in.Release.Results.Corpora[0].Train[eval.Negative] = 900, 100
	termIn(in, "kötü").Part = release.Noun
	for positive, want := range map[int]bool{10: true, 80: false} {
		termIn(in, "kötü").Uses = []release.Use{{Corpus: "cafe", Positive: positive, Negative: 10}}
		if got := strings.Contains(textOf(pageOf(t, newSite(t, in), paths.Topic("food")), "main"), "kötü"); got != want {
			t.Errorf("a noun in 10 of 100 negative reviews and %d of 900 positive ones is listed as blame: %t", positive, got)
		}
	}
}

func TestEveryTargetOfAWordCanBeRead(t *testing.T) {
	in := topicInput(t)
	for _, thing := range strings.Fields("bir iki üç dört beş altı yedi sekiz") {
		in.Grammar.Stems = append(in.Grammar.Stems, morph.Stem{Lemma: thing + "lik"})
		in.Grammar.TargetScores = append(in.Grammar.TargetScores, engine.TargetScore{Term: "yüksek", Target: thing + "lik", Weight: engine.One / 2})
	}
	wantText(t, termText(t, newSite(t, in), "yüksek"), "and 1 more sekizlik +0.50")
}

func TestTopicsAreAccessible(t *testing.T) {
	b := browse(t, topicInput(t))
	b.Screen(360, "dark")
	for _, page := range []string{paths.Topic("food"), paths.Term("yüksek")} {
		b.Visit(page)
		b.CheckAccessibility()
	}
}
