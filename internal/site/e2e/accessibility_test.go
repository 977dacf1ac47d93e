package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/duygu-lexicon/duygu/internal/site/paths"
)

func TestAccessibleWithResultsShowing(t *testing.T) {
	t.Parallel()
	longWord := strings.Repeat("uzun", 40)
	review := "Ilık oda berbat, çok güzel değil ama manzara harikaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa 😊 " + longWord
	b := open(t, smallSite(t))
	b.AllowError("404")
	checkOnEachScreen := func() {
		t.Helper()
		for width, scheme := range map[int64]string{1280: "light", 360: "dark", 361: "light"} {
			b.Screen(width, scheme)
			b.CheckAccessibility()
		}
	}

	b.Visit(paths.Home)
	b.review(review)
	checkOnEachScreen()

	b.Visit(paths.Playground)
	b.review(review)
	b.Click(".models summary")
	b.waitFor(outcomeOf("tsd-p"), "0.")
	b.drop(longWord+".csv", js("yorum,"+longWord+"\n\""+review+"\",1\nberbat,2\n,3\n"))
	b.waitFor(batchStatus, "2 reviews scored")
	checkOnEachScreen()

	b.drop("excel.csv", `new Uint8Array([0xfd, 0x6c, 0xfd, 0x6b])`)
	b.waitFor(intakeStatus, "not UTF-8")
	b.search("güz")
	b.Do(chromedp.KeyEvent(kb.ArrowDown))
	checkOnEachScreen()
	b.Wait(`document.querySelector("[aria-expanded=true]")`)

	b.Visit("terms/harrika.html")
	b.waitFor(searchHits, "harika")
	checkOnEachScreen()
}
