package site_test

import (
	"bytes"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/duygu-lexicon/duygu/internal/site"
)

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
