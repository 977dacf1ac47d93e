package pipeline

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/experiments"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

func compileEdited(t *testing.T, edits map[string]func(string) string) (*project.Project, *release.Release) {
	t.Helper()
	p, in := loadEdited(t, edits)
	return p, run(t, p, withoutBenchmarks(in))
}

// loadEdited loads a copy of the local example, each of whose named files an edit has rewritten.
func loadEdited(t *testing.T, edits map[string]func(string) string) (*project.Project, *Inputs) {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../../content/examples/local")); err != nil {
		t.Fatal(err)
	}
	for name, edit := range edits {
		text, _ := os.ReadFile(filepath.Join(dir, name)) // a list may be new
		if err := os.WriteFile(filepath.Join(dir, name), []byte(edit(string(text))), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return loadProject(t, dir, "")
}

func becomes(text string) func(string) string { return func(string) string { return text } }

func TestGeneralIsTheSameWithAndWithoutClosedSources(t *testing.T) {
	// School pools an open file with a closed one.
	closing := func(settings string) string {
		closed := "\n[[source]]\ntitle = 'Closed'\nfiles = [\n"
		for _, file := range []string{"pocket-dictionary.tsv", "thesaurus.tsv", "cafe-train.csv", "books.tsv"} {
			line := `  { path = "data/` + file + `" },` + "\n"
			settings, closed = strings.Replace(settings, line, "", 1), closed+line
		}
		return strings.Replace(settings, `school-dictionary.csv"] }`, `school-dictionary.csv"] }, { files = ["data/pocket-dictionary.tsv"] }`, 1) + closed + "]\n"
	}
	_, allOpen := compileEdited(t, nil)
	p, mixed := compileEdited(t, map[string]func(string) string{"site.toml": closing})
	_, openOnly := compileEdited(t, map[string]func(string) string{"site.toml": func(s string) string { return "open_only = true\n" + closing(s) }})
	if !bytes.Equal(model(mixed, release.General), model(openOnly, release.General)) {
		t.Error("general differs under open_only")
	}
	if bytes.Equal(model(mixed, release.General), model(allOpen, release.General)) {
		t.Error("the closed sources would have made no difference")
	}
	for _, m := range mixed.Models {
		if licence := p.Licence(mixed, m); licence.Open != (m.Name == release.General) {
			t.Errorf("%s has the terms %+v", m.Name, licence)
		}
	}
}

func TestAnAblationIsAProjectWithoutThatInput(t *testing.T) {
	lists := map[string]func(string) string{
		"tr/curated.tsv":     becomes("güzel\t-0.9\nberbat\t0.9\nservis\t-0.8\n"),
		"tr/derivations.tsv": becomes("ending\tbase\tfactor\nli\t\t1\nsiz\t\t-1\n"),
	}
	counts := func(rel *release.Release, experiment release.Experiment, variant string) eval.Confusion {
		return rel.Results.Runs[slices.IndexFunc(rel.Results.Runs, func(r release.Run) bool {
			return r.Experiment == experiment && r.Model == release.General && r.Variant == variant && r.Corpus == "cafe"
		})].Counts
	}
	without := func(table, next string) func(string) string {
		return func(s string) string {
			before, _, _ := strings.Cut(s, table)
			_, after, _ := strings.Cut(s, next)
			s = before + next + after
			if table == "[[graph]]" {
				return strings.Replace(s, `graph = "Thesaurus"`, "", 1)
			}
			return s
		}
	}
	p, in := loadEdited(t, lists)
	whole := run(t, p, in)
	if counts(whole, release.EvidenceAblation, "curated") == counts(whole, release.EvidenceAblation, "") {
		t.Fatal("the curated list makes no difference")
	}
	for _, test := range []struct {
		input, file string
		edit        func(string) string
	}{
		{"curated", "tr/curated.tsv", becomes("")},
		{"derivation", "tr/derivations.tsv", becomes("")},
		{"opinions", "site.toml", without("[[english]]", "[[check]]")},
		{"graph", "site.toml", without("[[graph]]", "[[corpus]]")},
		{"dictionaries", "site.toml", without("[[dictionary]]", "[[english]]")},
		{"sentiwordnet", "site.toml", without("[wordnet]", "[roots]")},
	} {
		edits := maps.Clone(lists)
		edits[test.file] = test.edit
		_, rel := compileEdited(t, edits)
		if ablated, rebuilt := counts(whole, release.EvidenceAblation, test.input), counts(rel, release.Leaderboard, "rules"); ablated != rebuilt {
			t.Errorf("without %s, the ablation has %v and the project %v", test.input, ablated, rebuilt)
		}
	}
}

func TestAnAblationOfTheGraphTakesItsWordsWhereThereAreNoRoots(t *testing.T) {
	p, in := localInputs(t)
	lists, err := readLists(p)
	if err != nil {
		t.Fatal(err)
	}
	in.Open.Roots = nil
	in.Open.Graphs[0].Edges = append(in.Open.Graphs[0].Edges, lexical.Edge{From: "zırtapoz", To: "zıpır"})
	in.Open.Frequency = map[string]int{"zırtapoz": 100, "güzel": 100}
	whole, err := buildLexicons(p.Config, prepareGeneral(lists, in.Open), in, nil)
	if err != nil || !whole.Language.Knows("zırtapoz") {
		t.Fatal("the graph's word is no stem:", err)
	}
	rebuilds := generalRebuilds(whole, nil)
	at := slices.IndexFunc(rebuilds, func(r experiments.Rebuild) bool { return r.LeftOut == "graph" })
	if language, _, err := rebuilds[at].Build(); err != nil || language.Knows("zırtapoz") {
		t.Error("the graph's word is still a stem:", err)
	}
}

func TestTermsAreDescribed(t *testing.T) {
	_, rel := compileEdited(t, map[string]func(string) string{
		"tr/curated.tsv":  becomes("güzel\t0.8\nkaba\t-0.6\nkaba saba\t-0.6\nkirli\t0\n"),
		"tr/identity.tsv": becomes("çirkin\n"),
		"tr/glosses.tsv":  becomes("term\tenglish\tusage\tpart\nkaba\trude; coarse\tvulgar\nkaba saba\tuncouth\tslang\tadverb\n"),
	})
	type description struct {
		part     release.Part
		usage    release.Usage
		unscored release.Reason
		gloss    string
	}
	got := map[string]description{}
	for _, term := range rel.Terms {
		got[term.Text] = description{term.Part, term.Usage, term.Unscored, append(term.Glosses, "")[0]}
	}
	for term, want := range map[string]description{
		"kaba":      {release.Adjective, release.Vulgar, "", "rude"},
		"kaba saba": {release.Adverb, release.Slang, "", "uncouth"},
		"kirli":     {release.Adjective, "", release.NoOpinion, "dirty"},
		"çirkin":    {release.Adjective, "", release.Identity, "ugly"},
	} {
		if !reflect.DeepEqual(got[term], want) {
			t.Errorf("%s is %+v, want %+v", term, got[term], want)
		}
	}
}

func TestMeaningsReachTheTermsAndNoSlurIsOffered(t *testing.T) {
	_, rel := compileEdited(t, map[string]func(string) string{
		"tr/curated.tsv":    becomes("kötü\t-0.6\nberbat\t-0.6\nkaba\t-0.6\nkirli\t-0.6\ngüzel\t0.6\n"),
		"tr/best-worst.tsv": becomes("berbat\tkötü\tkaba\tkirli\n"),
		"tr/glosses.tsv":    becomes("term\tenglish\tusage\tpart\nkaba\ta slur\toffensive\n"),
		"tr/meanings.tsv":   becomes("term\tdefinition\temotions\tnear\nberbat\tçok kötü\tDisgust, anger\tkaba, güzel, kötü\n"),
	})
	term := rel.Terms[slices.IndexFunc(rel.Terms, func(t release.Term) bool { return t.Text == "berbat" })]
	if term.Definition != "çok kötü" || !slices.Equal(term.Emotions, []release.Emotion{release.Disgust, release.Anger}) ||
		!slices.Equal(term.Synonyms, []string{"kötü"}) || term.Basis() != release.BestWorst || release.ScoreOf(term.Evidence) >= -6000 {
		t.Errorf("got %+v", term)
	}
}

func TestNegatedUsesAreCountedApart(t *testing.T) {
	_, rel := compileEdited(t, map[string]func(string) string{
		"data/cafe-train.csv": becomes("text,label\nÇay güzel,positive\nKahve güzel,positive\nSu güzeldi,positive\n" +
			"Çay güzel değil,negative\nKahve güzel değildi,negative\nSu güzel ama berbat,negative\n"),
	})
	term := rel.Terms[slices.IndexFunc(rel.Terms, func(t release.Term) bool { return t.Text == "güzel" })]
	if want := (release.Use{Corpus: "cafe", Positive: 3, Negative: 1, NegatedNegative: 2}); !slices.Contains(term.Uses, want) {
		t.Errorf("güzel has the uses %+v, want %+v", term.Uses, want)
	}
}

func TestTheShippedEvidenceGivesEveryScore(t *testing.T) {
	p, err := project.Open("../../../content")
	if err != nil {
		t.Fatal(err)
	}
	rel, err := p.Release()
	if err != nil {
		t.Fatal(err)
	}
	scores := map[string]engine.Weight{}
	for _, e := range rel.Models[slices.IndexFunc(rel.Models, func(l engine.Lexicon) bool { return l.Name == release.General })].Entries {
		scores[e.Term] = e.Weight
	}
	sure, glossed := 0, 0
	for _, term := range rel.Terms {
		var shares engine.Weight
		for _, e := range term.Evidence {
			shares += e.Share
		}
		score := scores[term.Text]
		if release.ScoreOf(term.Evidence) != score || score != 0 && shares != engine.One || (score == 0) != (term.Unscored != "") {
			t.Errorf("%s scores %v, with the evidence %v and the reason %q", term.Text, score, term.Evidence, term.Unscored)
		}
		if term.Confidence >= engine.One*8/10 {
			sure++
			glossed += min(len(term.Glosses), 1)
		}
	}
	if 100*glossed < 95*sure {
		t.Errorf("only %d of the %d surest terms have English", glossed, sure)
	}
}
