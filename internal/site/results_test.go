package site_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest/fixture"
)

func TestTheResultsPageHasEveryExhibit(t *testing.T) {
	in := fixture.Shipped(t)
	page := pageOf(t, fixture.ShippedSite(t), paths.Results)
	for id, parts := range map[string][]string{
		"table-1":                                {"17,769 paper 17,770", "paper 9,412"},
		"figure-1":                               {"SentiWordNet 53.5% negative", "The paper’s lexicons"},
		"table-2":                                {"paper 80.68%", "paper 63.24%", "all 53,399 texts"},
		"table-3":                                {"SVM", "paper 84.6%", "test half, 26,700 texts", "each other’s columns"},
		"dictionaries":                           {"FreeDict"},
		"agreement":                              {"Wiktionary FreeDict"},
		"without-dictionary":                     {"TSDp BalkaNet"},
		"figure-2":                               {"The tree of"},
		"checks":                                 {"paper 78.3%", "paper 86%", "SenticNet 4"},
		"confusion-" + paths.Slug("first-sense"): {"paper 74"},
		"rates-" + paths.Slug("weighted-sum"):    {"paper 0.91"},
		"disagreements-" + paths.Slug("total-sum"): {"Objective"},
		"sweep":             {"4 4 4"},
		"leaderboard":       {"HisNet with rules", "SWNetTR++ plain sum", "FSMTSA"},
		"leaderboard-hotel": {"95% interval", "Macro F", "No evidence", "< 0.001", "test half, 5,800 texts"},
		"reliability":       {"Share that is positive", "no probability", "−0.5"},
		"signs":             {"tuned Duygu", "TSDp in the paper 80.7%", "TSDp rebuilt here", "SVM in the paper 84.6%", "HisNet", "ALBERT published"},
		"glossary":          {"TSDp Translated in parallel", "…, max", "SVM", "SWNetTR++"},
		"found":             {"Complaints: F tuned Duygu", "Requests: F", "open Duygu", "model-labelled"},
		"points":            {"Complaints: recall", "general"},
		"targets":           {"SemEval restaurants", "that corpus left out"},
		"opinion-tasks":     {"ConvBERT published 86.9%", "tuned Duygu"},
		"topics":            {"Right topic"},
		"three-way":         {"Store"},
		"held-out":          {"tuned"},
		"rules":             {"TSDp Negation", "Every rule"},
		"evidence":          {"Model-labelled word list"},
		"ratings":           {"tuned", "general"},
		"words":             {"HisNet", "general"},
		"morphology":        {"BOUN all roots", "Tourism as shipped"},
	} {
		wantText(t, id+": "+textOf(page, id), parts...)
	}
	for _, run := range in.Release.Results.Runs {
		if run.Experiment == release.Leaderboard && run.Counts.Total() > 0 {
			wantText(t, textOf(page, "leaderboard-"+run.Corpus), fmt.Sprintf("%.3f", run.Counts.MacroF()))
		}
	}
}

func TestEditedRulesMarkTheFiguresThatTheyOutdate(t *testing.T) {
	const mark = "Outdated"
	quote := map[string]string{"pages/quote.md": `# Quote {{figure "runs[0].texts"}}`}
	if text := textOf(pageOf(t, fixture.Site(t, fixture.Edited(t, quote)), paths.Results), "main"); strings.Contains(text, mark) {
		t.Errorf("fresh figures are marked: %s", text)
	}
	quote["tr/overrides.tsv"] = "term\tscore\niyi\t0.1\n"
	s := fixture.Site(t, fixture.Edited(t, quote))
	results := pageOf(t, s, paths.Results)
	wantText(t, textOf(results, "leaderboard"), mark)
	wantText(t, textOf(pageOf(t, s, paths.Home), "main"), mark)
	wantText(t, textOf(pageOf(t, s, "quote.html"), "main"), mark)
	wantText(t, string(fileOf(t, s, paths.ResultsJSON)), `"outdated": true`)
	if strings.Contains(textOf(results, "table-1"), mark) {
		t.Error("counts of terms are marked, although no rule changes them")
	}
}

// cellOf reads a table as a person does: in the first row that starts with row, under the heading column.
func cellOf(t *testing.T, page *html.Node, id, row, column string) string {
	t.Helper()
	var rows [][]string
	for node := range elementOf(page, id).Descendants() {
		if node.Data == "tr" {
			var cells []string
			for cell := range node.ChildNodes() {
				if cell.Type == html.ElementNode {
					cells = append(cells, textIn(cell))
				}
			}
			rows = append(rows, cells)
		}
	}
	x := slices.IndexFunc(rows[0], func(heading string) bool { return strings.HasPrefix(heading, column) })
	y := slices.IndexFunc(rows, func(cells []string) bool { return strings.HasPrefix(strings.Join(cells, " ")+" ", row+" ") })
	if x < 0 || y < 0 {
		t.Fatalf("no %q under %q in %q", row, column, rows)
	}
	return strings.Fields(rows[y][x])[0]
}

func TestOneThingHasOneFigure(t *testing.T) {
	s := fixture.ShippedSite(t)
	page := pageOf(t, s, paths.Results)
	for _, pair := range [][2][3]string{
		{{"sweep", "4 4 4", "Agree"}, {"checks", "Weighted sum", "Agree"}},
		{{"sweep", "4 4 4", "With English"}, {"checks", "Weighted sum", "With English"}},
		{{"sizes", "TSDs", "Terms"}, {"table-1", "TSDs", "With a score"}},
		{{"sizes", "TSDp", "Terms"}, {"table-1", "TSDp", "With a score"}},
		{{"sizes", "TSDh", "Terms"}, {"table-1", "TSDh", "With a score"}},
		{{"sizes", "beam", "Terms"}, {"growth", "Terms of beam,", "Ours"}},
	} {
		one, other := pair[0], pair[1]
		if a, b := cellOf(t, page, one[0], one[1], one[2]), cellOf(t, page, other[0], other[1], other[2]); a != b {
			t.Errorf("%q is %s, but %q is %s", one, a, other, b)
		}
	}
	general := cellOf(t, page, "sizes", "general", "Terms")
	wantText(t, textOf(pageOf(t, s, paths.Home), "main"), general+" words and phrases", general+" terms, tab-separated")
	wantText(t, textOf(pageOf(t, s, paths.Lexicon), "main"), general+" words and phrases")
	pages := len(slices.DeleteFunc(s.Paths(), func(path string) bool { return !strings.HasPrefix(path, "terms/") }))
	if shown := cellOf(t, page, "sizes", "All terms with a page", "Terms"); strings.ReplaceAll(shown, ",", "") != strconv.Itoa(pages) {
		t.Errorf("%s terms are said to have a page, but %d do", shown, pages)
	}
}

func TestThePaperComparisonOwnsUpToOurDictionary(t *testing.T) {
	s := fixture.ShippedSite(t)
	results := pageOf(t, s, paths.Results)
	claims := []string{"sign-neutral", "86%", "73%"}
	for _, corpus := range []string{"Hotel", "Movie"} {
		claims = append(claims, cellOf(t, results, "without-dictionary", "TSDp Model-translated", corpus))
	}
	wantText(t, textOf(results, "overview"), claims...)
	wantText(t, textOf(results, "translation"), claims...)
	claims[1], claims[2] = cellOf(t, results, "dictionaries", "Model-translated", "Of the rightly"), cellOf(t, results, "dictionaries", "Model-translated", "Of the rest")
	wantText(t, textOf(pageOf(t, s, "translation-method.html"), "main"), claims...)
}

func TestTheHeadlinesAreLabelsOfTextNeverTrainedOn(t *testing.T) {
	s := fixture.Site(t, fixture.Recompiled(t, map[string]string{
		"data/fresh.csv":  "text,label\nOda harikaydı.,positive\nOda berbattı.,negative\nOda ikinci katta.,neutral\nYemek çok güzeldi.,negative\n",
		"data/facts.txt":  "Ankara başkenttir.\nTren salı günü kalkar.\n",
		"data/gripes.txt": "Kargo çok kötü geldi.\nKutu berbat haldeydi.\n",
		"site.toml": fixture.ExampleFile(t, "site.toml") + `
[[corpus]]
name = "fresh"
files = ["data/fresh.csv"]
use = "test"

[[corpus]]
name = "facts"
format = "lines"
files = ["data/facts.txt"]
class = "neutral"
use = "test"

[[corpus]]
name = "gripes"
format = "lines"
files = ["data/gripes.txt"]
class = "negative"
use = "train"
`,
	}, nil))
	results := pageOf(t, s, paths.Results)
	model := "general"
	if strings.Contains(textOf(results, "leaderboard-cafe"), "against tuned") {
		model = "tuned"
	}
	labels, neutral := cellOf(t, results, "three-way", model, "fresh"), cellOf(t, results, "three-way", model, "facts")
	wantText(t, textOf(pageOf(t, s, paths.Home), "main"), "In figures "+labels+" of labels (positive, neutral or negative) are right, on 4 texts", neutral+" of 2 texts are called neutral")
	wantText(t, textOf(results, "overview"), "100%. The label, on text that it was never trained on", "fresh 4 texts", "facts 2 texts, taken to hold no opinion")
	wantText(t, textOf(results, "corpora"), "fresh only tests – 4", "gripes only trains 2")
	for id, corpora := range map[string][]string{"leaderboard": {"facts", "gripes"}, "signs": {"facts", "gripes"}, "three-way": {"gripes"}} {
		for _, corpus := range corpora {
			if strings.Contains(textOf(results, id), corpus) {
				t.Errorf("%s shows %s, which has nothing to measure", id, corpus)
			}
		}
	}
}

func TestTheResearchPagesLinkToTheirMethods(t *testing.T) {
	s := fixture.ShippedSite(t)
	models := []string{"tuned-classifier.html", "general-lexicon.html", "translation-method.html", "beam-method.html"}
	for path, methods := range map[string][]string{
		paths.Results: append(models, "reading-turkish.html"), paths.Downloads: models,
		paths.Trees: {"beam-method.html"}, paths.Tree("iyi"): {"../beam-method.html"},
	} {
		wantText(t, strings.Join(linksOf(pageOf(t, s, path), "main"), " "), methods...)
	}
	wantText(t, textOf(pageOf(t, s, paths.Downloads), "glossary"), "TSDp Translated in parallel", "beam Seed words")
}
