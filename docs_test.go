package duygu_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	code        = regexp.MustCompile("(?s)```.*?```|`[^`]*`")
	link        = regexp.MustCompile(`\]\(([^):]+)\)`) // A colon makes it another site's.
	heading     = regexp.MustCompile(`(?m)^#+ (.*)`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// anchors returns the ids that GitHub gives a page's headings.
func anchors(page string) (ids []string) {
	for _, match := range heading.FindAllStringSubmatch(page, -1) {
		ids = append(ids, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return ids
}

func TestEveryLinkInTheDocsResolves(t *testing.T) {
	pages, _ := filepath.Glob("docs/*.md")
	for _, page := range append(pages, "README.md", "CHANGELOG.md") {
		for _, match := range link.FindAllStringSubmatch(code.ReplaceAllString(read(t, page), ""), -1) {
			file, anchor, _ := strings.Cut(match[1], "#")
			target := page
			if file != "" {
				target = filepath.Join(filepath.Dir(page), file)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s, which is missing", page, match[1])
			} else if anchor != "" && !slices.Contains(anchors(read(t, target)), anchor) {
				t.Errorf("%s links to %s, which has no such heading", page, match[1])
			}
		}
	}
}

// Comments, messages and word lists name pages too.
func TestEveryNamedPageOfTheDocsExists(t *testing.T) {
	mention, found := regexp.MustCompile(`docs/[a-z-]+\.md`), 0
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && slices.Contains([]string{".git", "node_modules", "public", "release", "testdata"}, entry.Name()) && entry.IsDir() {
			return fs.SkipDir
		}
		if err != nil || !slices.Contains([]string{".go", ".templ", ".ts", ".py", ".toml", ".tsv", ".txt", ".yml"}, filepath.Ext(path)) {
			return err
		}
		for _, match := range mention.FindAllStringSubmatch(read(t, path), -1) {
			found++
			if _, err := os.Stat(match[0]); err != nil {
				t.Errorf("%s names %s, which is missing", path, match[0])
			}
		}
		return nil
	})
	if err != nil || found == 0 {
		t.Fatal("no page is named:", err)
	}
}
