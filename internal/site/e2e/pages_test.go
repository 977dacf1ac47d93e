package e2e

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest/fixture"
)

func TestEveryKindOfPageIsAccessible(t *testing.T) {
	t.Parallel()
	b := browse(t, fixture.Edited(t, map[string]string{
		"tr/overrides.tsv": "term\tscore\nkötü\t-0.5\nmuvaffakiyetsizleştiricileştiriveremeyebileceklerimizden\t-1\n",
		"pages/kinds.md":   "# Kinds\n\n[Text](about.md) and `code`.\n\n| a | b |\n|---|--:|\n| 1 | 2 |\n\n    " + strings.Repeat("long ", 40),
	}))
	b.AllowError("status of 404")
	for _, page := range []string{
		paths.Home, paths.Term("güzel"), paths.Term("kötü"), paths.Term("muvaffakiyetsizleştiricileştiriveremeyebileceklerimizden"),
		paths.Lexicon, paths.Letter("k"), paths.Trees, paths.Tree("iyi"), paths.Results,
		paths.Playground, paths.About, "kinds.html", paths.Sources, paths.Downloads, "no/such/page.html",
	} {
		b.Visit(page)
		sitetest.Eval[bool](b, `document.querySelectorAll("details, #pruned").forEach(e => e.open = e.checked = true); true`)
		b.Screen(360, "dark")
		b.CheckAccessibility()
		b.Screen(1280, "light")
		b.CheckAccessibility()
	}
}

func TestTopicsAreAccessible(t *testing.T) {
	t.Parallel()
	b := browse(t, fixture.WithTopics(t))
	b.Screen(360, "dark")
	for _, page := range []string{paths.Topic("food"), paths.Term("yüksek")} {
		b.Visit(page)
		b.CheckAccessibility()
	}
}

func TestTheShippedMarkdownPagesAreAccessible(t *testing.T) {
	t.Parallel()
	b := open(t, fixture.ShippedSite(t)).Browser
	b.Screen(360, "light")
	for _, file := range must(fs.Glob(fixture.Shipped(t).Content, "pages/*.md"))(t) {
		b.Visit(strings.TrimSuffix(path.Base(file), ".md") + ".html")
		b.CheckAccessibility()
	}
}

func TestATermPageLinksOnAndLoadsNoEngine(t *testing.T) {
	t.Parallel()
	b := open(t, exampleSite(t)).Browser
	b.Visit(paths.Term("güzel"))
	b.Click(fmt.Sprintf(`.related a[href$=%q]`, paths.Term("çirkin")))
	b.Wait(`document.querySelector("h1")?.textContent === "çirkin"`)
	b.Click(".methods summary")
	b.Click(`.trail a[href*="trees/"]`)
	b.Wait(`document.querySelector(".tree")`)
	for _, url := range b.Requests() {
		if strings.HasSuffix(url, ".wasm") || strings.HasSuffix(url, ".json") {
			t.Errorf("a term page loaded %s", url)
		}
	}
}

func TestMarkupInATermStaysText(t *testing.T) {
	t.Parallel()
	const term = `<img src=x onerror="alert(1)">&amp;`
	b := browse(t, fixture.Recompiled(t, map[string]string{
		"tr/seeds.tsv":       fixture.ExampleFile(t, "tr/seeds.tsv") + term + "\t1\n",
		"data/thesaurus.tsv": fixture.ExampleFile(t, "data/thesaurus.tsv") + term + "\tsynonym\tiyi\n",
	}, nil))
	b.AllowError("favicon.ico") // an SVG file cannot name an icon
	for page, selector := range map[string]string{
		paths.Term(term):            "h1",
		paths.Tree(term):            ".word",
		paths.Trees:                 ".grove span",
		paths.Letter("#"):           ".word-list a",
		paths.Lexicon + "#text=img": "#lexicon tbody tr:only-child a",
		strings.TrimSuffix(paths.Tree(term), "html") + "svg": ".word",
	} {
		b.Visit(page)
		b.Wait(fmt.Sprintf("document.querySelector(%q)", selector))
		if texts := b.Texts(selector); !slices.Contains(texts, term) || len(b.Texts("img")) > 0 {
			t.Errorf("%s shows %q", page, texts)
		}
	}
}
