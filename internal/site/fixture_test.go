package site_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/net/html"

	"github.com/duygu-lexicon/duygu/internal/browser/wasmbuild"
	"github.com/duygu-lexicon/duygu/internal/lexicon/pipeline"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/site"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest"
)

const (
	exampleProject  = "../../content/examples/local"
	version1Project = "../../cmd/sitegen/testdata/version1/content"
)

var wasmModule = sync.OnceValues(func() (wasmbuild.Module, error) { return wasmbuild.Build(context.Background()) })

// must stops the test on an error: must(f())(t) is f's value.
func must[T any](value T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return value
	}
}

// exampleInput runs the real pipeline on the small example project.
func exampleInput(tb testing.TB) site.Input {
	tb.Helper()
	return editedInput(tb, nil, nil)
}

// editedInput writes some files into a copy of the example project before the pipeline runs, and some after.
func editedInput(tb testing.TB, before, after map[string]string) site.Input {
	tb.Helper()
	dir := tb.TempDir()
	if err := os.CopyFS(dir, os.DirFS(exampleProject)); err != nil {
		tb.Fatal(err)
	}
	result := must(pipeline.Compile(tb.Context(), edit(tb, dir, before), tb.TempDir(), func(string, time.Duration) {}))(tb)
	return inputOf(tb, edit(tb, dir, after), result)
}

// shippedInput is the default project with its committed release.
func shippedInput(tb testing.TB) site.Input {
	tb.Helper()
	p := must(project.Open("../../content"))(tb)
	return inputOf(tb, p, pipeline.Result{Release: must(p.Release())(tb)})
}

func inputOf(tb testing.TB, p *project.Project, result pipeline.Result) site.Input {
	tb.Helper()
	in := must(site.InputOf(p, result.Release, result.Extras))(tb)
	in.Wasm, in.BaseURL, in.Version = must(wasmModule())(tb), sitetest.Base, "test"
	return in
}

func edit(tb testing.TB, dir string, files map[string]string) *project.Project {
	tb.Helper()
	for name, content := range files {
		file := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, []byte(content), 0o644)); err != nil {
			tb.Fatal(err)
		}
	}
	return must(project.Open(dir))(tb)
}

func exampleFile(tb testing.TB, name string) string {
	tb.Helper()
	return string(must(os.ReadFile(filepath.Join(exampleProject, name)))(tb))
}

func newSite(tb testing.TB, in site.Input) *site.Site {
	tb.Helper()
	return must(site.New(in))(tb)
}

func browse(tb testing.TB, in site.Input) *sitetest.Browser {
	tb.Helper()
	return sitetest.Open(tb, sitetest.Serve(newSite(tb, in).Render))
}

func fileOf(tb testing.TB, s *site.Site, path string) []byte {
	tb.Helper()
	content, ok, err := s.Render(path)
	if !ok || err != nil {
		tb.Fatalf("rendering %s: found %t, error %v", path, ok, err)
	}
	return content
}

func pageOf(tb testing.TB, s *site.Site, path string) *html.Node {
	tb.Helper()
	return must(html.Parse(bytes.NewReader(fileOf(tb, s, path))))(tb)
}

func attribute(node *html.Node, name string) string {
	for _, a := range node.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

// elementOf finds the element with an id. It returns an empty one where there is none.
func elementOf(page *html.Node, id string) *html.Node {
	for node := range page.Descendants() {
		if attribute(node, "id") == id {
			return node
		}
	}
	return &html.Node{}
}

// textOf is the text of the element with an id.
func textOf(page *html.Node, id string) string { return textIn(elementOf(page, id)) }

// textIn has one space between the parts of an element's text.
func textIn(element *html.Node) string {
	var words []string
	for part := range element.Descendants() {
		if part.Type == html.TextNode {
			words = append(words, strings.Fields(part.Data)...)
		}
	}
	return strings.Join(words, " ")
}

func wantText(tb testing.TB, text string, parts ...string) {
	tb.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			tb.Errorf("missing %q in: %s", part, text)
		}
	}
}
