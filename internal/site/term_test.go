package site_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest/fixture"
)

func termText(t *testing.T, s *site.Site, term string) string {
	t.Helper()
	return textOf(pageOf(t, s, paths.Term(term)), "main")
}

func TestATermPageSaysHowWeKnow(t *testing.T) {
	in := fixture.Example(t)
	in.Config.Repository = "https://example.org/you/lexicon"
	s := fixture.Site(t, in)
	wantText(t, termText(t, s, "güzel"),
		"positive", "confidence", "SentiWordNet, translated", "TSDp", "beautiful", "Pocket", "is a seed.", "Opposites çirkin −", "In reviews")
	wantText(t, termText(t, s, "hoş"), "+ güzel → + hoş")
	wantText(t, string(fileOf(t, s, paths.Term("güzel"))),
		`<h1 lang="tr">güzel</h1>`, "../playground.html#text=g%C3%BCzel&amp;model=general", "https://example.org/you/lexicon/issues/new?title=Correction%3A+g%C3%BCzel")
}

func TestGlossesAndQuotesNeedTheSources(t *testing.T) {
	in := fixture.Example(t)
	gloss, _, _ := strings.Cut(in.Extras.Senses["beautiful"][0].Gloss, ";")
	quote := in.Extras.Quotes["güzel"][0].Text
	wantText(t, termText(t, fixture.Site(t, in), "güzel"), gloss, quote)
	in.Extras = nil
	if text := termText(t, fixture.Site(t, in), "güzel"); strings.Contains(text, gloss) || strings.Contains(text, quote) {
		t.Errorf("a page built from the release has other people's text: %s", text)
	}
}

func TestOverridesShowOnTheirPages(t *testing.T) {
	overrides := map[string]string{"tr/overrides.tsv": "term\tscore\ngüzel\t-0.4\niyi\t0\nyepyeni söz\t0.9\n"}
	for when, in := range map[string]site.Input{
		"edited before the pipeline ran": fixture.Recompiled(t, overrides, nil),
		"edited after":                   fixture.Edited(t, overrides),
	} {
		t.Run(when, func(t *testing.T) {
			s := fixture.Site(t, in)
			wantText(t, termText(t, s, "güzel"), "−0.40 negative", "The publisher overrode this score. The evidence below gave +")
			wantText(t, termText(t, s, "iyi"), "0 neutral", "set this term to weigh nothing")
			wantText(t, termText(t, s, "yepyeni söz"), "+0.90 strongly positive", "The general lexicon had none.")
			if text := termText(t, s, "kötü"); strings.Contains(text, "publisher") {
				t.Errorf("an untouched term is said to be overridden: %s", text)
			}
			checkLinks(t, s)
		})
	}
}

func TestATermThatGeneralLacksLeadsWithAPapersScore(t *testing.T) {
	in := fixture.Example(t)
	for _, models := range [][]engine.Lexicon{in.Models, in.Release.Models} {
		general := &models[slices.IndexFunc(models, func(m engine.Lexicon) bool { return m.Name == release.General })]
		general.Entries = slices.DeleteFunc(slices.Clone(general.Entries), func(e engine.Entry) bool { return e.Term == "güzel" })
	}
	in.Release.Terms = append(in.Release.Terms, release.Term{Text: "çok kötü", Unscored: release.FunctionWord})
	s := fixture.Site(t, in)
	text := termText(t, s, "güzel")
	wantText(t, text, "positive in TSDp", "The general lexicon leaves it out. It has a page because", "Through English", "TSDs first translation +")
	if withClass(pageOf(t, s, paths.Term("güzel")), "methods") != nil {
		t.Error("the English behind the paper's score is folded away")
	}
	if strings.Contains(text, "confidence") || strings.Contains(text, "Try it") {
		t.Errorf("a term without a score shows a confidence, or offers a try: %s", text)
	}
	wantText(t, termText(t, s, "çok kötü"), "No score", "The rules deal with those", "In a text, it counts as: kötü → çok kötü −")

	fixture.Term(in, "güzel").Unscored = release.Identity
	wantText(t, termText(t, fixture.Site(t, in), "güzel"), "No score This word says who someone is")
}

func TestAFormFollowsTheOverrideOfItsVerb(t *testing.T) {
	in := fixture.Recompiled(t,
		map[string]string{"tr/curated.tsv": "sevmek\t0.5\nsevememek\t-0.6\n", "data/roots.tsv": fixture.ExampleFile(t, "data/roots.tsv") + "sevmek\n"},
		map[string]string{"tr/overrides.tsv": "sevmek\t0.8\n"})
	s := fixture.Site(t, in)
	text := termText(t, s, "sevememek")
	wantText(t, text, "−0.80 strongly negative", "sevmek → sevememek −0.80")
	if strings.Contains(text, "publisher") {
		t.Errorf("the form is said to be overridden: %s", text)
	}
	wantText(t, string(fileOf(t, s, paths.LexiconTSV)), "\nsevememek\t-0.8\t", "\nsevmek\t0.8\t1\t")
}

func TestASilencedTermSaysWhy(t *testing.T) {
	s := fixture.Site(t, fixture.Recompiled(t, nil, map[string]string{"tr/identity.tsv": "kaba\n"}))
	wantText(t, termText(t, s, "kaba"), "0 neutral", "says who someone is")
}

func TestAPageLeadsWithWhatAReaderWants(t *testing.T) {
	in := fixture.Edited(t, map[string]string{
		"tr/examples.tsv": "term\tenglish\texample\ttranslation\nGÜZEL\tlovely (of things, people); to be fine\tBahçe <b>güzeldi</b>.\tThe garden was lovely.\ngüzle\ta slip\n",
	})
	term := fixture.Term(in, "güzel")
	term.Part, term.Usage, term.Frequency, term.Glosses = release.Adjective, release.Slang, engine.WeightOf(5.7), []string{"nice", "lovely"}
	term.Confidence, term.Forms = engine.One*9/10, []string{"güzeldi", "güzelsiz"}
	term.Uses = []release.Use{{Corpus: "cafe", Positive: 9, Negative: 1, NegatedPositive: 2, NegatedNegative: 7}}
	in.Release.Results.Bands = []release.Band{
		{Reference: "Yardstick", To: engine.One * 8 / 10, Checked: 10, Right: 6},
		{Reference: "Yardstick", From: engine.One * 8 / 10, To: engine.One, Checked: 40, Right: 39},
	}
	s := fixture.Site(t, in)

	wantText(t, fmt.Sprint(s.Warnings()), "examples.tsv", "güzle")
	rest := termText(t, s, "güzel")
	for _, part := range []string{
		"adjective · very common", "slang", "lovely (of things, people); to be fine", "positive", "40 terms at confidence 0.8 to 1 that Yardstick also lists, 98%",
		"Bahçe <b>güzeldi</b>.", "The garden was lovely.", "Opposites", "Near words", "güzeldi +", "güzelsiz", "How we know",
		"cafe 1 9", "Negated uses 7 2", "Other methods’ scores", "TSDp",
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("%q is missing or out of order in: %s", part, termText(t, s, "güzel"))
		}
	}
	wantText(t, string(fileOf(t, s, paths.Term("güzel"))), "#text=Bah%C3%A7e%20", `<details class="methods">`)
	wantText(t, string(fileOf(t, s, paths.LexiconTSV)), "\t0.9\tlovely (of things, people), to be fine, nice\tadjective\t5.7\tslang\t")
	wantText(t, textOf(pageOf(t, s, paths.Lexicon), "main"), "10 terms at confidence 0 to 0.8 that Yardstick also lists, 60%", "güzel slang lovely (of things, people); to be fine")
}

func TestOnlyWhatNeedsAClosedSourceSaysResearchOnly(t *testing.T) {
	const source = "\n[[source]]\ntitle = %q\ncredit = \"Someone\"\nterms = \"Some terms\"\nopen = %t\n[[source.files]]\npath = %q\n"
	settings := fixture.ExampleFile(t, "site.toml")
	settings, _, _ = strings.Cut(settings, "[[source]]")
	settings += fmt.Sprintf(source, "Our reviews", false, "data/cafe-train.csv") + fmt.Sprintf(source, "Our WordNet", true, "data/wordnet.tsv")
	s := fixture.Site(t, fixture.Recompiled(t, map[string]string{"site.toml": settings}, nil))

	downloads := textOf(pageOf(t, s, paths.Downloads), "main")
	for file, terms := range map[string]string{"lexicon.tsv": "open licence", "forms.tsv": "open licence", "tsd-p.tsv": "open licence", "tuned.tsv": "research only"} {
		if got := regexp.MustCompile(regexp.QuoteMeta(file) + `.*? KB (\w+ \w+)`).FindStringSubmatch(downloads); got == nil || got[1] != terms {
			t.Errorf("%s should say %q: %q", file, terms, got)
		}
	}
	wantText(t, textOf(pageOf(t, s, paths.Sources), "models"), "tuned research only Our reviews; Our WordNet", "general open licence Our WordNet")
	if footer := textsOf(withClass(pageOf(t, s, paths.Lexicon), "colophon"), "p"); strings.Contains(strings.Join(footer, " "), "research") {
		t.Errorf("every page says: %s", footer)
	}
}

func TestHomographsHaveAPageEachUnlessTheyShareAScore(t *testing.T) {
	in := fixture.Example(t)
	in.Release.Terms = append(in.Release.Terms, release.Term{Text: "kar", Glosses: []string{"snow", "profit"}, Spellings: []release.Spelling{
		{Text: "kar", Glosses: []string{"snow"}}, {Text: "kâr", Glosses: []string{"profit"}},
	}})
	fixture.Term(in, "kaba").Spellings = []release.Spelling{{Text: "kaba", Glosses: []string{"rude"}}, {Text: "kâba", Glosses: []string{"other"}}}
	s := fixture.Site(t, in)
	wantText(t, termText(t, s, "kar"), "kar snow Not to be confused with kâr profit")
	wantText(t, termText(t, s, "kâr"), "kâr profit Not to be confused with kar snow")
	wantText(t, termText(t, s, "kaba"), "kaba rude kâba other The classifier does not tell these spellings apart.")
}

func TestALongLetterHasSeveralPages(t *testing.T) {
	in := fixture.Example(t)
	for i := range 700 {
		in.Release.Terms = append(in.Release.Terms, release.Term{Text: fmt.Sprintf("q%03d", i)})
	}
	s := fixture.Site(t, in)
	wantText(t, textOf(pageOf(t, s, paths.Letter("q")), "main"), "phrases: 700.", "q000–q233 q234–q467 q468–q699")
	if words := textsOf(withClass(pageOf(t, s, paths.LetterPage("q", 3)), "word-list"), "a"); len(words) != 232 || words[0] != "q468" {
		t.Errorf("the last page lists %v", words)
	}
	checkLinks(t, s)
}

func TestOnlyASiteInTheLexiconsLanguageShowsTheDefinition(t *testing.T) {
	const definition = "Göze hoş gelen."
	in := fixture.Example(t)
	fixture.Term(in, "güzel").Definition = definition
	for language, want := range map[string]bool{"tr": true, "en": false} {
		in.Config.Interface = language
		if got := strings.Contains(termText(t, fixture.Site(t, in), "güzel"), definition); got != want {
			t.Errorf("a site in %s shows the definition: %t", language, got)
		}
	}
}

func TestAPhraseIsMadeOfAllItsWords(t *testing.T) {
	s := fixture.Site(t, fixture.Edited(t, map[string]string{"tr/overrides.tsv": "güzelin qxz kötü\t0.5\ngüzel\t0.7\n"}))
	wantText(t, termText(t, s, "güzelin qxz kötü"), "Made of güzel → güzelin +0.70 qxz kötü −")
}

func TestAConnotationShowsHowItFeels(t *testing.T) {
	in := fixture.Recompiled(t, map[string]string{
		"tr/curated.tsv": "kirli\t-0.7\n", "tr/connotations.tsv": "kirli\n", "tr/rules.tsv": fixture.ExampleFile(t, "tr/rules.tsv") + "connotation\tmost\t\t0.1\n",
	}, nil)
	wantText(t, termText(t, fixture.Site(t, in), "kirli"), "strongly negative", "the playground counts it for little")
}
