package site_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
)

// emotionInput has a vulgar word for anger, and a word for surprise that takes no side.
func emotionInput(tb testing.TB) site.Input {
	tb.Helper()
	in := editedInput(tb, nil, map[string]string{"tr/overrides.tsv": "güzel\t0.7\nkötü\t-0.6\nçirkin\t-0.8\n"})
	in.Release.Terms = append(in.Release.Terms, release.Term{Text: "şaşırmak"})
	for text, emotions := range map[string][]release.Emotion{
		"güzel": {release.Joy}, "kötü": {release.Disgust, release.Anger}, "çirkin": {release.Disgust}, "kaba": {release.Anger}, "şaşırmak": {release.Surprise},
	} {
		termIn(in, text).Emotions, termIn(in, text).Part = emotions, release.Adjective
	}
	termIn(in, "kaba").Usage = release.Vulgar
	return in
}

func TestEmotionsAreOnPagesAndInDownloads(t *testing.T) {
	s := newSite(t, emotionInput(t))
	wantText(t, termText(t, s, "kötü"), "Emotions disgust anger")
	wantText(t, textOf(pageOf(t, s, paths.Emotion("disgust")), "main"), "See all 2", "Adjectives çirkin −0.80 kötü −0.60")
	if anger := textOf(pageOf(t, s, paths.Emotion("anger")), "main"); strings.Contains(anger, "kaba") || !strings.Contains(anger, "kötü") {
		t.Errorf("anger should list kötü, and no vulgar word: %s", anger)
	}
	wantText(t, string(fileOf(t, s, paths.LexiconTSV)), "\tdisgust,anger\toverride\t")
	wantText(t, string(fileOf(t, s, "data/emotions.tsv")), "kötü\tdisgust\nkötü\tanger\n", "şaşırmak\tsurprise\n")
	if slices.Contains(s.Paths(), paths.Emotion("fear")) {
		t.Error("an emotion that no term has gets a page")
	}
	checkLinks(t, s)
}

func TestAReleaseWithoutEmotionsOffersNone(t *testing.T) {
	in := exampleInput(t)
	for i := range in.Release.Terms {
		in.Release.Terms[i].Emotions = nil
	}
	s := newSite(t, in)
	for _, text := range []string{textIn(elementOf(pageOf(t, s, paths.Lexicon), "filters")), termText(t, s, "kötü"), strings.Join(s.Paths(), " ")} {
		if strings.Contains(strings.ToLower(text), "emotion") {
			t.Errorf("emotions are offered in: %s", text)
		}
	}
}

func TestAnEmotionLeadsFromSearchToItsRowsOnAPhone(t *testing.T) {
	b := browse(t, emotionInput(t))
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

func TestTheEmotionsAreMeasuredBesideABaseline(t *testing.T) {
	in := exampleInput(t)
	in.Release.Results.Emotions = []release.EmotionRun{{Corpus: "notes", Texts: 200, Answered: 180, Right: 150, RightBySign: 70}}
	wantText(t, textOf(pageOf(t, newSite(t, in), paths.Results), "emotions"), "By sign alone", "notes 200 90.0% 75.0% 35.0%")
}
