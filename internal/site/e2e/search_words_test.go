package e2e

import (
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest/fixture"
)

const searchStatus = ".search [role=status]"

// lookAlikes adds words that fold alike. Only one of each pair lists its form, so the index alone would mislead.
func lookAlikes(tb testing.TB) site.Input {
	tb.Helper()
	rel := smallRelease()
	for _, term := range []release.Term{
		{Text: "ölmek"}, {Text: "olmak", Forms: []string{"oldu"}},
		{Text: "acımak"}, {Text: "açmak", Forms: []string{"açıyor"}},
		{Text: "sıkılmak"}, {Text: "sikilmek", Forms: []string{"sikilmiş"}, Usage: release.Vulgar},
		{Text: "sevmek", Forms: []string{"sevdim", "sevmedim"}}, {Text: "öteleme"},
	} {
		stem := morph.Stem{Lemma: term.Text, Frequency: 10}
		if strings.HasSuffix(term.Text, "k") {
			stem.Class = morph.Verb
		}
		rel.Terms, rel.Stems = append(rel.Terms, term), append(rel.Stems, stem)
		rel.Models[1].Entries = append(rel.Models[1].Entries, engine.Entry{Feature: engine.Feature{Term: term.Text}, Weight: engine.One / 2})
	}
	rel.Terms = append(rel.Terms, release.Term{Text: "arı"}, release.Term{Text: "kar", Spellings: []release.Spelling{{Text: "kar"}, {Text: "kâr"}}})
	rel.Models[2].Entries = append(rel.Models[2].Entries, engine.Entry{Feature: engine.Feature{Term: "arı"}, Weight: engine.One})
	rel.Stems = append(rel.Stems, morph.Stem{Lemma: "otel", Frequency: 10}, morph.Stem{Lemma: "kapı", Frequency: 10}, morph.Stem{Lemma: "arı", Frequency: 10})
	in := inputOf(tb, rel)
	in.Models, in.Grammar.TargetScores, in.Grammar.Topics = rel.Models, nil, nil
	return in
}

var lookAlikesSite = sharedSite(lookAlikes)

func (b *tab) press(keys string) {
	b.tb.Helper()
	b.Do(chromedp.KeyEvent(keys))
}

// holdEngine keeps the engine's download waiting until the function that it returns is called.
func (b *tab) holdEngine() (release func()) {
	held := make(chan struct{})
	release = sync.OnceFunc(func() { close(held) })
	b.tb.Cleanup(release)
	b.spoil(".wasm", func(*httptest.ResponseRecorder) { <-held })
	return release
}

func TestSearchOpensTheWordThatWasTyped(t *testing.T) {
	t.Parallel()
	b := open(t, lookAlikesSite(t))
	for query, want := range map[string]string{
		"sıkılmış": "sıkılmak", "sikilmiş": "sikilmek", "öldü": "ölmek", "oldu": "olmak", "acıyor": "acımak", "harik": "harika",
	} {
		b.Visit(paths.Home)
		b.fill(searchField, query)
		b.press(kb.Enter)
		b.Wait(`location.pathname.includes("/terms/")`)
		b.wantTexts("h1", want)
	}

	b.search("sık")
	b.wantTexts(searchHits, "sıkılmak")
	b.search("sik")
	b.wantTexts(searchHits, "sıkılmak")
	b.search("kâr")
	b.wantTexts(searchHits, "kâr", "kar")
	b.search("arı")
	b.wantTexts("[role=option] b", "no score")
	b.search("çok güzel")
	b.wantTexts(searchHits, "güzel")

	for _, query := range []string{"otel", "otelde"} {
		b.search(query)
		b.press(kb.Enter)
		b.waitFor(searchStatus, "“"+query+"” has no entry")
		b.Wait(`document.querySelector("#search-hits[aria-busy=false]") && !document.querySelector("[aria-selected=true]")`)
	}
}

func TestSearchShowsNegation(t *testing.T) {
	t.Parallel()
	b := open(t, lookAlikesSite(t))
	b.Visit(paths.Home)
	b.search("sevmedim")
	b.waitFor("[role=option]", "sevmek sevmedim negated −")
	b.wantAsked(".wasm", false)
	b.search("güzel değil")
	b.waitFor("[role=option]", "güzel güzel değil negated −")
	b.search("beğenmedim")
	b.waitFor("[role=option]", "beğenmek beğenmedim negated −")
	b.press(kb.Enter)
	b.waitFor(".own-score", "“beğenmedim” is a form of this word with a score of its own: −")
}

func TestASlowEngineBlocksNothing(t *testing.T) {
	t.Parallel()
	b := open(t, lookAlikesSite(t))
	b.Visit(paths.Home)
	arrive := b.holdEngine()
	for query, want := range map[string]string{"guzel": "güzel", "berb": "berbat"} {
		b.fill(searchField, query)
		b.press(kb.Enter)
		b.waitFor("h1", want)
		b.Wait(`document.readyState === "complete"`)
	}

	// Without the engine, another word's form is only a guess.
	b.fill(searchField, "acıyor")
	b.press(kb.Enter)
	b.waitFor("[aria-selected=true]", "açmak")
	b.wantTexts(searchStatus, "Did you mean:")

	// The reader picks a guess, and the engine's answer leaves it picked.
	b.fill(searchField, "güzelmişsin")
	b.Wait(`document.querySelectorAll("#search-hits[aria-busy=true] a").length === 2`)
	b.press(kb.ArrowUp)
	b.wantTexts("[aria-selected=true] > span", "güzellik")
	arrive()
	b.waitFor("#search-hits[aria-busy=false] a", "güzel güzelmişsin")
	b.press(kb.Enter)
	b.waitFor("h1", "güzellik")
}

func TestTheIndexAloneOpensWhatWasMeant(t *testing.T) {
	t.Parallel()
	b := open(t, fixture.ShippedSite(t))
	b.Visit(paths.Home)
	b.holdEngine()
	for query, want := range map[string]string{
		"olmus":      "olmak",      // the commoner word, though only ölmek has a score
		"ask":        "aşk",        // no English word with a score is commoner
		"çalışmıyor": "çalışmamak", // the term whose score it has
		"Kargo":      "Delivery",
	} {
		b.Visit(paths.Home)
		b.fill(searchField, query)
		b.press(kb.Enter)
		b.Wait(`document.querySelector(".entry, .heading")`)
		b.wantTexts("h1", want)
	}
	for _, english := range []string{"sad", "hate"} {
		b.search(english)
		b.waitFor(searchStatus, "Results")
		b.waitFor("[role=option]:first-child", " "+english+" −")
	}
}

func TestEnterOpensNoPhraseForOneOfItsWords(t *testing.T) {
	t.Parallel()
	b := open(t, lookAlikesSite(t))
	b.Visit(paths.Home)
	b.holdEngine()
	for query, status := range map[string]string{"kirikligi": "Did you mean:", "kapi": "“kapi” has no entry"} {
		b.fill(searchField, query)
		b.press(kb.Enter)
		b.waitFor(searchStatus, status)
	}
}

func TestEnterOpensTheWordWhenASlowEngineHasReadIt(t *testing.T) {
	t.Parallel()
	b := open(t, lookAlikesSite(t))
	b.Visit(paths.Home)
	arrive := b.holdEngine()
	b.fill(searchField, "beğenmemişlerdi")
	b.press(kb.Enter)
	b.waitFor("[aria-selected=true]", "beğenmek")
	arrive()
	b.waitFor("h1", "beğenmek")
}

func TestSearchSaysWhatFailedAndTriesAgain(t *testing.T) {
	t.Parallel()
	b := open(t, lookAlikesSite(t))
	b.AllowError("503")
	b.Visit(paths.Home)
	b.spoil("/search-", unavailable)
	b.fill(searchField, "gü")
	b.waitFor(".search [role=alert]", "could not be loaded")
	b.spoil(".json", unavailable)
	b.fill(searchField, "güz")
	b.waitFor(searchStatus, "could not be loaded")

	// The index alone still answers, and does not deny what it cannot know.
	b.spoil(".wasm", unavailable)
	b.search("harrika")
	if got := b.Texts(searchHits); !slices.Contains(got, "harika") {
		t.Errorf("without the engine the results are %q", got)
	}
	b.search("öldüler")
	b.wantTexts(searchStatus, "Word endings could not be checked. Try again.")

	b.spoil("", nil)
	b.press(kb.Enter)
	b.waitFor("h1", "ölmek")
}

func TestSearchOutlivesARedeploy(t *testing.T) {
	t.Parallel()
	before, after := smallSite(t), lookAlikesSite(t)
	var deployed atomic.Pointer[site.Site]
	b := &tab{tb: t}
	b.site = sitetest.Serve(func(path string) ([]byte, bool, error) { return deployed.Load().Render(path) })
	b.Browser = sitetest.Open(t, b)
	b.AllowError("404")

	// What is gone is the index, a shard, and the engine's data.
	for _, typed := range [][2]string{{"", "sevdim"}, {"güz", "sevdim"}, {"güz", "güzelmişsin"}} {
		deployed.Store(before)
		b.Visit(paths.Home)
		if typed[0] != "" {
			b.search(typed[0])
		}
		deployed.Store(after)
		b.fill(searchField, typed[1])
		b.waitFor("[role=option] small", typed[1])
	}
}
