package e2e

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/wordlist"
	"github.com/duygu-lexicon/duygu/internal/site"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest/fixture"
)

// reviews makes texts of at least so many words from the engine's test sentences, with terms and their forms between.
func reviews(tb testing.TB, in site.Input, count, length int) []string {
	tb.Helper()
	file := must(os.ReadFile("../../../content/tr/cases.tsv"))(tb)
	cases := must(wordlist.Read(bytes.NewReader(file), "cases.tsv", "", "kind", "expected", "text"))(tb)
	random := rand.New(rand.NewPCG(1, 2))
	texts := make([]string, count)
	for i := range texts {
		var words []string
		for len(words) < length {
			sentence := cases[random.IntN(len(cases))].Cells[2]
			term := in.Release.Terms[random.IntN(len(in.Release.Terms))]
			forms := append([]string{term.Text}, term.Forms...)
			words = append(words, strings.Fields(sentence)...)
			words = append(words, forms[random.IntN(len(forms))]+".")
		}
		texts[i] = strings.Join(words, " ")
	}
	return texts
}

func TestBrowserAndNativeScoresAreEqual(t *testing.T) {
	t.Parallel()
	in := fixture.Shipped(t)
	all := reviews(t, in, 900, 15)
	b := open(t, fixture.ShippedSite(t))
	b.Visit(paths.Playground)
	for m, lexicon := range in.Models {
		texts := all
		if m > 0 { // The same code runs every model, so a part of the texts will do for the others.
			texts = all[100*(m%9):][:100]
		}
		// With no event, or the last file would be scored again.
		sitetest.Eval[string](b.Browser, `document.querySelector("#batch-model").value = `+js(lexicon.Name))
		b.drop(lexicon.Name+".txt", js(strings.Join(texts, "\n")))
		b.waitForIntake(fmt.Sprintf("%s.txt %d reviews", lexicon.Name, len(texts)))
		b.waitFor(batchStatus, fmt.Sprintf("%d reviews scored", len(texts)))
		b.Click("#batch-download")
		rows := must(csv.NewReader(strings.NewReader(b.Downloaded(lexicon.Name + "-scored.csv"))).ReadAll())(t)[1:]

		model := native(t, in, lexicon.Name)
		for i, text := range texts {
			if want := model.Classify(text); rows[i][1] != string(want.Label) || rows[i][2] != want.Score.String() {
				t.Errorf("%s on %q: the browser has %s, and Go %s %s", lexicon.Name, text, rows[i][1:], want.Label, want.Score)
			}
		}
	}
}

// timeInPage reports, as the benchmark's result, the time from an action until the page is done and laid out.
// Both are JavaScript. Rounds come as far apart as keystrokes; the first loads the engine, and is left out.
func timeInPage(b *testing.B, page *tab, action, done string) {
	var spent, longestPause float64
	round := func() [2]float64 {
		return sitetest.Eval[[2]float64](page.Browser, fmt.Sprintf(`new Promise(resume => setTimeout(resume, 150)).then(() => new Promise(resolve => {
			const $ = selector => document.querySelector(selector);
			const enter = (field, value) => { field.focus(); field.value = value; field.dispatchEvent(new Event("input")); };
			let pause = 0, tick, start;
			const beat = () => { pause = Math.max(pause, performance.now() - tick); tick = performance.now(); };
			const pulse = setInterval(beat);
			const watcher = new MutationObserver(() => {
				if (!(%s)) return;
				document.body.offsetHeight;
				beat();
				watcher.disconnect();
				clearInterval(pulse);
				resolve([tick - start, pause]);
			});
			start = tick = performance.now();
			%s;
			watcher.observe(document.body, {subtree: true, childList: true, attributes: true});
		}))`, done, action))
	}
	round()
	for b.Loop() {
		times := round()
		spent, longestPause = spent+times[0], max(longestPause, times[1])
	}
	b.ReportMetric(0, "ns/op") // it would include the talk with the browser
	b.ReportMetric(spent/float64(b.N), "ms/op")
	b.ReportMetric(longestPause, "ms-longest-pause")
}

func BenchmarkSearch(b *testing.B) {
	page := open(b, fixture.ShippedSite(b))
	page.Visit(paths.Home)
	for _, query := range []string{"k", "guzel", "disappoint", "beğenmemişlerdi", "mükemmle"} {
		b.Run(query, func(b *testing.B) {
			page.search(query)
			timeInPage(b, page, `enter($(".search input"), ""); enter($(".search input"), `+js(query)+`)`,
				`$("#search-hits[aria-busy=false] a")`)
		})
	}
}

func BenchmarkReviewOf200Words(b *testing.B) {
	in := fixture.Shipped(b)
	page := open(b, fixture.ShippedSite(b))
	page.Visit(paths.Playground)
	page.review(reviews(b, in, 1, 200)[0])
	page.Wait(`document.querySelector(".models > label:last-of-type .label")`)
	const keystroke = `document.execCommand("insertText", false, "a")`
	b.Run("redrawn", func(b *testing.B) {
		timeInPage(b, page, keystroke, `$(".backdrop").textContent === $("#review-text").value`)
	})
	// The same without the browser's own editing and layout, which a hidden box does not need.
	b.Run("explained", func(b *testing.B) {
		timeInPage(b, page, `$(".review").hidden = true; delete $(".review").dataset.label; $("#review-text").dispatchEvent(new Event("input"))`,
			`$(".review").dataset.label`)
	})
}

func Benchmark10000Reviews(b *testing.B) {
	in := fixture.Shipped(b)
	page := open(b, fixture.ShippedSite(b))
	page.Visit(paths.Playground)
	file := "no\tyorum\n1\t" + strings.Join(reviews(b, in, 10_000, 40), "\n1\t")
	sitetest.Eval[bool](page.Browser, `(window.dropped = new DataTransfer()).items.add(new File([`+js(file)+`], "reviews.tsv")), true`)
	timeInPage(b, page, `dispatchEvent(new DragEvent("drop", {dataTransfer: dropped}))`, `!$("#batch-results").hidden`)
}
