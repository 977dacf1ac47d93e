package site_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/release"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
)

func TestTheResultsPageHasEveryExhibit(t *testing.T) {
	in := shippedInput(t)
	page := pageOf(t, newSite(t, in), paths.Results)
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
		"reliability":       {"observed"},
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
		if run.Experiment == release.Leaderboard {
			wantText(t, textOf(page, "leaderboard-"+run.Corpus), fmt.Sprintf("%.3f", run.Counts.MacroF()))
		}
	}
}

func TestEditedRulesMarkTheFiguresThatTheyOutdate(t *testing.T) {
	const mark = "Outdated"
	quote := map[string]string{"pages/quote.md": `# Quote {{figure "runs[0].texts"}}`}
	if text := textOf(pageOf(t, newSite(t, editedInput(t, nil, quote)), paths.Results), "main"); strings.Contains(text, mark) {
		t.Errorf("fresh figures are marked: %s", text)
	}
	quote["tr/overrides.tsv"] = "term\tscore\niyi\t0.1\n"
	s := newSite(t, editedInput(t, nil, quote))
	results := pageOf(t, s, paths.Results)
	wantText(t, textOf(results, "leaderboard"), mark)
	wantText(t, textOf(pageOf(t, s, paths.Home), "main"), mark)
	wantText(t, textOf(pageOf(t, s, "quote.html"), "main"), mark)
	wantText(t, string(fileOf(t, s, paths.ResultsJSON)), `"outdated": true`)
	if strings.Contains(textOf(results, "table-1"), mark) {
		t.Error("counts of terms are marked, although no rule changes them")
	}
}
