package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest/fixture"
)

const termCells = "#lexicon tbody th"

// waitForTerms waits until the table lists exactly these terms.
func waitForTerms(b *sitetest.Browser, terms ...string) {
	b.Wait(fmt.Sprintf(`[...document.querySelectorAll(%q)].map(th => th.textContent).join() === %q`, termCells+" a", strings.Join(terms, ",")))
}

func TestTheLexiconTableSortsFiltersAndExports(t *testing.T) {
	t.Parallel()
	b := browse(t, fixture.Edited(t, map[string]string{
		"tr/overrides.tsv": "term\tscore\nqxz\t0.9\nqxç\t-0.2\nqxc\t0.3\nqxı\t0.5\nqxi\t-0.8\nqxd\t0.1\n=qx\t-0.1\ngüzel\t-0.33\n",
	}))
	b.Visit(paths.Lexicon)
	b.Type("[name=text]", "QX")
	b.Click("[data-name=term] button")
	waitForTerms(b, "=qx", "qxc", "qxç", "qxd", "qxı", "qxi", "qxz")
	b.Click("[data-name=general] button")
	waitForTerms(b, "qxz", "qxı", "qxc", "qxd", "=qx", "qxç", "qxi")
	b.Type("[name=sign]", "neg")
	waitForTerms(b, "=qx", "qxç", "qxi")
	b.Type("[name=from]", "−0,5")
	waitForTerms(b, "=qx", "qxç")
	b.Type("[name=to]", "az")
	b.Wait(`document.querySelector("[name=to]").ariaInvalid === "true" && document.querySelector("#remark").textContent.includes("not a number")`)
	b.Type(".skip", kb.Enter)
	b.Wait(`location.hash.includes("text=QX")`)
	waitForTerms(b, "=qx", "qxç")

	b.Do(chromedp.Reload())
	waitForTerms(b, "=qx", "qxç")
	b.Wait(`document.querySelector("[aria-sort=descending]").dataset.name === "general"`)
	b.Click("#export")
	wantText(t, b.Downloaded("lexicon.csv"), "\ufeffterm,english,general,confidence,", "\r\n\"'=qx\",\"\",-0.1,1,", "\r\n\"qxç\",\"\",-0.2,1,")

	for view, want := range map[string][]string{
		"text=guzel&disagree=on&to=-0.3":  {"güzel"},
		"text=guzel&method=beam&sign=pos": {"güzel"},
		"text=qx&disagree=on":             nil,
		"text=qx&method=beam":             nil,
		"text=qx&confidence=0,9&from=0.6": {"qxz"},
	} {
		b.Click("#clear")
		b.Wait(`document.querySelectorAll("#lexicon tbody tr").length > 10`)
		b.Do(chromedp.Evaluate[chromedp.Void](fmt.Sprintf("location.hash = %q", view)))
		waitForTerms(b, want...)
	}
	b.Visit(paths.About)
	b.Visit(paths.Lexicon + "#text=qxi&sort=term&page=99")
	waitForTerms(b, "qxı", "qxi")
	b.Click(termCells + " a")
	b.Wait(`document.querySelector("h1")?.textContent === "qxı"`)
}

func TestTheScriptTakesOverFromTheSameFirstRows(t *testing.T) {
	t.Parallel()
	b := open(t, fixture.ShippedSite(t)).Browser
	b.Visit(paths.Lexicon)
	const cells = "#lexicon tbody tr > *"
	first := b.Texts(cells)
	b.Click("[data-next]")
	b.Wait(`document.querySelector(".pager [role=status]").textContent.startsWith("51–100")`)
	b.Click("[data-previous]")
	b.Wait(`document.querySelector("[data-previous]").disabled`)
	if again := b.Texts(cells); !slices.Equal(first, again) {
		t.Errorf("the page began with\n%q\nbut its script draws\n%q", first, again)
	}
}

func TestTheLexiconTableSaysWhenItsDataFailsAndTriesAgain(t *testing.T) {
	t.Parallel()
	pages := sitetest.Serve(exampleSite(t).Render)
	var online atomic.Bool
	b := sitetest.Open(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".json") && !online.Load() {
			http.Error(w, "down", http.StatusServiceUnavailable)
			return
		}
		pages.ServeHTTP(w, r)
	}))
	b.AllowError("503")
	b.Visit(paths.Lexicon + "#text=cirki")
	b.Wait(`document.querySelector(".pager").textContent.includes("could not be loaded")`)
	waitForTerms(b)
	online.Store(true)
	b.Click("#remark button")
	waitForTerms(b, "çirkin")
}

func TestTheLexiconTableOutlivesARedeploy(t *testing.T) {
	t.Parallel()
	var deployed atomic.Pointer[site.Site]
	deployed.Store(exampleSite(t))
	b := sitetest.Open(t, sitetest.Serve(func(path string) ([]byte, bool, error) { return deployed.Load().Render(path) }))
	b.AllowError("404")
	b.Visit(paths.Lexicon)
	deployed.Store(fixture.Site(t, fixture.Edited(t, map[string]string{"tr/overrides.tsv": "qxz\t0.9\n"})))
	b.Type("[name=text]", "q")
	waitForTerms(b, "qxz")
}

func TestTheLexiconTableListsCommonAdjectivesAndHidesCoarseOnes(t *testing.T) {
	t.Parallel()
	in := fixture.Edited(t, map[string]string{"tr/overrides.tsv": "kötü\t-0.6\nkirli\t-0.4\nçirkin\t-0.9\nkaba\t-1\n"})
	for i := range in.Release.Terms {
		term := &in.Release.Terms[i]
		term.Part, term.Frequency, term.Usage = release.Noun, 5*engine.One, ""
	}
	for text, frequency := range map[string]float64{"kötü": 5.5, "kirli": 4, "çirkin": 3.99, "kaba": 4.5, "güzel": 6} {
		fixture.Term(in, text).Part, fixture.Term(in, text).Frequency = release.Adjective, engine.WeightOf(frequency)
	}
	fixture.Term(in, "kaba").Usage = release.Vulgar
	b := browse(t, in)
	b.Screen(360, "light")
	b.Visit(paths.Lexicon)
	if first := b.Texts(termCells + " a"); !slices.Equal(first[:3], []string{"çirkin", "kirli", "kötü"}) || slices.Contains(first, "kaba") {
		t.Errorf("the overridden terms should come first, but for the vulgar one: %q", first)
	}
	b.Click(".views a")
	waitForTerms(b, "kötü", "kirli")
	b.Click("#remark button")
	waitForTerms(b, "kaba", "kötü", "kirli")
	b.CheckAccessibility()
	if !sitetest.Eval[bool](b, `(pane => (pane.scrollLeft = 300, pane.scrollLeft > 0 &&
		pane.querySelector("tbody th").getBoundingClientRect().left === pane.getBoundingClientRect().left))(document.querySelector(".scroll"))`) {
		t.Error("the term scrolls out of view")
	}
}

func TestAnEmotionLeadsFromSearchToItsRowsOnAPhone(t *testing.T) {
	t.Parallel()
	b := browse(t, fixture.WithEmotions(t))
	b.Screen(360, "dark")
	b.Visit(paths.Term("kötü"))
	b.CheckAccessibility()
	b.Type(".search input", "disgus")
	b.Click(`[role=option][href*="emotions/"]`)
	b.Wait(`document.querySelector("h1").textContent === "Disgust"`)
	b.CheckAccessibility()
	b.Click(`a[href*="#emotion="]`)
	b.Wait(`document.querySelectorAll("#lexicon tbody tr").length === 2`)
	b.Wait(`document.querySelector("#lexicon tbody tr").getBoundingClientRect().bottom < innerHeight`)
	wantText(t, strings.Join(b.Texts("#lexicon td"), "|"), "|disgust, anger|")
	b.Type("[name=emotion]", "joy")
	waitForTerms(b, "güzel")
}

// BenchmarkLexiconTable times one action on the whole lexicon, in a fresh page, up to the end of its layout.
func BenchmarkLexiconTable(b *testing.B) {
	const timed = `(async () => { const start = performance.now(); %s; await null; await null; await null;
		document.body.offsetHeight; return performance.now() - start })()`
	const filter = `const field = document.querySelector("[name=%s]"); %s; field.dispatchEvent(new Event("input", { bubbles: true }))`
	for _, action := range [][2]string{
		{"sort by term", `document.querySelector("[data-name=term] button").click()`},
		{"sort by score", `document.querySelector("[data-name=general] button").click()`},
		{"sort by English", `document.querySelector("[data-name=english] button").click()`},
		{"filter by text", fmt.Sprintf(filter, "text", `field.value = "a"`)},
		{"filter by disagreement", fmt.Sprintf(filter, "disagree", "field.checked = true")},
	} {
		b.Run(action[0], func(b *testing.B) {
			browser := open(b, fixture.ShippedSite(b)).Browser
			var total float64
			for b.Loop() {
				browser.Visit(paths.About)
				browser.Visit(paths.Lexicon + "#page=2")
				browser.Wait(`!document.querySelector("[data-previous]").disabled`)
				total += sitetest.Eval[float64](browser, fmt.Sprintf(timed, action[1]))
			}
			b.ReportMetric(total/float64(b.N), "browser-ms/op")
		})
	}
}
