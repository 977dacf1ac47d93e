package pipeline

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
	"github.com/duygu-lexicon/duygu/internal/support/testenv"
)

func loadProject(tb testing.TB, contentDir, dataDir string) (*project.Project, *Inputs) {
	tb.Helper()
	p, err := project.Open(contentDir)
	if err != nil {
		tb.Fatal(err)
	}
	in, err := Load(tb.Context(), p, dataDir)
	if err != nil {
		tb.Fatal(err)
	}
	return p, in
}

// localInputs loads the example that is made of local files.
func localInputs(tb testing.TB) (*project.Project, *Inputs) {
	tb.Helper()
	return loadProject(tb, "../../../content/examples/local", "")
}

var full struct {
	sync.Mutex
	project *project.Project
	inputs  *Inputs
}

// fullInputs loads the default project's sources, once for all tests.
func fullInputs(tb testing.TB) (*project.Project, *Inputs) {
	tb.Helper()
	dataDir := testenv.Data(tb)
	full.Lock()
	defer full.Unlock()
	if full.inputs == nil {
		full.project, full.inputs = loadProject(tb, "../../../content", dataDir)
	}
	return full.project, full.inputs
}

func halves(c corpus.Corpus) (train, test int) {
	for _, row := range c.Rows {
		if row.Test {
			test++
		}
	}
	return len(c.Rows) - test, test
}

func TestLoadSplitsCorpora(t *testing.T) {
	_, in := localInputs(t)
	cafe, books := in.Corpora[0], in.Corpora[1]
	if train, test := halves(cafe); !cafe.OwnSplit || train != 40 || test != 20 {
		t.Errorf("cafe has %d train and %d test rows, want its files' 40 and 20", train, test)
	}
	misplaced := slices.ContainsFunc(books.Rows, func(row corpus.Row) bool { return row.Test != eval.InTestHalf(row.Text) })
	if books.OwnSplit || len(books.Rows) != 40 || misplaced {
		t.Errorf("books is not split by hash: %+v", books)
	}
}

func TestLoadSharesFilesByParts(t *testing.T) {
	dir := t.TempDir()
	write := func(name, content string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write("site.toml", `title = "Parts"
language = "tr"
corpus = [
  { name = "hotel", files = ["mixed.csv"], parts = "parts.txt", part = "h" },
  { name = "movie", files = ["mixed.csv"], parts = "parts.txt", part = "m" },
]`)
	write("mixed.csv", "text,label\nOda iyi,positive\nFilm kötü,negative\nOda kirli,negative\n")
	write("parts.txt", "hMH\n")
	p, in := loadProject(t, dir, "")
	hotel := []corpus.Row{{Text: "Oda iyi", Class: eval.Positive}, {Text: "Oda kirli", Class: eval.Negative, Test: true}}
	if !slices.Equal(in.Corpora[0].Rows, hotel) || !slices.Equal(in.Corpora[1].Rows, []corpus.Row{{Text: "Film kötü", Class: eval.Negative, Test: true}}) {
		t.Errorf("got %v and %v", in.Corpora[0].Rows, in.Corpora[1].Rows)
	}

	write("parts.txt", "hM\n")
	if _, err := Load(t.Context(), p, ""); err == nil || !strings.Contains(err.Error(), "2 letters, but mixed.csv has 3 rows") {
		t.Errorf("too few letters gave %v", err)
	}
}

func TestFullSourcesHaveTheirKnownSizes(t *testing.T) {
	_, in := fullInputs(t)
	for i, want := range [][2]int{{5799, 5800}, {26699, 26700}} {
		if train, test := halves(in.Corpora[i]); [2]int{train, test} != want {
			t.Errorf("%s has %d train and %d test rows, want %v", in.Corpora[i].Name, train, test, want)
		}
	}
	for i, want := range []int{15000, 50000} {
		if got := len(in.Checks[i].Scores); got != want {
			t.Errorf("%s has %d concepts, want %d", in.Checks[i].Name, got, want)
		}
	}
	for _, dictionary := range in.Dictionaries {
		if !dictionary.Gives("good", "iyi") || !dictionary.Gives("beautiful", "güzel") {
			t.Errorf("%s has good as %v and beautiful as %v", dictionary.Name, dictionary.Entries["good"], dictionary.Entries["beautiful"])
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	dataDir := testenv.Data(b)
	for b.Loop() {
		loadProject(b, "../../../content", dataDir)
	}
}
