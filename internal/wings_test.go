package internal

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
)

// wings are the folders of internal. Each may import only those before it.
var wings = []string{"support", "engine", "reviews", "browser", "project", "lexicon", "site"}

func TestImportsRunOneWay(t *testing.T) {
	rank := func(path string) int {
		wing, _, _ := strings.Cut(path, "/")
		return slices.Index(wings, wing)
	}
	err := fs.WalkDir(os.DirFS("."), ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.Contains(path, "/") || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		if rank(path) < 0 {
			t.Errorf("%s is in none of the wings", path)
		}
		for _, spec := range file.Imports {
			if imported, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "github.com/duygu-lexicon/duygu/internal/"); ours && rank(imported) > rank(path) {
				t.Errorf("%s imports %s, from a later wing", path, imported)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
