package project

import (
	"bytes"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/content"
	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/store"
)

var update = flag.Bool("update", false, "rewrite the snapshot and the fingerprint")

func TestTheSnapshotAndTheFingerprintAreCurrent(t *testing.T) {
	p := must(Open(""))
	must(0, p.CheckRelease())
	e, lexicon, err := p.load("")
	must(0, err)
	for path, want := range map[string][]byte{
		"edition/default.snapshot": store.EncodeSnapshot(e.Model(lexicon), p.SnapshotKey()),
		"fingerprint.txt":          []byte(p.fingerprint(must(p.storedRelease())) + "\n"),
	} {
		if *update {
			must(0, os.WriteFile(path, want, 0o666))
		}
		if !bytes.Equal(must(os.ReadFile(path)), want) {
			t.Errorf("%s is not what the release, the lists and the engine give: run `make generate`", path)
		}
	}
}

func TestTheSnapshotReadsAsTheModelThatItWasMadeFrom(t *testing.T) {
	p := must(Open(""))
	e, lexicon, err := p.load("")
	must(0, err)
	built, ready := e.Model(lexicon), p.fromSnapshot("")
	if ready == nil {
		t.Fatal("the snapshot is not used")
	}
	for _, name := range []string{"tr/cases.tsv", "tr/sample-reviews.csv"} {
		for line := range strings.Lines(string(must(content.Default.ReadFile(name)))) {
			got, want := ready.Explain(line), built.Explain(line)
			_, got.Opinions = ready.Opinions(line)
			_, want.Opinions = built.Opinions(line)
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("%q gives\n%+v\nwant\n%+v", line, got, want)
			}
		}
	}
}

// recorder notes the files that are opened.
type recorder struct {
	fs.FS
	names map[string]bool
}

func (r recorder) Open(name string) (fs.File, error) {
	r.names[name] = true
	return r.FS.Open(name)
}

func TestTheSnapshotGivesWayToAnEditOfAnyFileThatLoadingReads(t *testing.T) {
	dir := t.TempDir()
	must(0, os.CopyFS(dir, content.Default))
	p := must(Open(dir))
	if p.fromSnapshot("") == nil || p.fromSnapshot("tuned") == nil || p.fromSnapshot("general") != nil {
		t.Fatal("an unedited project should have the snapshot, for its default model alone")
	}

	read := recorder{p.FS, map[string]bool{}}
	plain := *p
	plain.FS = read
	stored := must(plain.storedRelease())
	must(0, plain.checkCurrent(stored))
	must(plain.Edition(must(stored.Stems())))
	must(stored.Model(stored.Models[0]))
	for name := range read.names {
		path := filepath.Join(dir, name)
		unedited, _ := os.ReadFile(path) // A list may be missing.
		must(0, os.WriteFile(path, append(slices.Clip(unedited), "x\n"...), 0o666))
		if p.fromSnapshot("") != nil {
			t.Errorf("an edit of %s is ignored", name)
		}
		must(0, os.WriteFile(path, unedited, 0o666))
		if p.fromSnapshot("") == nil {
			t.Fatalf("the snapshot is not used once %s is restored", name)
		}
	}

	p.RulesOff = []string{engine.Negation}
	if p.fromSnapshot("") != nil {
		t.Error("rules_off is ignored")
	}
	p.RulesOff, p.Config.Title = nil, "Another title"
	if p.fromSnapshot("") == nil {
		t.Error("a title should not cost the snapshot")
	}
	if p.Config.Corpora = p.Config.Corpora[1:]; p.fromSnapshot("") != nil {
		t.Error("a change of the corpora is ignored")
	}
}
