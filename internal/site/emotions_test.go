package site_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest/fixture"
)

func TestEmotionsAreOnPagesAndInDownloads(t *testing.T) {
	s := fixture.Site(t, fixture.WithEmotions(t))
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
	in := fixture.Example(t)
	for i := range in.Release.Terms {
		in.Release.Terms[i].Emotions = nil
	}
	s := fixture.Site(t, in)
	for _, text := range []string{textIn(elementOf(pageOf(t, s, paths.Lexicon), "filters")), termText(t, s, "kötü"), strings.Join(s.Paths(), " ")} {
		if strings.Contains(strings.ToLower(text), "emotion") {
			t.Errorf("emotions are offered in: %s", text)
		}
	}
}

func TestTheEmotionsAreMeasuredBesideABaseline(t *testing.T) {
	in := fixture.Example(t)
	in.Release.Results.Emotions = []release.EmotionRun{{Corpus: "notes", Texts: 200, Answered: 180, Right: 150, RightBySign: 70}}
	wantText(t, textOf(pageOf(t, fixture.Site(t, in), paths.Results), "emotions"), "By sign alone", "notes 200 90.0% 75.0% 35.0%")
}
