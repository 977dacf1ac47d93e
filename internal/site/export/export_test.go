package export_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/dictionary"
	"github.com/duygu-lexicon/duygu/internal/site/export"
)

func lexicon(name string, scores map[string]float64) engine.Lexicon {
	l := engine.Lexicon{Name: name}
	for term, score := range scores {
		l.Entries = append(l.Entries, engine.Entry{Feature: engine.Feature{Term: term}, Weight: engine.WeightOf(score)})
	}
	return l
}

// input overrides çürük to -0.9 and ucuz to 0.
func input(t *testing.T) export.Input {
	t.Helper()
	scores := map[string]float64{"=)": 0.5, "-_-": -0.25, "çürük": -0.4, "ucuz": 0.2, "daha iyi": 0.3, "sade": 0.05}
	paper := lexicon("tsd-p", map[string]float64{"çürük": -0.625, "ucuz": -0.125})
	rel := &release.Release{Models: []engine.Lexicon{lexicon("tuned", scores), lexicon("general", scores), paper}}
	for term := range scores {
		rel.Terms = append(rel.Terms, release.Term{Text: term, Confidence: engine.One / 2})
		switch term {
		case "çürük":
			term := &rel.Terms[len(rel.Terms)-1]
			term.Glosses, term.Part, term.Frequency, term.Usage = []string{"rotten", "bad"}, release.Adjective, engine.WeightOf(4.2), release.Slang
			term.Forms, term.Emotions, term.Definition = []string{"çürüktü"}, []release.Emotion{release.Disgust, release.Anger}, "Bozulmuş."
		case "sade":
			rel.Terms[len(rel.Terms)-1].Evidence = []release.Evidence{{Kind: "curated"}}
		}
	}
	scores["çürük"], scores["ucuz"] = -0.9, 0
	models := []engine.Lexicon{lexicon("tuned", scores), lexicon("general", scores), paper}
	models[0].Learnt.Leans.Columns = learnt.LeanColumns
	models[0].Learnt.Leans.Add(learnt.PairFeature("sade", "¬ucuz"), 200)
	language, err := engine.NewLanguage(engine.Grammar{Tag: "tr", Analyser: "turkish"}, slices.Sorted(maps.Keys(scores))...)
	if err != nil {
		t.Fatal(err)
	}
	index, err := dictionary.New(dictionary.Input{Release: rel, Grammar: language.Grammar(), Models: models})
	if err != nil {
		t.Fatal(err)
	}
	sources := []config.Source{
		{Title: "Words", Credit: "A dictionary", Terms: "MIT", Open: true, Files: []config.File{{Path: "private/words.tsv"}}},
		{Title: "Reviews", Credit: "A shop", Terms: "research use", Files: []config.File{{Path: "r.csv", URL: "https://example.org/r.csv"}}},
	}
	return export.Input{
		Config: config.Config{Title: "Tat & Koku", Description: "100% ours.", Language: "tr", Sources: sources},
		Terms:  index, Models: models,
		Licences: map[string]project.Licence{"general": {Open: true, Sources: sources[:1]}, "tuned": {Sources: sources}},
		Address:  "https://example.org/tat/",
	}
}

func files(t *testing.T, in export.Input) map[string]string {
	t.Helper()
	list, err := export.Files(in)
	if err != nil {
		t.Fatal(err)
	}
	byName := map[string]string{}
	for _, file := range list {
		byName[strings.TrimPrefix(file.Path, "data/")] = string(file.Data)
	}
	return byName
}

func TestLexiconInEachFormat(t *testing.T) {
	got := files(t, input(t))
	for name, want := range map[string]string{
		"lexicon.tsv": "term\tscore\tconfidence\tenglish\tpart\tfrequency\tusage\temotions\tbasis\tdefinition\n-_-\t-0.25\t0.5\t\t\t0\t\t\t\t\n=)\t0.5\t0.5\t\t\t0\t\t\t\t\n" +
			"çürük\t-0.9\t1\trotten, bad\tadjective\t4.2\tslang\tdisgust,anger\toverride\tBozulmuş.\ndaha iyi\t0.3\t0.5\t\t\t0\t\t\t\t\nsade\t0.05\t0.5\t\t\t0\t\t\tcurated\t\n",
		"lexicon.csv": "\ufeffterm,score,confidence,english,part,frequency,usage,emotions,basis,definition\n'-_-,-0.25,0.5,,,0,,,,\n'=),0.5,0.5,,,0,,,,\n" +
			"çürük,-0.9,1,\"rotten, bad\",adjective,4.2,slang,\"disgust,anger\",override,Bozulmuş.\ndaha iyi,0.3,0.5,,,0,,,,\nsade,0.05,0.5,,,0,,,curated,\n",
		"lexicon-semicolon.csv": "\ufeffterm;score;confidence;english;part;frequency;usage;emotions;basis;definition\n'-_-;-0,25;0,5;;;0;;;;\n'=);0,5;0,5;;;0;;;;\n" +
			"çürük;-0,9;1;rotten, bad;adjective;4,2;slang;disgust,anger;override;Bozulmuş.\ndaha iyi;0,3;0,5;;;0;;;;\nsade;0,05;0,5;;;0;;;curated;\n",
		"forms.tsv": "form\tlemma\tscore\nçürüktü\tçürük\t-0.9\n",
		"tuned.tsv": "term\tform\tnext\tnext_form\tweight\tadds_to\tfeature\n-_-\t\t\t\t-0.25\tscore\t\n=)\t\t\t\t0.5\tscore\t\n" +
			"daha iyi\t\t\t\t0.3\tscore\t\nsade\t\t\t\t0.05\tscore\t\nçürük\t\t\t\t-0.9\tscore\t\nsade\t\t¬ucuz\t\t2\tlean\tpair\n",
		"lexicon-vader.txt":  "-_-\t-1\n=)\t2\nçürük\t-3.6\nsade\t0.2",
		"lexicon-afinn.txt":  "-_-\t-1\n=)\t3\nçürük\t-5\ndaha iyi\t2\n",
		"lexicons/tsd-p.tsv": "term\tscore\nçürük\t-0.625\nucuz\t-0.125\n",
	} {
		if got[name] != want {
			t.Errorf("%s is\n%q, want\n%q", name, got[name], want)
		}
	}
	if want := `{"term":"çürük","score":-0.9,"confidence":1,"english":["rotten","bad"],"part":"adjective","frequency":4.2,"usage":"slang","emotions":["disgust","anger"]`; !strings.Contains(got["lexicon.json"], want) {
		t.Errorf("lexicon.json lacks %s:\n%s", want, got["lexicon.json"])
	}
}

func TestDataPackageDescribesEveryOtherFile(t *testing.T) {
	got := files(t, input(t))
	var descriptor struct {
		Name      string
		Licenses  []struct{ Path string }
		Sources   []struct{ Title, Path, Credit, Terms string }
		Resources []struct {
			Name, Path, Hash string
			Bytes            int
			Dialect          struct{ Delimiter string }
			Schema           struct{ Fields []struct{ Name string } }
		}
	}
	if err := json.Unmarshal([]byte(got["datapackage.json"]), &descriptor); err != nil {
		t.Fatal(err)
	}
	if len(descriptor.Resources) != len(got)-1 {
		t.Errorf("%d resources for %d other files", len(descriptor.Resources), len(got)-1)
	}
	names := []string{descriptor.Name}
	for _, resource := range descriptor.Resources {
		content := got[resource.Path]
		if resource.Bytes != len(content) || resource.Hash != fmt.Sprintf("sha256:%x", sha256.Sum256([]byte(content))) {
			t.Errorf("%s has the wrong size or checksum", resource.Path)
		}
		var header []string
		for _, field := range resource.Schema.Fields {
			header = append(header, field.Name)
		}
		if header != nil && !strings.HasPrefix(strings.TrimPrefix(content, "\ufeff"), strings.Join(header, resource.Dialect.Delimiter)+"\n") {
			t.Errorf("%s does not start with its fields, %q", resource.Path, header)
		}
		names = append(names, resource.Name)
	}
	for i, name := range names {
		if !regexp.MustCompile(`^[a-z0-9._-]+$`).MatchString(name) || slices.Index(names, name) != i {
			t.Errorf("the name %q is not valid, or not unique", name)
		}
	}
	if got, want := fmt.Sprint(descriptor.Sources), "[{Words  A dictionary MIT} {Reviews https://example.org/r.csv A shop research use}]"; got != want {
		t.Errorf("sources are %s, want %s", got, want)
	}
	if got[descriptor.Licenses[0].Path] == "" {
		t.Errorf("the licence %v is not among the files", descriptor.Licenses)
	}
}

func TestTermsSayWhatWasUsed(t *testing.T) {
	open := input(t)
	open.Config.Sources, open.LeftOut = open.Config.Sources[:1], []string{"Reviews"}
	open.Licences = nil
	all, openOnly := files(t, input(t)), files(t, open)
	for _, name := range []string{"TERMS.txt", "datapackage.json"} {
		if !strings.Contains(all[name], "For research only") || strings.Contains(openOnly[name], "research") {
			t.Errorf("%s should say “For research only” just when a source is not open", name)
		}
	}
	if strings.Contains(all["lexicon.json"], "research") || !strings.Contains(all["TERMS.txt"], "Files: tuned.tsv, tuned.txt\n  Terms: For research only") ||
		strings.Count(all["TERMS.txt"], "For research only") != 1 {
		t.Errorf("only tuned is for research only:\n%s", all["TERMS.txt"])
	}
	if want := "Left out, since they are not openly licensed:\n  Reviews\n"; !strings.HasSuffix(openOnly["TERMS.txt"], want) {
		t.Errorf("TERMS.txt does not say what was left out:\n%s", openOnly["TERMS.txt"])
	}
}

func TestCitationPinsTheScores(t *testing.T) {
	in := input(t)
	before := files(t, in)["citation.bib"]
	for _, want := range []string{`title = {{Tat \& Koku}}`, `author = {{Tat \& Koku}}`, "version = {", "url = {https://example.org/tat/}"} {
		if !strings.Contains(before, want) {
			t.Errorf("the citation lacks %s:\n%s", want, before)
		}
	}
	in.Terms.Find("sade").Scores[0].Weight++
	if files(t, in)["citation.bib"] == before {
		t.Error("a changed score left the version as it was")
	}
}
