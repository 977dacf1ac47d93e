package e2e

import (
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest/fixture"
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
	t.Parallel()
	for name, start := range map[string]func(testing.TB, http.Handler) *sitetest.WebDriver{
		"Firefox": sitetest.OpenFirefox,
		"WebKit":  sitetest.OpenWebKit,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			takeTheMainJourneys(t, start(t, sitetest.Serve(fixture.ShippedSite(t).Render)))
		})
	}
}

func TestASiteBuiltFromTheSources(t *testing.T) {
	t.Parallel()
	built := os.DirFS(testenv.BuiltSite(t))
	b := sitetest.Open(t, sitetest.Serve(func(path string) ([]byte, bool, error) {
		content, err := fs.ReadFile(built, path)
		return content, !errors.Is(err, fs.ErrNotExist), err
	}))
	takeTheMainJourneys(t, b)

	t.Log("Read WordNet's glosses, which only such a site has.")
	b.Visit(paths.Term("güzel"))
	sitetest.Eval[bool](b, `document.querySelectorAll("details").forEach(e => e.open = true); true`)
	b.Wait(shows(".english li li", "the senses"))
	b.Screen(360, "dark")
	b.CheckAccessibility()
	b.Screen(1280, "light")
	b.CheckAccessibility()
}
