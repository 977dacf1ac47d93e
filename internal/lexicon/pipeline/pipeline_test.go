package pipeline

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/store"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/lexicon/source"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

func run(t *testing.T, p *project.Project, in *Inputs) *release.Release {
	t.Helper()
	rel, _, err := Run(t.Context(), p, in, func(string, time.Duration) {})
	if err != nil {
		t.Fatal(err)
	}
	return rel
}

// withoutBenchmarks spares a test the ablations, which take most of a small compile.
func withoutBenchmarks(in *Inputs) *Inputs {
	for i := range in.Corpora {
		in.Corpora[i].Benchmark = false
	}
	return in
}

// runLocal runs the local example, after an edit to its inputs.
func runLocal(t *testing.T, edit func(*Inputs)) *release.Release {
	t.Helper()
	p, in := localInputs(t)
	edit(in)
	return run(t, p, withoutBenchmarks(in))
}

func eachRow(change func(*corpus.Row)) func(*Inputs) {
	return func(in *Inputs) {
		for _, c := range in.Corpora {
			for i := range c.Rows {
				change(&c.Rows[i])
			}
		}
	}
}

func model(rel *release.Release, name string) []byte {
	return store.EncodeLexicon(rel.Models[slices.IndexFunc(rel.Models, func(l engine.Lexicon) bool { return l.Name == name })])
}

func TestTheTestHalvesShapeNothingButTheResults(t *testing.T) {
	before := runLocal(t, func(*Inputs) {})
	after := runLocal(t, eachRow(func(row *corpus.Row) {
		if row.Test {
			row.Text, row.Class = "harika berbat bambaşka sözcükler", eval.Negative
		}
	}))
	if reflect.DeepEqual(before.Results, after.Results) {
		t.Fatal("the results did not change")
	}
	if after.Results = before.Results; !reflect.DeepEqual(before, after) {
		t.Error("the stems, models or terms changed with the test halves")
	}
}

func TestOnlyTunedReadsLabels(t *testing.T) {
	before := runLocal(t, func(*Inputs) {})
	after := runLocal(t, eachRow(func(row *corpus.Row) { row.Class = eval.ClassOf(-row.Class.Sign()) }))
	if !bytes.Equal(model(before, release.General), model(after, release.General)) {
		t.Error("general changed with the labels")
	}
	if bytes.Equal(model(before, release.Tuned), model(after, release.Tuned)) {
		t.Error("tuned did not change with the labels")
	}
}

// So an edit to either gives the same results before the next compile as after it.
func TestOverridesAndTopicsShapeNoModel(t *testing.T) {
	marked, err := source.Reader{Language: "tr", Open: os.DirFS("../../../content/tr/reviews").Open}.
		Points(config.PointSet{Input: config.Input{Format: config.Marked, Files: []string{"places.txt"}}})
	dir := t.TempDir()
	if err := errors.Join(err, os.CopyFS(dir, os.DirFS("../../../content/examples/local"))); err != nil {
		t.Fatal(err)
	}
	compile := func() []engine.Lexicon {
		p, in := loadProject(t, dir, "")
		in.Points = []lexical.PointSet{marked}
		rel := run(t, p, withoutBenchmarks(in))
		if rel.Models[0].Learnt.Topics.IsEmpty() {
			t.Fatal("no reader was learnt")
		}
		return rel.Models
	}
	before := compile()
	for name, text := range map[string]string{"overrides.tsv": "güzel\t-1\noda\t0.5\n", "topics.tsv": "own\ten\tOwn\nown\ttr\tÖz\nown\tthings\toda, yemek\n"} {
		if err := os.WriteFile(filepath.Join(dir, "tr", name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if !reflect.DeepEqual(before, compile()) {
		t.Error("the models changed")
	}
}

func TestComparisonsAreNeverInputs(t *testing.T) {
	before := runLocal(t, func(in *Inputs) { in.Comparisons = nil })
	after := runLocal(t, func(in *Inputs) {
		other := lexical.Comparison{Reference: true}
		other.Name, other.Scores = "other", map[string]float64{"güzel": -1, "zırtapoz": 1}
		in.Comparisons = []lexical.Comparison{other}
	})
	if len(after.Results.Runs) <= len(before.Results.Runs) {
		t.Fatal("the comparison was not measured")
	}
	if after.Results = before.Results; !reflect.DeepEqual(before, after) {
		t.Error("the stems, models or terms changed with a comparison")
	}
}

func TestStagesWithoutInputsAreLeftOut(t *testing.T) {
	rel := runLocal(t, func(in *Inputs) { *in = Inputs{Open: &Inputs{}} })
	if len(rel.Models) != 1 || rel.Models[0].Name != release.General || len(rel.Trees)+len(rel.Results.Runs) > 0 {
		t.Errorf("%d models, %d trees, %d runs", len(rel.Models), len(rel.Trees), len(rel.Results.Runs))
	}
}
