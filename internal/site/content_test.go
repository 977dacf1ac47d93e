package site_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/site"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
)

func TestMarkdownPages(t *testing.T) {
	in := editedInput(t, nil, map[string]string{
		"pages/notes/first.md": "\ufeff# Işık & gölge\r\n\r\n" + `Seeds: {{figure "beam.seeds"}}. Paper: {{percent "papers.beam.seeds"}}.

## Çağrışım ölçüsü
## Çağrışım ölçüsü

[a](../about.md) [b](/results.html#table-1) [c](term:güzel) [d](term:yoktur) [e](/absent.md) ![f](/img/a%20b.png)
[g](javascript:alert(1)) <script>alert(1)</script>
`,
		"pages/absent.md":    `{{needs "morphology"}}# Morphology`,
		"pages/index.md":     "## Welcome",
		"static/img/a b.png": "picture",
		"static/CNAME":       "example.org\n",
	})
	s := newSite(t, in)
	page := string(fileOf(t, s, "notes/first.html"))
	wantText(t, page,
		"<title>Işık &amp; gölge · ", `id="çağrışım-ölçüsü"`, `id="çağrışım-ölçüsü-1"`,
		fmt.Sprintf("Seeds: %d. Paper: –.", len(in.Release.Trees)),
		`href="../about.html"`, `href="../results.html#table-1"`, `href="../`+paths.Term("güzel")+`" lang="tr">c</a> d e `,
		`src="../img/a%20b.png"`)
	if strings.Contains(page, "javascript:") || strings.Contains(page, "<script>") {
		t.Errorf("the page holds a script: %s", page)
	}
	if slices.Contains(s.Paths(), "absent.html") {
		t.Error("a page about an absent stage was built")
	}
	wantText(t, textOf(pageOf(t, s, paths.Home), "main"), "Welcome", "Işık & gölge")
	wantText(t, string(fileOf(t, s, "CNAME")), "example.org\n")
	checkLinks(t, s)
}

func TestMistakesInTheContentFolderStopTheBuild(t *testing.T) {
	for name, test := range map[string]struct{ file, content, want string }{
		"unknown figure": {"pages/x.md", "# X\n\n{{figure \"beam.seed\"}}", `pages/x.md:3`},
		"unknown row":    {"pages/x.md", `{{percent "runs[model=nobody].accuracy"}}`, "no row matches model=nobody"},
		"not one value":  {"pages/x.md", `{{figure "beam"}}`, "is not one value"},
		"broken link":    {"pages/x.md", "[a](nowhere.md)", `pages/x.md: the link to "nowhere.md" leads nowhere`},
		"not UTF-8":      {"pages/x.md", "g\xfczel", "pages/x.md"},
		"page's name":    {"pages/results.md", "# Mine", "two files of the site would be results.html"},
		"file's name":    {"static/data/lexicon.tsv", "", "two files of the site would be data/lexicon.tsv"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := site.New(editedInput(t, nil, map[string]string{test.file: test.content}))
			wantText(t, fmt.Sprint(err), test.want)
		})
	}
}
