package project

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

type files = map[string]string

const settings = "[[corpus]]\nname = 'cafe'\nfiles = ['reviews.csv']\n"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// edit writes files into a content folder, and opens it again.
func edit(dir string, changes files) *Project {
	for name, text := range changes {
		must(0, writeFile(filepath.Join(dir, name), []byte(text)))
	}
	return must(Open(dir))
}

func entry(term string, score float64) engine.Entry {
	return engine.Entry{Feature: engine.Feature{Term: term}, Weight: engine.WeightOf(score)}
}

// compiled returns a small project with a current release.
func compiled(t *testing.T) *Project {
	t.Helper()
	p := edit(t.TempDir(), files{
		"site.toml":    settings,
		"reviews.csv":  "text,label\nGüzel,positive\n",
		"tr/seeds.tsv": "term\tscore\nılık\t1\nkötü\t-0.5\n",
		"tr/rules.tsv": "rule\trole\twords\tweight\nnegation\tpositive\t\t-1\nnegation\tafter\tdeğil, yok\n",
	})
	entries := []engine.Entry{entry("güzel", 0.8), entry("rus", -0.5)}
	must(release.Write(p.Path(p.ReleaseDir()), &release.Release{
		Digest: must(p.Digest()),
		Stems:  []morph.Stem{{Lemma: "değil"}, {Lemma: "güzel", Class: morph.Adjective}, {Lemma: "rus"}},
		Models: []engine.Lexicon{{Name: release.General, Entries: entries}, {Name: release.Beam, Plain: true, Entries: entries}},
	}))
	return p
}

func TestWhichEditsNeedThePipeline(t *testing.T) {
	const nothing, figures, pipeline = "nothing", "the figures", "the release"
	for _, test := range []struct{ file, text, outdates string }{
		{"site.toml", "title = 'New'\ninterface = 'tr'\n" + settings + "quote = true", nothing},
		{"site.toml", "\ufeff# As Notepad saves it\r\n" + strings.ReplaceAll(settings, "\n", "\r\n") + "[beam]\r\nalpha = 4", nothing},
		{"pages/about.md", "# About", nothing},
		{"reviews.csv", "text,label\r\nGüzel,positive\r\n", nothing},
		{"tr/seeds.tsv", "\ufeffMy seeds\r\n\r\nTerm;Score\r\nILIK;1,0\r\n\r\nKötü;-0,5\r\n", nothing},
		{"site.toml", settings + "[engine]\nrules_off = ['negation']", figures},
		{"tr/rules.tsv", "negation\tafter\tdeğil", figures},
		{"tr/overrides.tsv", "güzel\t0", figures},
		{"tr/identity.tsv", "rus", figures},
		{"site.toml", settings + "[beam]\nalpha = 5", pipeline},
		{"site.toml", "open_only = true\n" + settings, pipeline},
		{"tr/seeds.tsv", "ılık\t1", pipeline},
		{"tr/glosses.tsv", "güzel\tnice", pipeline},
		{"site.toml", settings + "[[source]]\ntitle = 'Closed'\nfiles = [{ path = 'reviews.csv' }]", pipeline},
		{"tr/curated.tsv", "şahane\t0.9", pipeline},
		{"reviews.csv", "text,label\nKötü,negative\n", pipeline},
	} {
		p := compiled(t)
		rules := must(p.RulesDigest())
		p = edit(p.Dir, files{test.file: test.text})

		_, releaseErr := p.Release()
		_, modelErr := p.Model("")
		got := nothing
		switch {
		case releaseErr != nil && modelErr != nil && strings.Contains(modelErr.Error(), "stale"):
			got = pipeline
		case releaseErr != nil || modelErr != nil:
			t.Errorf("%s: %v, %v", test.file, releaseErr, modelErr)
		case must(p.RulesDigest()) != rules:
			got = figures
		}
		if got != test.outdates {
			t.Errorf("%s as %q outdates %s, want %s", test.file, test.text, got, test.outdates)
		}
	}
}

func TestAWordThatLeavesTheIdentityListNeedsThePipeline(t *testing.T) {
	p := edit(compiled(t).Dir, files{"tr/identity.tsv": "rus"})
	rel := must(p.Release())
	rel.RulesDigest, rel.Models[0].Entries[1].Weight = must(p.RulesDigest()), 0
	must(release.Write(p.Path(p.ReleaseDir()), rel))
	must(edit(p.Dir, files{"tr/identity.tsv": "rus\nalman"}).Model(""))
	if _, err := edit(p.Dir, files{"tr/identity.tsv": "alman"}).Model(""); err == nil || !strings.Contains(err.Error(), `"rus" was taken out of identity.tsv`) {
		t.Errorf("got %v", err)
	}
}

func TestCorrectionsApplyWithoutCompiling(t *testing.T) {
	p := edit(compiled(t).Dir, files{"tr/overrides.tsv": "güzel\t0.2\nfişek gibi\t0.9", "tr/identity.tsv": "rus"})
	must(0, p.SaveTuned(engine.Lexicon{Name: "shop", Entries: []engine.Entry{entry("rus", -1)}}))
	for _, test := range []struct {
		model, text string
		total       float64
	}{
		{"", "Güzeldi", 0.2},
		{"", "Güzel değil", -0.2},
		{"", "Fişek gibiydi", 0.9},
		{"", "Ruslar", 0},
		{"shop", "Ruslar güzel", 0.2},
		{release.Beam, "Ruslar güzel", 0.3},
	} {
		if got := must(p.Model(test.model)).Classify(test.text).Total; got != engine.WeightOf(test.total) {
			t.Errorf("%q by %q totals %v, want %v", test.text, test.model, got, test.total)
		}
	}

	grammar, models, err := p.Publish(must(p.Release()), must(p.TunedModels())...)
	if err != nil || len(models) != 3 {
		t.Fatalf("published %d models: %v", len(models), err)
	}
	for _, published := range models {
		if g, lexicon, err := p.Lexicon(published.Name); err != nil || !reflect.DeepEqual(g, grammar) || !reflect.DeepEqual(lexicon, published) {
			t.Errorf("the site and the command line differ on %s: %v", published.Name, err)
		}
	}
}

func TestABadRowGetsItsLine(t *testing.T) {
	for _, test := range []struct{ file, text, want string }{
		{"seeds.tsv", "term\tscore\n\niyi\tçok", `seeds.tsv:3: the score of "iyi" is "çok"`},
		{"seeds.tsv", "iyi\t0", `seeds.tsv:1: the score of "iyi" must be positive or negative`},
		{"overrides.tsv", "# mine\niyi\t5", `overrides.tsv:2: the score of "iyi" is "5"; it must be a number from -1 to 1`},
		{"overrides.tsv", "iyi\t1\nİYİ\t-1", `overrides.tsv:2: "iyi" already has the score 1`},
		{"curated.tsv", "iyi\t1\n\t1", `curated.tsv:2: this row has no term`},
		{"rules.tsv", "negaton\tafter\tyok", `rules.tsv:1: unknown rule "negaton"; did you mean "negation"?`},
		{"rules.tsv", "negation\tpositive", `rules.tsv:1: this row has neither words nor a weight`},
		{"rules.tsv", "degree\tbefore\tçok", `rules.tsv:1: degree before needs a weight`},
	} {
		_, err := edit(compiled(t).Dir, files{"tr/" + test.file: test.text}).Model("")
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
}

func TestTunedModelsStayPrivateUntilListed(t *testing.T) {
	p := compiled(t)
	for _, name := range []string{"shop", "secret"} {
		must(0, p.SaveTuned(engine.Lexicon{Name: name}))
	}
	for _, name := range []string{"shop", "general", "tuned", "tsd-p", "", "../up", "Shop"} {
		if p.SaveTuned(engine.Lexicon{Name: name}) == nil {
			t.Errorf("the name %q was accepted", name)
		}
	}
	if rule := must(os.ReadFile(p.Path("tuned/.gitignore"))); string(rule) != "*\n" {
		t.Errorf("git is told %q", rule)
	}
	if models := must(p.PublishedTunedModels()); len(models) != 0 {
		t.Errorf("published %v unasked", models)
	}

	p = edit(p.Dir, files{"site.toml": "publish_models = ['shop']\n" + settings})
	if models := must(p.PublishedTunedModels()); !slices.EqualFunc(models, []string{"shop"}, func(m engine.Lexicon, name string) bool { return m.Name == name }) {
		t.Errorf("published %v", models)
	}
	p = edit(p.Dir, files{"site.toml": "publish_models = ['shpo']\n" + settings})
	if _, err := p.PublishedTunedModels(); err == nil || !strings.Contains(err.Error(), `did you mean "shop"?`) {
		t.Errorf("got %v", err)
	}
}

// Loading a model takes this on trust.
func TestTheEmbeddedReleaseIsCurrent(t *testing.T) {
	if err := must(Open("")).CheckRelease(); err != nil {
		t.Error(err)
	}
}

// BenchmarkStart is what `sitegen classify` does before its first text.
func BenchmarkStart(b *testing.B) {
	for b.Loop() {
		must(must(Open("")).Model(""))
	}
}

func BenchmarkRelease(b *testing.B) {
	for b.Loop() {
		must(must(Open("")).Release())
	}
}

// Every stored release would turn stale if this changed.
func TestTheDigestOfAProjectNeverChanges(t *testing.T) {
	if got := must(compiled(t).Digest()); got != "3f8db0cd9a42f7eab6f41eda210f6c57464a3aee752d98ddb6fb342c2eee2c80" {
		t.Errorf("the digest is now %s", got)
	}
}

func TestLineEndsAreFoundAcrossChunks(t *testing.T) {
	for _, start := range []string{"", "a", "ab", "abc"} {
		var got strings.Builder
		must(copyWithLF(&got, strings.NewReader(start+strings.Repeat("\rx\r\n", 50_000))))
		if got.String() != start+strings.Repeat("\rx\n", 50_000) {
			t.Errorf("after %q, the line ends are wrong", start)
		}
	}
}

func TestAProjectWithNoListsReadsTurkishAsTheBuiltInOneDoes(t *testing.T) {
	bare, builtIn := edit(t.TempDir(), files{"site.toml": ""}), must(Open(""))
	if !reflect.DeepEqual(must(bare.Grammar(nil)), must(builtIn.Grammar(nil))) {
		t.Error("builtInLists lacks a list that the grammar is made from")
	}
	digest := must(bare.Digest())
	bare.FS = os.DirFS(bare.Dir)
	if must(bare.Digest()) != digest {
		t.Error("a built-in list counts in the digest, so an upgrade would make releases stale")
	}
}

func TestEveryWordOfTheBuiltInTopicsCanMatch(t *testing.T) {
	p := must(Open(""))
	grammar, _, err := p.Lexicon(release.General)
	for _, warning := range must(p.UnmatchedTopicWords(must(grammar, err))) {
		t.Error(warning)
	}
}
