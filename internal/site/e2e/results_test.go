package e2e

import (
	"fmt"
	"slices"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/site"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest/fixture"
)

func TestTheResultsFitALaptopAndKeepTheirNamesOnAPhone(t *testing.T) {
	t.Parallel()
	for language, s := range map[string]*site.Site{"en": fixture.ShippedSite(t), "tr": fixture.TurkishSite(t)} {
		b := open(t, s).Browser
		b.Screen(1280, "light")
		b.Visit(paths.Results)
		if top := sitetest.Eval[float64](b, `document.querySelector(".panels rect").getBoundingClientRect().top`); top > 900 {
			t.Errorf("the first bar is %.0f px down", top)
		}
		cut := sitetest.Eval[[]string](b, `document.querySelectorAll("details").forEach(e => e.open = true);
			[...document.querySelectorAll(".scroll:has(table)")].filter(e => e.scrollWidth > e.clientWidth).map(e => e.parentElement.id)`)
		if len(cut) > 0 {
			t.Errorf("in %s, these tables are cut off: %q", language, cut)
		}

		b.Screen(360, "dark")
		if !sitetest.Eval[bool](b, `(() => {
			const frame = document.querySelector("#leaderboard .scroll"), box = selector => frame.querySelector(selector).getBoundingClientRect();
			frame.scrollLeft = frame.scrollWidth;
			const name = box("tbody th");
			return frame.scrollLeft > 0 && name.left >= 0 && name.right <= box("tbody td:last-child").left;
		})()`) {
			t.Errorf("in %s, a phone cannot show a model's name beside its last figure", language)
		}
	}
}

func TestResultTablesSort(t *testing.T) {
	t.Parallel()
	b := open(t, exampleSite(t)).Browser
	b.Visit(paths.Results)
	if !sitetest.Eval[bool](b, `[...document.querySelectorAll("thead th")].every(th => th.querySelector("button"))`) {
		t.Error("a column cannot be sorted")
	}
	const header = "#leaderboard th:nth-child(3)"
	for _, direction := range []string{"descending", "ascending"} {
		b.Click(header + " button")
		b.Wait(fmt.Sprintf(`document.querySelector(%q).ariaSort === %q`, header, direction))
		values := sitetest.Eval[[]float64](b, `[...document.querySelectorAll("#leaderboard td:nth-child(3)")].map(td => parseFloat(td.textContent))`)
		if direction == "descending" {
			slices.Reverse(values)
		}
		if !slices.IsSorted(values) || values[0] == values[len(values)-1] {
			t.Errorf("not %s: %v", direction, values)
		}
	}
}
