package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest/fixture"
)

func TestTheReaderEditsFindingsAndKeepsTheList(t *testing.T) {
	t.Parallel()
	const memo, counts, firstRow = ".memo h3 a", "#report-findings td.num", "#report-findings tbody tr:first-child "
	reviews := []string{"No\tYorum"}
	for text, n := range map[string]int{"Kargo çok geç geldi": 9, "Fiyatı çok pahalı": 7, "Satıcı çok kabaydı": 5, "Mandalı kırıldı": 2} {
		for range n {
			reviews = append(reviews, strings.Repeat("1", len(reviews))+"\t"+text)
		}
	}
	b := open(t, fixture.ShippedSite(t))
	waitForTexts := func(selector string, want ...string) {
		b.Wait(`[...document.querySelectorAll(` + js(selector) + `)].map(e => e.textContent).join() === ` + js(strings.Join(want, ",")))
	}
	choose := func(selector, value string) {
		b.fill(selector, value)
		sitetest.Eval[bool](b.Browser, `document.activeElement.matches("select") || document.activeElement.dispatchEvent(new Event("change"))`)
	}
	b.Visit(paths.Playground)
	b.paste(reviews...)
	b.Click("#report-findings summary")
	waitForTexts(counts, "9", "7", "5")

	b.fill("#report-findings form input", markup)
	b.fill("#report-findings textarea", "mandalı kırıldı\nmandal koptu")
	b.Click("#report-findings form button")
	waitForTexts(counts, "9", "7", "5", "2")

	choose(firstRow+"input", "Slow")
	b.waitFor(memo, "Slow")
	choose("#report-findings tbody tr:nth-child(3) select", "Slow")
	waitForTexts(counts, "14", "7", "2")
	b.Click("#report-findings tbody tr:nth-child(2) button")
	waitForTexts(memo, "Slow", markup)
	b.wantTexts(".report img")
	for width, scheme := range map[int64]string{1280: "light", 360: "dark"} {
		b.Screen(width, scheme)
		b.CheckAccessibility()
	}

	b.Click("#findings-save")
	saved := filepath.Join(t.TempDir(), "findings.csv")
	must(0, os.WriteFile(saved, []byte(b.Downloaded("findings.csv")), 0o600))(t)

	// The list outlives a reload. Undone, it can be opened again.
	b.Visit(paths.Playground)
	b.paste(reviews...)
	waitForTexts(memo, "Slow", markup)
	b.Click("#report-findings summary")
	for _, left := range [][]string{{"14"}, {"9", "5"}, {"9", "7", "5"}} {
		b.Click("#report-findings li button")
		waitForTexts(counts, left...)
	}
	b.Do(chromedp.SetUploadFiles(chromedp.CSS("#findings-open"), []string{saved}))
	waitForTexts(counts, "14", "2")
}
