package metrics_test

import (
	"math"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/duygu-lexicon/duygu/internal/site/metrics"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

func shipped(t *testing.T) metrics.Papers {
	t.Helper()
	p, err := metrics.LoadPapers(os.DirFS("../../../content"), "content")
	if err != nil {
		t.Fatal(err)
	}
	if len(p.Translation.Rates) != 8 || len(p.Beam.Checks) != 4 {
		t.Fatalf("%d rows of Table III and %d checks, want 8 and 4", len(p.Translation.Rates), len(p.Beam.Checks))
	}
	return p
}

func near(t *testing.T, what string, printed, derived, slack float64) {
	t.Helper()
	if math.Abs(printed-derived) > slack {
		t.Errorf("%s is printed as %v, but the other figures give %.4f", what, printed, derived)
	}
}

// A mistyped figure shows as a table that contradicts itself.
func TestTranslationTablesAreConsistent(t *testing.T) {
	paper := shipped(t).Translation
	for _, list := range paper.Lists {
		near(t, list.Name+" unique", float64(list.Unique), float64(list.Translated-list.Repeated), 0)
	}
	for _, row := range paper.Rates {
		name := row.Corpus + " " + row.Model
		near(t, name+" accuracy", row.Accuracy, (row.Recall[0]+row.Recall[1])/2, 0.002)
		for c, f := range row.F {
			near(t, name+" F", f, 2*row.Precision[c]*row.Recall[c]/(row.Precision[c]+row.Recall[c]), 0.002)
		}
	}
}

func TestOurRatesReproduceTheBeamPapers(t *testing.T) {
	for _, check := range shipped(t).Beam.Checks {
		m := check.Counts
		near(t, check.Name+" accuracy", check.Mean.Accuracy, eval.Mean(m.OneVsRestAccuracy), 0.01)
		near(t, check.Name+" precision", check.Mean.Precision, eval.Mean(m.Precision), 0.01)
		near(t, check.Name+" recall", check.Mean.Recall, eval.Mean(m.Recall), 0.01)
		near(t, check.Name+" F", check.Mean.F, eval.Mean(m.F), 0.01)
		for _, c := range eval.Classes {
			near(t, check.Name+" "+c.String()+" recall", check.Classes[c].Recall, m.Recall(c), 0.01)
		}
	}
}

func TestLoadPapers(t *testing.T) {
	if p, err := metrics.LoadPapers(fstest.MapFS{}, ""); err != nil || p.Beam.Seeds != 0 {
		t.Errorf("without the file: %+v, %v", p, err)
	}
	for document, want := range map[string]string{
		"[beam]\nseed = 62":                             "papers.toml:2",
		"[[published]]\nmeasure = 'lable'":              `did you mean "label"`,
		"[[published]]\nmeasure = 'sign'\nvalue = 96.6": "from 0 to 1",
	} {
		if _, err := metrics.LoadPapers(fstest.MapFS{metrics.PapersFile: {Data: []byte(document)}}, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v", document, err)
		}
	}
}
