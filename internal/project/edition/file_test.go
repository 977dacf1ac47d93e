package edition_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/store"
	"github.com/duygu-lexicon/duygu/internal/project/edition"
)

// open loads a file in a folder whose overrides silence the word yavan.
func open(t *testing.T, content string) (*engine.Model, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "list.csv")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	lists := fstest.MapFS{"tr/overrides.tsv": {Data: []byte("yavan\t0\n")}}
	e, lexicon, err := edition.Folder{FS: lists, Language: "tr", Analyser: engine.TurkishAnalyser}.OpenModel(nil, path, nil)
	if err != nil {
		return nil, err
	}
	return e.Model(lexicon), nil
}

func TestWordListsAsOthersPublishThem(t *testing.T) {
	for name, list := range map[string]string{
		"ours":        "term\tscore\tconfidence\nılık\t1\t0.3\nyavan\t-0.5\t0.9\n",
		"from Excel":  "\ufeffSözlüğüm\r\n\r\nPuan;Kelime\r\n1;ILIK\r\n-0,5;Yavan\r\n",
		"VADER's":     "ılık\t4\t0.5\t[4, 4]\nyavan\t-2\t0.5\t[-2, -2]\n",
		"with senses": "ılık,1\nyavan,-0.25\nyavan,-0.75\n",
	} {
		model, err := open(t, list)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for text, want := range map[string]float64{"Ilıktı": 1, "yavandı": -0.5} {
			if got := model.Classify(text).Total.Float(); got != want {
				t.Errorf("%s: %s totals %v, want %v", name, text, got, want)
			}
		}
	}
}

func TestOverridesApplyToATunedModel(t *testing.T) {
	entry := func(term string) engine.Entry {
		return engine.Entry{Feature: engine.Feature{Term: term}, Weight: -engine.One}
	}
	model, err := open(t, string(store.EncodeLexicon(engine.Lexicon{Entries: []engine.Entry{entry("yavan"), entry("bayat")}})))
	if err != nil {
		t.Fatal(err)
	}
	if got := model.Classify("yavan ve bayat").Total; got != -engine.One {
		t.Errorf("the total is %s, want -1", got)
	}
}

func TestBadModelFilesNameTheCause(t *testing.T) {
	for content, want := range map[string]string{
		"":                          "has 0 terms",
		"iyi\t1\nkötü\tolumsuz\n":   `list.csv:2: "olumsuz" is not a number`,
		"iyi\t1\n\t-1\n":            "list.csv:2: this row has no term",
		"iyi\t8\nkötü\t2\n":         "run from 2 to 8",
		"k\xf6t\xfc\t-1\n":          "save it as UTF-8",
		"duygu-model\t1\nname\tx\n": "truncated",
	} {
		if _, err := open(t, content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want an error with %q", content, err, want)
		}
	}
	if _, err := open(t, strings.Repeat("a\t1\n", 2_000_000)); err == nil || !strings.Contains(err.Error(), "at most 500000 terms") {
		t.Errorf("a list far past the limit gives %v", err)
	}
}
