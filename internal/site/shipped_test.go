package site_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"path"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/duygu-lexicon/duygu/internal/site"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest/fixture"
)

func TestTheShippedSiteAddsUpAndKeepsToItsBudgets(t *testing.T) {
	s := fixture.ShippedSite(t)
	for _, warning := range s.Warnings() {
		t.Error(warning)
	}
	var total int
	var largest []byte
	checkAgreement(t, fixture.Shipped(t), s, func(file string, content []byte, _ *html.Node) {
		total += len(content)
		if strings.HasPrefix(file, "terms/") && len(content) > len(largest) {
			largest = content
		}
	})
	if files := len(s.Paths()); files >= 40_000 || total >= 300e6 {
		t.Errorf("the site has %d files and %d bytes", files, total)
	}

	weight := gzippedSize(t, largest)
	for node := range pageOf(t, s, paths.Term("iyi")).Descendants() {
		if link := attribute(node, "href") + attribute(node, "src"); link != "" && (node.Data == "link" || node.Data == "script") {
			weight += gzippedSize(t, fileOf(t, s, path.Join("terms", link)))
		}
	}
	if weight >= 30_000 {
		t.Errorf("the largest term page weighs %d bytes gzipped, with its styles and scripts", weight)
	}
	t.Logf("%d files, %d bytes; the largest term page loads %d bytes gzipped", len(s.Paths()), total, weight)
}

func gzippedSize(t *testing.T, content []byte) int {
	t.Helper()
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := w.Write(content)
	if err := errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
	return packed.Len()
}

// BenchmarkNew is the wait after an edit under `sitegen serve`.
func BenchmarkNew(b *testing.B) {
	in := fixture.Shipped(b)
	for b.Loop() {
		fixture.Site(b, in)
	}
}

func BenchmarkBuild(b *testing.B) {
	in := fixture.Shipped(b)
	b.ReportAllocs()
	for b.Loop() {
		must(site.Build(b.Context(), b.TempDir(), in))(b)
	}
}

func TestAWordThatLooksUnaccentedSaysWhyItHasNoScore(t *testing.T) {
	s := fixture.ShippedSite(t)
	wantText(t, textIn(withClass(pageOf(t, s, paths.Term("kir")), "notice")), "typed without its accents", "it scores −0.")
}
