package site_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/site"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest/fixture"
)

func TestMarkdownPages(t *testing.T) {
	in := fixture.Edited(t, map[string]string{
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
	s := fixture.Site(t, in)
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

func TestPagesAsOtherToolsWriteThem(t *testing.T) {
	s := fixture.Site(t, fixture.Edited(t, map[string]string{
		"pages/yaml.md":  "---\r\ntitle: 'Işık: gölge'\r\ndescription: A summary\r\ntags: [a, b]\r\n---\r\nBody",
		"pages/toml.md":  "+++\ntitle = 'In the tab'\ndate = 2024-01-01\n+++\n# On the page",
		"pages/empty.md": "---\n---\nBody\n\n---\n",
		"pages/rule.md":  "---\nNo front matter\n\n---\n",
		"pages/draft.md": "---\ndraft: true\n---\n# Unfinished",
		"pages/code.md":  "`{{score}}`\n\n```yaml\nurl: ${{ env.URL }}\n```\n\n    {{{end}}}\n\nSeeds: {{if has `beam`}}some{{end}}",
		"pages/c#.md":    "# C#",
		"pages/100%.md":  "# All\n\n## Part",
		"pages/trip/day.md": "![a](sea.png) ![b](<../my map.svg>) ![c](../../static/logo.png) [d](../c#.md) [e](../c%23.md) " +
			"[f](../100%.md#part) [g](../draft.md)",
		"pages/trip/sea.png":   "sea",
		"pages/trip/notes.txt": "private",
		"pages/my map.svg":     "map",
		"static/logo.png":      "logo",
	}))
	for path, want := range map[string][]string{
		"yaml.html":  {"<title>Işık: gölge · ", ">Işık: gölge</h1>", `content="A summary"`, `"prose"><p>Body</p>`},
		"toml.html":  {"<title>In the tab · ", ">On the page</h1>"},
		"empty.html": {`"prose"><p>Body</p>`},
		"rule.html":  {"<hr>\n<p>No front matter</p>"},
		"code.html":  {"<code>{{score}}</code>", "url: ${{ env.URL }}", "{{{end}}}", "Seeds: some"},
		"trip/day.html": {
			`src="../trip/sea.png"`, `src="../my%20map.svg"`, `src="../logo.png"`,
			`"../c%23.html">d<`, `"../c%23.html">e<`, `"../100%25.html#part">f</a> g`,
		},
		"trip/sea.png": {"sea"},
		paths.About:    {`href="c%23.html"`, `href="100%25.html"`},
	} {
		wantText(t, string(fileOf(t, s, path)), want...)
	}
	if all := s.Paths(); slices.Contains(all, "draft.html") || slices.Contains(all, "trip/notes.txt") || len(s.Warnings()) > 0 {
		t.Errorf("a draft or an unlinked file was published, or there are warnings: %q", s.Warnings())
	}
	checkLinks(t, s)
}

func TestMistakesInTheContentFolderStopTheBuild(t *testing.T) {
	for name, test := range map[string]struct{ file, content, want string }{
		"unknown figure":    {"pages/x.md", "# X\n\n{{figure \"beam.seed\"}}", `pages/x.md:3`},
		"unknown row":       {"pages/x.md", `{{percent "runs[model=nobody].accuracy"}}`, "no row matches model=nobody"},
		"not one value":     {"pages/x.md", `{{figure "beam"}}`, "is not one value"},
		"broken link":       {"pages/x.md", "[a](nowhere.md)", `pages/x.md:1: the link to "nowhere.md" leads nowhere`},
		"not UTF-8":         {"pages/x.md", "# X\ng\xfczel", "pages/x.md:2: this line is not in UTF-8"},
		"page's name":       {"pages/results.md", "# Mine", "two files of the site would be results.html"},
		"case of a page":    {"pages/Results.md", "", "pages/Results.md: Results.html differs only by case from results.html"},
		"case of a folder":  {"static/Terms/a.txt", "", "static/Terms/a.txt: Terms differs only by case from terms"},
		"case of one's own": {"static/ABOUT.html", "", "ABOUT.html differs only by case from about.html, that of "},
		"file for folder":   {"static/data", "", "static/data: two files of the site would be data"},
		"unclosed action":   {"pages/x.md", "\n{{figure\n\n", "pages/x.md:2: this {{ has no }}"},
		"wrong arguments":   {"pages/x.md", "\n{{score \"iyi\"}}", "pages/x.md:2: <score>: wrong number of args"},
		"TOML front matter": {"pages/x.md", "+++\n\ntitle = X\n+++\n", "pages/x.md:3: in the front matter"},
		"papers' encoding":  {"papers.toml", "\n# U\xe7an", "papers.toml:2: this line is not in UTF-8"},
		"file's name":       {"static/data/lexicon.tsv", "", "two files of the site would be data/lexicon.tsv"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := site.New(fixture.Edited(t, map[string]string{test.file: test.content}))
			wantText(t, filepath.ToSlash(fmt.Sprint(err)), test.want)
		})
	}
}
