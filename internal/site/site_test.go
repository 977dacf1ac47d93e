package site_test

import (
	"bytes"
	"io/fs"
	"net/url"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/duygu-lexicon/duygu/internal/site"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest/fixture"
)

// An inspector looks at a file of a site. Page is nil unless it is HTML.
type inspector func(path string, content []byte, page *html.Node)

// checkLinks follows every link, script, style sheet and anchor of every page, as a browser would under fixture.Base.
// It shows each file to the inspectors, so that a large site is rendered and parsed once.
func checkLinks(t *testing.T, s *site.Site, inspectors ...inspector) {
	t.Helper()
	exists := map[string]bool{}
	wanted := map[string]string{} // to a page that links there
	for _, path := range s.Paths() {
		exists[fixture.Base+path] = true
		content := fileOf(t, s, path)
		var page *html.Node
		if strings.HasSuffix(path, ".html") {
			page = must(html.Parse(bytes.NewReader(content)))(t)
		}
		for _, inspect := range inspectors {
			inspect(path, content, page)
		}
		if page == nil {
			continue
		}
		here := &url.URL{Path: fixture.Base + path}
		for node := range page.Descendants() {
			if id := attribute(node, "id"); id != "" {
				if exists[here.Path+"#"+id] {
					t.Errorf("%s has the id %s twice", path, id)
				}
				exists[here.Path+"#"+id] = true
			}
			link := attribute(node, "href") + attribute(node, "src")
			if link == "" {
				continue
			}
			if target := must(here.Parse(link))(t); target.Host == "" {
				wanted[target.Path] = path
				if target.Fragment != "" && !strings.Contains(target.Fragment, "=") {
					wanted[target.Path+"#"+target.Fragment] = path
				}
			}
		}
	}
	for target, from := range wanted {
		if !exists[target] {
			t.Errorf("%s links to %s, which is not there", from, target)
		}
	}
	for _, path := range s.Paths() {
		if strings.HasSuffix(path, ".html") && path != paths.NotFound && wanted[fixture.Base+path] == "" {
			t.Errorf("nothing links to %s", path)
		}
	}
}

func TestBuildsGiveTheSameBytesOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	dir := t.TempDir()
	summary := must(site.Build(t.Context(), dir, fixture.Recompiled(t, nil, nil)))(t)

	runtime.GOMAXPROCS(4)
	again := fixture.Site(t, fixture.Recompiled(t, nil, nil))
	if summary.Files != len(again.Paths()) {
		t.Errorf("wrote %d files, then listed %d", summary.Files, len(again.Paths()))
	}
	for _, path := range again.Paths() {
		if !bytes.Equal(must(fs.ReadFile(os.DirFS(dir), path))(t), fileOf(t, again, path)) {
			t.Errorf("%s differs", path)
		}
	}
}

// Pages share the HTML of their header and footer, which the first page to be rendered makes afresh.
func TestAPageIsTheSameWhetherItIsRenderedFirstOrLast(t *testing.T) {
	in := fixture.Edited(t, map[string]string{"pages/notes/a.md": "# A"})
	all := fixture.Site(t, in)
	checkLinks(t, all)
	for _, path := range []string{
		paths.Home, paths.NotFound, paths.Lexicon, paths.Playground, paths.Results, paths.Trees, paths.Sources,
		paths.Term("iyi"), paths.Tree("iyi"), "notes/a.html",
	} {
		if !bytes.Equal(fileOf(t, fixture.Site(t, in), path), fileOf(t, all, path)) {
			t.Errorf("%s depends on the pages before it", path)
		}
	}
}

func TestAnAbsoluteBaseURLGivesCanonicalLinksAndASitemap(t *testing.T) {
	in := fixture.Example(t)
	if slices.Contains(fixture.Site(t, in).Paths(), paths.Sitemap) {
		t.Error("there is a sitemap without an absolute URL")
	}
	in.BaseURL = "https://example.org/duygu"
	s := fixture.Site(t, in)
	wantText(t, string(fileOf(t, s, "terms/iyi.html")), `<link rel="canonical" href="https://example.org/duygu/terms/iyi.html">`)
	wantText(t, string(fileOf(t, s, paths.NotFound)), `href="/duygu/lexicon.html"`)
	sitemap := string(fileOf(t, s, paths.Sitemap))
	wantText(t, sitemap, "<loc>https://example.org/duygu/</loc>", "<loc>https://example.org/duygu/terms/iyi.html</loc>")
	if strings.Contains(sitemap, "404.html") {
		t.Error("the sitemap lists the 404 page")
	}
}

func TestTheInterfaceSpeaksTurkish(t *testing.T) {
	in := fixture.Example(t)
	in.Config.Interface = "tr"
	s := fixture.Site(t, in)
	checkLinks(t, s)
	wantText(t, string(fileOf(t, s, "terms/iyi.html")), `<html lang="tr"`, "Nereden biliyoruz", "+0,")
	wantText(t, textOf(pageOf(t, s, paths.Results), "leaderboard"), "Sıralama", "test yarısı", " %")
}

func TestAProjectWithOnlySomeStagesLeavesTheRestOut(t *testing.T) {
	const start = "title = \"Az\"\ndescription = \"Few stages.\"\nlanguage = \"tr\"\n[engine]\nanalyser = \"turkish\"\n[roots]\nfiles = [\"data/roots.tsv\"]\n"
	for name, test := range map[string]struct{ settings, has, lacks string }{
		"translation alone": {
			"[wordnet]\nfiles = [\"data/wordnet.tsv\"]\n[[dictionary]]\nname = \"Pocket\"\ninputs = [{ files = [\"data/pocket-dictionary.tsv\"] }]\n",
			"table-1", "beam",
		},
		"beam search alone": {
			"[beam]\ngraph = \"T\"\nalpha = 2\nbeta = 2\ndepth = 3\n[[graph]]\nname = \"T\"\nfiles = [\"data/thesaurus.tsv\"]\n",
			"growth", "translation",
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := fixture.Site(t, fixture.Recompiled(t, map[string]string{"site.toml": start + test.settings, "pages/about.md": "# About"}, nil))
			checkLinks(t, s)
			results := pageOf(t, s, paths.Results)
			if textOf(results, test.has) == "" || textOf(results, test.lacks) != "" || textOf(results, "reviews") != "" {
				t.Errorf("want %s, and neither %s nor reviews, in: %s", test.has, test.lacks, textOf(results, "main"))
			}
		})
	}
}

func TestTheSourcesPageSaysWhatWasLeftOut(t *testing.T) {
	in := fixture.Example(t)
	in.LeftOut, in.Extras = []string{"Closed Corpus"}, nil
	wantText(t, textOf(pageOf(t, fixture.Site(t, in), paths.Sources), "main"), "It leaves out: Closed Corpus.", "built from the stored release")
}
