package e2e

import (
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"

	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest/fixture"
)

const ownReview = "oda harika"

func (b *tab) command(name string) {
	b.tb.Helper()
	sitetest.Eval[bool](b.Browser, `document.execCommand(`+js(name)+`)`)
}

func TestAllThatTheReaderWroteOutlivesExamplesAndAReload(t *testing.T) {
	t.Parallel()
	b := open(t, smallSite(t))
	b.Visit(paths.Playground)
	b.Type(reviewField, ownReview)
	b.Click(".examples button")
	b.waitForVerdict(examples[0])
	b.command("undo")
	b.waitForVerdict(ownReview)

	b.Click(".examples button")
	b.Type(reviewField, "!")
	b.Click(".examples button:last-child")
	b.Click(".models [value=general]")
	b.Do(chromedp.Reload())
	b.waitForVerdict(examples[1])
	b.Wait(`document.querySelector(".models [value=general]").checked && location.hash === ""`)
	b.Click(".bring-back")
	b.waitForVerdict(ownReview)
	b.Do(chromedp.Reload())
	b.waitForVerdict(ownReview)
	b.wantTexts(".bring-back", "Bring back “Oda güzel değil …”")
	b.Click(".bring-back")
	b.waitForVerdict(examples[0] + "!")
}

func TestUndoAfterClearingGluesNoTextsTogether(t *testing.T) {
	t.Parallel()
	b := open(t, smallSite(t))
	b.Visit(paths.Playground)
	b.Type(reviewField, ownReview)
	b.command("selectAll")
	b.command("delete")
	b.Click(".examples button")
	b.waitForVerdict(examples[0])
	b.command("undo")
	b.Wait(`document.querySelector("#review-text").value === ""`)
	b.command("undo")
	b.waitForVerdict(ownReview)
}

func TestTheHomePagesReviewOutlivesAReloadAndFollowsToThePlayground(t *testing.T) {
	t.Parallel()
	b := open(t, smallSite(t))
	b.Visit(paths.Home)
	b.Type(reviewField, ownReview)
	b.Do(chromedp.Reload())
	b.waitForVerdict(ownReview)
	b.Visit(paths.Playground)
	b.waitForVerdict(ownReview)

	b.review("berbat masa")
	sitetest.Eval[bool](b.Browser, `setTimeout(() => history.back()), true`)
	b.Wait(`document.querySelector(".hero") && /berbat masa/.test(document.querySelector(".review").textContent)`)
}

func TestSavingWhileItCountsLeavesNoStaleReport(t *testing.T) {
	t.Parallel()
	b := open(t, smallSite(t))
	b.Visit(paths.Playground)
	b.drop("shops.csv", js("yorum,şube\nharika oda,Moda\nberbat oda,Bebek\nkötü oda,Moda\ngüzel oda,Bebek\n"))
	b.waitFor("#batch-status", "4 reviews")
	sitetest.Eval[bool](b.Browser, `(by => {
		by.value = "şube";
		by.dispatchEvent(new Event("change", {bubbles: true}));
		document.querySelector("#report-save [value=html]").click();
		return true;
	})(document.querySelector("#report-columns [name=by]"))`)
	b.Downloaded("shops-report.html")
	b.waitFor("#report", "Bebek")
}

func TestAReloadDoesNotPutTheSampleInPlaceOfTheReadersFile(t *testing.T) {
	t.Parallel()
	in := smallInput(t)
	in.Content = fstest.MapFS{"tr/sample-reviews.csv": {Data: []byte("yorum\nharika oda\nberbat oda\n")}}
	b := open(t, fixture.Site(t, in))
	b.Visit(paths.Playground + "#sample")
	b.waitFor("#batch-status", "2 reviews")
	b.paste("güzel", "kötü", "harika")
	b.Wait(`location.hash === ""`)
}
