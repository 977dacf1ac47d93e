package site_test

import (
	"bytes"
	"image/png"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
	"golang.org/x/net/html"

	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/site/metrics"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest/fixture"
)

// linksOf lists where the links within the element with an id lead.
func linksOf(page *html.Node, id string) (links []string) {
	for node := range elementOf(page, id).Descendants() {
		if node.Data == "a" {
			links = append(links, attribute(node, "href"))
		}
	}
	return links
}

func TestTheCitationNamesItsAuthorsAndThePapersTheirVenues(t *testing.T) {
	in, s := fixture.Shipped(t), fixture.ShippedSite(t)
	wantText(t, textOf(pageOf(t, s, paths.Downloads), "main"),
		"author = {{The Duygu project}}", "year = {2027}", "version = {",
		"@inproceedings{ucan2016,", "pages = {308--315}", "doi = {10.1109/SITIS.2016.57}",
		"@article{ekinci2019,", "author = {Ekinci, Ekin and Omurca, Sevinç}")
	for _, path := range []string{paths.Sources, paths.Results} {
		page := pageOf(t, s, path)
		wantText(t, textOf(page, "main"), "Ebru Akçapınar Sezer", "(SITIS), 308–315, 2016", "Information Technology 16(5), 2019")
		wantText(t, strings.Join(linksOf(page, "main"), " "), "https://doi.org/10.1109/SITIS.2016.57")
	}

	links := linksOf(pageOf(t, s, paths.Sources), "credits")
	for _, source := range in.Config.Sources {
		if source.Files[0].URL != "" && !slices.Contains(links, source.Link()) {
			t.Errorf("%s links to nothing", source.Title)
		}
	}
	wantText(t, strings.Join(links, " ")+" ", "https://github.com/cjhutto/vaderSentiment ")
}

func TestNoModelIsSaidToDrawOnACorpusThatOnlyTests(t *testing.T) {
	page := pageOf(t, fixture.ShippedSite(t), paths.Sources)
	wantText(t, textOf(page, "credits"), "TRSAv1")
	if models := textOf(page, "models"); !strings.Contains(models, "HUMIR") || strings.Contains(models, "TRSAv1") {
		t.Errorf("the models draw on: %s", models)
	}
}

func TestAPublisherGivesTheCitationWithNoCompile(t *testing.T) {
	s := fixture.Site(t, fixture.Edited(t, map[string]string{
		"site.toml": fixture.ExampleFile(t, "site.toml") + `
[citation]
authors = ["Soyad, Ad", "R&D Group"]
year = 2030
version = "2.1"
doi = "10.5281/zenodo.1"

[[source]]
title = "Notes"
homepage = "https://example.org/notes"
`,
		"papers.toml": "[beam]\ncitation = 'As version 1 wrote it'\n",
	}))
	wantText(t, string(fileOf(t, s, "data/citation.bib")),
		`author = {Soyad, Ad and {R\&D Group}}`, "year = {2030}", "version = {2.1}", "doi = {10.5281/zenodo.1}", "% As version 1 wrote it")
	wantText(t, strings.Join(linksOf(pageOf(t, s, paths.Sources), "credits"), " "), "https://example.org/notes")
}

func TestTheRepositorysCitationFileAgreesWithTheSite(t *testing.T) {
	type work struct {
		Title, DOI, URL string
		Year            int
		Authors         []map[string]string
	}
	var file struct {
		Own        work `yaml:"preferred-citation"`
		References []work
	}
	if err := yaml.Unmarshal(must(os.ReadFile("../../CITATION.cff"))(t), &file); err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, w := range append([]work{file.Own}, file.References...) {
		got = append(got, w.Title, w.DOI, w.URL, strconv.Itoa(w.Year))
		for _, author := range w.Authors {
			got = append(got, strings.TrimSuffix(author["name"]+author["family-names"]+", "+author["given-names"], ", "))
		}
	}
	p := must(project.Open("../../content"))(t)
	want := append([]string{p.Config.Title, p.Config.Citation.DOI, "", strconv.Itoa(p.Config.Citation.Year)}, p.Config.Citation.Authors...)
	for _, paper := range must(metrics.LoadPapers(p.FS, p.Dir))(t).Cited() {
		r := paper.Reference
		want = append(append(want, r.Title, r.DOI, r.URL, strconv.Itoa(r.Year)), r.Authors...)
	}
	if !slices.Equal(got, want) {
		t.Errorf("CITATION.cff has\n%q, and the site\n%q", got, want)
	}
}

func TestTheDownloadsPageShowsWhereTheModuleIs(t *testing.T) {
	in := fixture.Example(t)
	for base, want := range map[string]string{"": "https://THIS-SITE/duygu.js", "https://example.org/mine": "https://example.org/mine/duygu.js"} {
		in.BaseURL = base
		wantText(t, textOf(pageOf(t, fixture.Site(t, in), paths.Downloads), "main"), `import { load } from "`+want+`";`)
	}
}

func TestALinkToAnyPageGetsAPicture(t *testing.T) {
	const address = "https://example.org/duygu/"
	pictureOf := func(files map[string]string, title string) []byte {
		in := fixture.Edited(t, files)
		in.BaseURL, in.Config.Title = address, title
		s := fixture.Site(t, in)
		tag := regexp.MustCompile(`"og:image" content="` + address + `([^"]+)"`).FindSubmatch(fileOf(t, s, paths.Term("iyi")))
		if tag == nil {
			t.Fatal("the page names no picture")
		}
		return fileOf(t, s, string(tag[1]))
	}
	drawn := pictureOf(nil, "Işığın Sözlüğü")
	if size := must(png.Decode(bytes.NewReader(drawn)))(t).Bounds().Size(); size.X != 1200 || size.Y != 630 {
		t.Errorf("the picture is %v", size)
	}
	if bytes.Equal(drawn, pictureOf(nil, strings.Repeat("Çok uzun bir başlık ", 20))) {
		t.Error("the picture does not show the title")
	}
	if own := pictureOf(map[string]string{"static/preview.png": "mine"}, "Duygu"); string(own) != "mine" {
		t.Error("the publisher's own picture is not used")
	}
}
