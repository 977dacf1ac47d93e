package site_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/release"
	"github.com/duygu-lexicon/duygu/internal/site"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
)

func termText(t *testing.T, s *site.Site, term string) string {
	t.Helper()
	return textOf(pageOf(t, s, paths.Term(term)), "main")
}

func TestATermPageSaysHowWeKnow(t *testing.T) {
	in := exampleInput(t)
	in.Config.Repository = "https://example.org/you/lexicon"
	s := newSite(t, in)
	wantText(t, termText(t, s, "güzel"),
		"positive", "confidence", "SentiWordNet, translated", "TSDp", "beautiful", "Pocket", "is a seed.", "Antonyms çirkin −", "In reviews")
	wantText(t, termText(t, s, "hoş"), "+ güzel → + hoş")
	wantText(t, string(fileOf(t, s, paths.Term("güzel"))),
		`<h1 lang="tr">güzel</h1>`, "../playground.html#text=g%C3%BCzel", "https://example.org/you/lexicon/issues/new?title=Correction%3A+g%C3%BCzel")
}

func TestGlossesAndQuotesNeedTheSources(t *testing.T) {
	in := exampleInput(t)
	gloss, _, _ := strings.Cut(in.Extras.Senses["beautiful"][0].Gloss, ";")
	quote := in.Extras.Quotes["güzel"][0].Text
	wantText(t, termText(t, newSite(t, in), "güzel"), gloss, quote)
	in.Extras = nil
	if text := termText(t, newSite(t, in), "güzel"); strings.Contains(text, gloss) || strings.Contains(text, quote) {
		t.Errorf("a page built from the release has other people's text: %s", text)
	}
}

func TestOverridesShowOnTheirPages(t *testing.T) {
	overrides := map[string]string{"tr/overrides.tsv": "term\tscore\ngüzel\t-0.4\niyi\t0\nyepyeni söz\t0.9\n"}
	for when, in := range map[string]site.Input{
		"edited before the pipeline ran": editedInput(t, overrides, nil),
		"edited after":                   editedInput(t, nil, overrides),
	} {
		t.Run(when, func(t *testing.T) {
			s := newSite(t, in)
			wantText(t, termText(t, s, "güzel"), "−0.40 negative", "The publisher overrode this score. The evidence below gave +")
			wantText(t, termText(t, s, "iyi"), "0 neutral", "set this term to weigh nothing")
			wantText(t, termText(t, s, "yepyeni söz"), "+0.90 strongly positive", "The general lexicon had none.")
			if text := termText(t, s, "kötü"); strings.Contains(text, "publisher") {
				t.Errorf("an untouched term is said to be overridden: %s", text)
			}
			checkLinks(t, s)
		})
	}
}

func TestATermThatGeneralLacksSaysWhereItsScoreIsFrom(t *testing.T) {
	in := exampleInput(t)
	for _, models := range [][]engine.Lexicon{in.Models, in.Release.Models} {
		general := &models[slices.IndexFunc(models, func(m engine.Lexicon) bool { return m.Name == release.General })]
		general.Entries = slices.DeleteFunc(slices.Clone(general.Entries), func(e engine.Entry) bool { return e.Term == "güzel" })
	}
	s := newSite(t, in)
	wantText(t, textOf(pageOf(t, s, paths.Letter("g")), "main"), "güzel (+")
	text := termText(t, s, "güzel")
	wantText(t, text, "This one comes from TSDs alone", "No score from general")
	if strings.Contains(text, "confidence") {
		t.Errorf("a score without a confidence shows one: %s", text)
	}
}
