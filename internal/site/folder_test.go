package site_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/duygu-lexicon/duygu/internal/site"
)

func put(dir string, names ...string) error {
	files := fstest.MapFS{}
	for _, name := range names {
		files[name] = &fstest.MapFile{}
	}
	return os.CopyFS(dir, files)
}

func firstSite(dir string) error { return put(dir, "index.html", "terms/iyi.html") }

func TestOnlyOurOwnFilesAreReplaced(t *testing.T) {
	for name, test := range map[string]struct {
		built          bool
		before, during string
		refused        bool
	}{
		"a new folder":                 {},
		"an earlier build":             {built: true},
		"one that Finder has shown":    {built: true, before: "terms/.DS_Store"},
		"someone's folder":             {before: "index.html", refused: true},
		"a git repository":             {before: ".git/HEAD", refused: true},
		"a file added after a build":   {built: true, before: "terms/notes.txt", refused: true},
		"a file added during the next": {built: true, during: "CNAME", refused: true},
	} {
		t.Run(name, func(t *testing.T) {
			out := filepath.Join(t.TempDir(), "public")
			if test.built {
				if err := site.ReplaceFolder(out, firstSite); err != nil {
					t.Fatal(err)
				}
			}
			if err := put(out, strings.Fields(test.before)...); err != nil {
				t.Fatal(err)
			}
			err := site.ReplaceFolder(out, func(dir string) error {
				if err := put(out, strings.Fields(test.during)...); err != nil {
					return err
				}
				return put(dir, "second.html")
			})

			survivor := "second.html"
			if test.refused {
				survivor = test.before + test.during
				if err == nil || !strings.Contains(err.Error(), survivor) {
					t.Errorf("got %v, want a refusal that names %s", err, survivor)
				}
			} else if err != nil {
				t.Error(err)
			}
			if _, err := os.Stat(filepath.Join(out, survivor)); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestTheCurrentFolderIsRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := site.CheckFolder("."); err == nil {
		t.Error("the user's shell would be left in a deleted folder")
	}
}
