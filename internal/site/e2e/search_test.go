package e2e

import (
	"context"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/duygu-lexicon/duygu/internal/site"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest"
)

const (
	searchField = ".search input"
	searchHits  = "[role=option] > span"
)

// searchInput leaves out the pages that the default project's target scores and topics would add.
func searchInput(tb testing.TB) site.Input {
	tb.Helper()
	in := smallInput(tb)
	in.Grammar.TargetScores, in.Grammar.Topics = nil, nil
	return in
}

var searchSite = sharedSite(searchInput)

// search waits for the final answer to a query.
func (b *tab) search(query string) {
	b.tb.Helper()
	b.fill(searchField, "")
	b.fill(searchField, query)
	b.Wait(`document.querySelector("#search-hits[aria-busy=false]") && document.querySelector(".search [role=status]").textContent`)
}

// slash presses "/" in one event, as a keyboard does. KeyEvent would type it even where the page takes the key.
func (b *tab) slash() {
	b.tb.Helper()
	b.Do(func(ctx context.Context, _ *chromedp.Target) (chromedp.Void, error) {
		_, err := chromedp.Call(ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "/", Text: "/"})
		return chromedp.Void{}, err
	})
}

func TestSearchFindsWordsHoweverTheyAreTyped(t *testing.T) {
	t.Parallel()
	b := open(t, searchSite(t))
	b.Visit(paths.Term("berbat"))
	b.wantAsked("search-", false)

	for query, want := range map[string][]string{
		"güz":      {"güzel", "güzellik"},
		"GUZEL":    {"güzel", "güzellik"},
		" Güzeldi": {"güzel"},
		"ILIK":     {"ılık"},
		"İĞRENÇ":   {"iğrenç"},
		"açı":      {"açı"},
		"acı":      {"acı", "açı"},
		"Beauty":   {"güzellik"},
		"hayal  k": {"hayal kırıklığı"},
		"😊":        {"😊"},
	} {
		b.search(query)
		b.wantTexts(searchHits, want...)
	}
	b.wantAsked(".wasm", false)
	b.wantAsked("search-all", false)

	for query, want := range map[string][]string{
		"beğenmedim":   {"beğenmek"},
		"begenmiyor":   {"beğenmek"},
		"kirikligi":    {"hayal kırıklığı"},
		"hoşuma gitti": {"hoşuna gitmek"},
		"xyzzy":        nil,
	} {
		b.search(query)
		b.wantTexts(searchHits, want...)
	}
	b.wantAsked(".wasm", true)
	b.wantAsked("model-tuned", false)

	for _, typo := range []string{"hraika", "farika", "arika", "harikq", "wonderfull"} {
		b.search(typo)
		b.wantTexts(searchHits, "harika")
		b.wantTexts(".search [role=status]", "Did you mean:")
	}
}

func TestSearchLinksToEveryTermWithItsScore(t *testing.T) {
	t.Parallel()
	b := open(t, searchSite(t))
	b.Visit(paths.Home)
	for _, word := range words {
		b.search(word.term)
		if got := sitetest.Eval[string](b.Browser, `document.querySelector("[role=option]").href`); got != b.URL+paths.Term(word.term) {
			t.Errorf("%s links to %s", word.term, got)
		}
	}
	b.search("aci")
	b.wantTexts("[role=option] b", "−0.40", "+0.004")
}

func TestSearchByKeyboard(t *testing.T) {
	t.Parallel()
	b := open(t, searchSite(t))
	b.Visit(paths.Term("berbat"))
	b.slash()
	b.Do(chromedp.KeyEvent("guz"))
	b.waitFor(searchHits, "güzel")
	b.Do(chromedp.KeyEvent(kb.Escape))
	b.Wait(`document.activeElement.ariaExpanded === "false" && document.activeElement.value === "guz"`)

	b.Do(chromedp.KeyEvent(kb.ArrowDown))
	b.waitFor(searchHits, "güzel")
	b.Do(chromedp.KeyEvent(kb.ArrowUp))
	b.Wait(`document.getElementById(document.activeElement.getAttribute("aria-activedescendant")).textContent.includes("güzellik")`)
	b.Do(chromedp.KeyEvent(kb.Enter))
	b.waitFor("h1", "güzellik")

	// Enter before any result has come opens the best one.
	b.Wait(`document.readyState === "complete"`)
	b.slash()
	b.Do(chromedp.KeyEvent("begenmedim" + kb.Enter))
	b.waitFor("h1", "beğenmek")

	b.search("kotu")
	b.Click("[role=option]")
	b.waitFor("h1", "kötü")
}

func TestNotFoundPageSearchesForTheWordInTheAddress(t *testing.T) {
	t.Parallel()
	b := open(t, searchSite(t))
	b.AllowError("404")
	for address, want := range map[string]string{
		"terms/g%C3%BCzel.html":             "güzel",
		"terms/hayal-kirikligi-000000.html": "hayal kırıklığı",
		"terms/begenmedim/":                 "beğenmek",
		"terms/%3Cimg%20src.html":           markup,
	} {
		b.Visit(address)
		b.waitFor(searchHits, want)
	}
	b.Visit("blog/harika.html")
	b.Wait(`document.querySelector(".search input").value === ""`)
}
