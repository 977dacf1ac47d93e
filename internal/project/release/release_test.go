package release

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

// sample is version1 with all that has been added since.
func sample() *Release {
	r := version1()
	r.Version, r.Terms[0].Unscored = FormatVersion, WeakEvidence
	t := &r.Terms[1]
	t.Part, t.Usage, t.Frequency, t.Glosses = Adjective, Slang, 61000, []string{"beautiful", "a: b|c"}
	t.Definition, t.Emotions = "göze hoş gelen: a|b", []Emotion{Joy, Trust}
	t.Spellings = []Spelling{{Text: "güzel"}, {Text: "gûzel", Glosses: []string{"x:y", "z"}}}
	t.Uses[0].NegatedPositive, t.Uses[0].NegatedNegative = 1, 7
	return r
}

// version1 is what testdata/version1 holds.
func version1() *Release {
	entry := func(term string, weight engine.Weight) engine.Entry {
		return engine.Entry{Feature: engine.Feature{Term: term}, Weight: weight}
	}
	return &Release{
		Version:     1,
		Digest:      "d1",
		RulesDigest: "d2",
		Stems:       []morph.Stem{{Lemma: "güzel", Class: morph.Adjective, Frequency: 17}, {Lemma: "kitap", Class: morph.Voicing, Frequency: 15}},
		Models: []engine.Lexicon{
			{Name: General, Entries: []engine.Entry{entry(":|", -1000), entry("güzel", 8125)}},
			{Name: Beam, Plain: true, Entries: []engine.Entry{entry("güzel", engine.One)}},
		},
		Terms: []Term{
			{Text: ":|", Synonyms: []string{"%3A", "a\tb\nc"}},
			{
				Text: "güzel", Confidence: 9300, Base: "gözel",
				Evidence: []Evidence{{Kind: "vader", Score: 7250, Share: 6000}, {Kind: "curated", Score: -1, Share: 4000}},
				English:  []Translation{{Word: "nice", Score: 5000, Dictionaries: []string{"Pocket: 2nd | new", "AFINN"}}, {Word: "fair", Score: -250}},
				Synonyms: []string{"hoş", "göz alıcı"}, Antonyms: []string{"çirkin"}, Forms: []string{"güzeldi"},
				Uses: []Use{{Corpus: "hotel", Positive: 12, Negative: 3}},
			},
		},
		Trees: []Tree{
			{Nodes: []Node{{Word: "güzel", Parent: -1, Level: 1, Sign: 1}, {Word: "çirkin", Level: 2, Sign: -1, Antonym: true, Pruned: ByBeta}}},
			{Nodes: []Node{{Word: "kötü", Parent: -1, Level: 1, Sign: -1}}},
		},
		Results: Results{Runs: []Run{{Experiment: Paper, Model: Beam, Corpus: "hotel", Rows: "all", Counts: eval.Confusion{{5, 1, 2}, {}, {1, 0, 7}}}}},
	}
}

func stored(t *testing.T) (dir string) {
	t.Helper()
	dir = filepath.Join(t.TempDir(), "release")
	if changed, err := Write(dir, sample()); !changed || err != nil {
		t.Fatalf("changed: %v, error: %v", changed, err)
	}
	return dir
}

func read(dir string) (*Release, error) {
	s, err := Open(os.DirFS(dir), ".")
	if err != nil {
		return nil, err
	}
	return s.Read()
}

func TestTodaysAndEarlierReleasesReadBack(t *testing.T) {
	for dir, want := range map[string]*Release{stored(t): sample(), "testdata/version1": version1()} {
		if got, err := read(dir); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %v\n got %+v\nwant %+v", dir, err, got, want)
		}
	}
}

func TestWriteReplacesOnlyADifferentRelease(t *testing.T) {
	dir, smaller := stored(t), sample()
	if changed, err := Write(dir, sample()); changed || err != nil {
		t.Errorf("the same release: changed: %v, error: %v", changed, err)
	}
	smaller.Models = smaller.Models[:1]
	if changed, err := Write(dir, smaller); !changed || err != nil {
		t.Errorf("another release: changed: %v, error: %v", changed, err)
	}
	if _, err := os.Stat(filepath.Join(dir, modelFile(Beam))); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a model that is gone was kept: %v", err)
	}
}

func TestAModelReadsWithoutTheOtherFiles(t *testing.T) {
	dir := stored(t)
	if err := errors.Join(os.Remove(filepath.Join(dir, termsFile)), os.Remove(filepath.Join(dir, modelFile(Beam)))); err != nil {
		t.Fatal(err)
	}
	s, err := Open(os.DirFS(dir), ".")
	if err != nil {
		t.Fatal(err)
	}
	if model, err := s.Model(General); err != nil || len(model.Entries) != 2 {
		t.Errorf("got %+v, %v", model, err)
	}
}

func TestDamageIsNamed(t *testing.T) {
	replace := func(old, with string) func([]byte) []byte {
		return func(data []byte) []byte { return bytes.ReplaceAll(data, []byte(old), []byte(with)) }
	}
	half := func(data []byte) []byte { return data[:len(data)/2] }
	for _, test := range []struct {
		file   string
		damage func([]byte) []byte
		want   string
	}{
		{manifestFile, half, "cut short"},
		{stemsFile, half, "cut short"},
		{termsFile, half, "cut short"},
		{treesFile, func([]byte) []byte { return nil }, "cut short"},
		{resultsFile, half, "cut short"},
		{modelFile(General), half, "cut short"},
		{manifestFile, replace(magic+"\t3\n", magic+"\t4\nanything\n"), "version 4, newer"},
		{modelFile(General), replace("0.8125", "0.9999"), "overrides.tsv"},
		{termsFile, replace("0.93", "high"), "line 4"},
		{treesFile, replace(`"parent":0`, `"parent":7`), "before its parent"},
	} {
		dir := stored(t)
		path := filepath.Join(dir, test.file)
		data, _ := os.ReadFile(path)
		if err := os.WriteFile(path, test.damage(data), 0o666); err != nil {
			t.Fatal(err)
		}
		if _, err := read(dir); err == nil || !strings.Contains(err.Error(), test.want) || !strings.Contains(err.Error(), test.file) {
			t.Errorf("%s: got %v, want %q", test.file, err, test.want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	files, err := encode(sample())
	if err != nil {
		f.Fatal(err)
	}
	for _, part := range files {
		f.Add(part.data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if manifest, err := decodeManifest(data); err == nil && len(manifest.Models) == 0 {
			t.Error("accepted a manifest with no default model")
		}
		trees, _ := decodeTrees(data)
		for _, tree := range trees {
			for i, node := range tree.Nodes {
				if node.Parent >= i {
					t.Errorf("accepted the parent %d for node %d", node.Parent, i)
				}
			}
		}
		if terms, err := decodeTerms(data); err == nil {
			if again, err := decodeTerms(encodeTerms(terms)); err != nil || len(again) != len(terms) {
				t.Errorf("%d terms came back as %d: %v", len(terms), len(again), err)
			}
		}
	})
}
