package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest/fixture"
)

const visibleLabels = `[...document.querySelectorAll(".drawing text")].filter(e =>
	e.getBoundingClientRect().width > 0 && getComputedStyle(e).visibility === "visible")`

func labels(b *sitetest.Browser) []string {
	return sitetest.Eval[[]string](b, visibleLabels+".map(e => e.textContent)")
}

func TestATreeCanBeExplored(t *testing.T) {
	t.Parallel()
	b := open(t, exampleSite(t)).Browser
	b.Visit(paths.Trees)
	b.Click(`.grove a[href="trees/iyi.html"]`)
	b.Wait(`document.querySelector(".tree")`)
	isPruned := func(label string) bool { return strings.ContainsAny(label, "αβ") }

	kept := labels(b)
	if !slices.Contains(kept, "güzel") || slices.ContainsFunc(kept, isPruned) {
		t.Errorf("the tree starts with %q", kept)
	}
	b.Click("#pruned")
	if all := labels(b); !slices.ContainsFunc(all, isPruned) {
		t.Errorf("no pruned candidate among %q", all)
	}
	b.Click(".when-pruned a.original")
	file := b.Downloaded("iyi.pruned.svg")
	for _, label := range labels(b) {
		wantText(t, file, ">"+label+"</text>")
	}
	b.Click("#pruned")

	for range 3 {
		b.Click("#back")
	}
	if seed := labels(b); !slices.Contains(seed, "iyi") || slices.Contains(seed, "güzel") {
		t.Errorf("level 1 shows %q", seed)
	}
	b.Click("#forward")
	if second := labels(b); !slices.Contains(second, "güzel") || len(second) >= len(kept) {
		t.Errorf("level 2 shows %q", second)
	}

	b.Screen(1280, "dark") // axe-core does not judge the contrast of SVG text
	b.Wait(`[...document.querySelectorAll(".word")].every(e => getComputedStyle(e).fill === getComputedStyle(e).color)`)

	b.Click(".in-english")
	if english := labels(b); !slices.Contains(english, "good") || slices.Contains(english, "iyi") {
		t.Errorf("in English it shows %q", english)
	}
	b.Click(".when-kept a.translated")
	wantText(t, b.Downloaded("iyi.en.svg"), `<svg xmlns="http://www.w3.org/2000/svg"`, ">good</text>")

	b.Click(`.when-kept > :not([hidden]) .wide a[href$="iyi.html"] rect`)
	b.Wait(`document.querySelector(".gauge")`)
}

func TestFoldingALevelLeavesNoHoles(t *testing.T) {
	t.Parallel()
	const widestGap = `(() => {
		const shown = [...document.querySelectorAll(".drawing")].find(e => e.getBoundingClientRect().height > 0);
		const frame = shown.getBoundingClientRect(), rows = ` + visibleLabels + `.map(e => e.getBoundingClientRect().top);
		const tops = [frame.top, ...rows.sort((a, b) => a - b), frame.bottom];
		return Math.max(...tops.slice(1).map((top, i) => top - tops[i]));
	})()`
	b := open(t, fixture.ShippedSite(t)).Browser
	for _, width := range []int64{1280, 360} {
		b.Screen(width, "light")
		b.Visit(paths.Tree("güzel"))
		b.Click("#pruned")
		for range 3 {
			b.Click("#back")
			if gap := sitetest.Eval[float64](b, widestGap); gap > 50 {
				t.Errorf("at %d px, the drawing has a hole of %.0f px", width, gap)
			}
		}
	}
}

func TestADroppedWordLinksToTheTreeThatDisagreed(t *testing.T) {
	t.Parallel()
	b := browse(t, fixture.Recompiled(t, map[string]string{
		"tr/seeds.tsv":       "term\tscore\niyi\t1\nkötü\t-1\n",
		"data/thesaurus.tsv": "word\trelation\trelated\niyi\tsynonym\tyaman\nkötü\tsynonym\tyaman\nkötü\tantonym\thoş\n",
	}, nil))
	b.Visit(paths.Tree("iyi"))
	b.Click(`.when-kept > :not([hidden]) .wide .conflict a[href*="trees/"] text`)
	b.Wait(`document.querySelector("h1")?.textContent === "kötü"`)
	dashes := sitetest.Eval[[]string](b, `[...document.querySelectorAll(".when-kept > :not([hidden]) .wide path")].map(e => getComputedStyle(e).strokeDasharray)`)
	if len(dashes) != 2 || dashes[0] == dashes[1] {
		t.Errorf("a synonym's and an antonym's edges are dashed %q", dashes)
	}
}

// The layout only estimates how wide labels are, so this measures them in the browser's own font.
func TestNoLabelsOverlapInTheShippedTrees(t *testing.T) {
	t.Parallel()
	const overlaps = `(() => {
		const found = [], [pruned, english] = document.querySelectorAll(".tree input");
		for (pruned.checked of [false, true]) for (english.checked of [false, true]) {
			const boxes = ` + visibleLabels + `.map(e => [e.getBoundingClientRect(), e.textContent]);
			boxes.forEach(([a, first], i) => boxes.slice(i + 1).forEach(([b, second]) => {
				if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom) found.push(first + " and " + second);
			}));
		}
		return found;
	})()`
	b := open(t, fixture.ShippedSite(t)).Browser
	for _, tree := range fixture.Shipped(t).Release.Trees {
		b.Visit(paths.Tree(tree.Nodes[0].Word))
		if found := sitetest.Eval[[]string](b, overlaps); len(found) > 0 {
			t.Errorf("in the tree of %s: %q", tree.Nodes[0].Word, found)
		}
	}
}
