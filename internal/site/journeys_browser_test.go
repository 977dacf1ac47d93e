package site_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/duygu-lexicon/duygu/internal/lexicon/pipeline"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest"
	"github.com/duygu-lexicon/duygu/internal/support/testenv"
)

// anyBrowser is what the journeys need of a browser.
type anyBrowser interface {
	Visit(path string)
	Click(selector string)
	Type(selector, keys string)
	Wait(expression string)
}

func shows(selector, text string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].some(e => e.checkVisibility() && e.textContent.includes(%q))`, selector, text)
}

// takeTheMainJourneys does what most readers come for, on the default project's site.
func takeTheMainJourneys(t *testing.T, b anyBrowser) {
	t.Log("Look a word up, typed without Turkish letters.")
	b.Visit(paths.Home)
	b.Click(`[role=search] input`)
	b.Type(`[role=search] input`, "guzel")
	b.Click(fmt.Sprintf(`[role=search] a[href*=%q]`, paths.Term("güzel")))
	b.Wait(shows("h1", "güzel"))
	b.Wait(`new Set(["body", ".pos", ".neg"].map(s => getComputedStyle(document.querySelector(s)).color)).size === 3`)

	t.Log("Filter the lexicon.")
	b.Visit(paths.Lexicon)
	b.Type(`#filters [name=text]`, "berbat")
	b.Wait(`document.querySelector("#lexicon tbody a")?.textContent.includes("berbat")`)

	t.Log("Score a review.")
	b.Visit(paths.Playground)
	b.Type("#review-text", "Otel berbattı, hiç beğenmedim")
	b.Wait(`document.querySelector(".review").dataset.label === "negative" && ` + shows(".backdrop .neg", "beğenmedim"))

	t.Log("Score a file.")
	reviews := filepath.Join(t.TempDir(), "reviews.csv")
	if err := os.WriteFile(reviews, []byte("id;yorum\r\n1;Yemekler harikaydı, çok beğendik\r\n2;Kargo berbattı, çok geç geldi\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	b.Type(`input[type=file]`, reviews)
	b.Wait(shows("main", "Kargo berbattı") + " && " + shows("main", "Yemekler harikaydı"))

	t.Log("See a tree in English.")
	b.Visit(paths.Tree("iyi"))
	b.Click(".in-english")
	b.Wait(shows(".drawing text", "good"))

	t.Log("Sort the results.")
	b.Visit(paths.Results)
	b.Click("#leaderboard th:nth-child(3) button")
	b.Wait(`document.querySelector("#leaderboard th:nth-child(3)").hasAttribute("aria-sort")`)
}

func TestTheMainJourneysInOtherBrowsers(t *testing.T) {
	for name, open := range map[string]func(testing.TB, http.Handler) *sitetest.WebDriver{
		"Firefox": sitetest.OpenFirefox,
		"WebKit":  sitetest.OpenWebKit,
	} {
		t.Run(name, func(t *testing.T) {
			takeTheMainJourneys(t, open(t, sitetest.Serve(newSite(t, shippedInput(t)).Render)))
		})
	}
}

func TestASiteBuiltFromTheSources(t *testing.T) {
	data := testenv.Data(t)
	testenv.Chromium(t)
	p := must(project.Open("../../content"))(t)
	in := inputOf(t, p, must(pipeline.Compile(t.Context(), p, data, func(string, time.Duration) {}))(t))
	b := browse(t, in)
	takeTheMainJourneys(t, b)

	// Only such a site has glosses.
	gloss, _, _ := strings.Cut(in.Extras.Senses["beautiful"][0].Gloss, ";")
	b.Visit(paths.Term("güzel"))
	sitetest.Eval[bool](b, `document.querySelectorAll("details").forEach(e => e.open = true); true`)
	b.Wait(shows("main", gloss))
	b.Screen(360, "dark")
	b.CheckAccessibility()
	b.Screen(1280, "light")
	b.CheckAccessibility()
}
