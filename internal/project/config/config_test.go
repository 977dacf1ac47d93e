package config

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var content = fstest.MapFS{"lists/words.tsv": {}, "lists/reviews.csv": {}, "lists/links.tsv": {}}

const pin = `url = "https://example.org/f", sha256 = "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"`

func parse(t *testing.T, document string) Config {
	t.Helper()
	c, err := Parse("site.toml", []byte(document), content)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestDefaults(t *testing.T) {
	c := parse(t, "[beam]\nbeta = 6\n[[graph]]\nname = 'links'\nfiles = ['lists/links.tsv']")
	if c.Language != "tr" || c.Interface != "en" || c.Engine.Analyser != "turkish" || c.Graphs[0].Format != "table" {
		t.Errorf("got %+v", c)
	}
	if want := (Beam{Graph: "links", Alpha: 4, Beta: 6, Depth: 4}); c.Beam != want {
		t.Errorf("got %+v, want %+v", c.Beam, want)
	}
	if got := parse(t, "language = 'sw'").Engine.Analyser; got != "suffixes" {
		t.Errorf("another language gets the analyser %q", got)
	}
}

var mistakes = []struct{ document, want string }{
	{"title = 'x'\ntitel = 'y'", `site.toml:2: unknown key "titel"; did you mean "title"?`},
	{"\n\n[baem]\nalpha = 3", `site.toml:3: unknown key "baem"; did you mean "beam"?`},
	{"[beam]\r\n# α\r\nalfa = 3", `site.toml:3: unknown key "alfa"; did you mean "alpha"?`},
	{"[beam]\nopen_only = true", `site.toml:2: the key "open_only" belongs at the top`},
	{"[beam]\nalpha = '4'", `site.toml:2: beam.alpha must be a whole number, not text in quotes`},
	{"[beam]\ndepth = 4.5", `site.toml:2: beam.depth must be a whole number, not a decimal number`},
	{"[corpus]\nname = 'x'", `site.toml:1: corpus must be a list`},
	{"title = 'x'\ntitle = 'y'", `site.toml:2: `},
	{"\ntitle = Duygu", `site.toml:2: `},
	{"[beam]\nalpha = 0", `site.toml:2: beam.alpha is 0; it must be from 1 to 32`},
	{"[beam]\n\nbeta = 1000000", `site.toml:3: beam.beta is 1000000; it must be from 1 to 32`},
	{"beam.depth = 13", `site.toml:1: beam.depth is 13; it must be from 1 to 12`},
	{"interface = 'tur'", `site.toml:1: unknown interface "tur"; did you mean "tr"?`},
	{"language = '../tr'", `site.toml:1: language "../tr" is not a BCP 47 tag`},
	{"language = 'TR'", `site.toml:1: unknown language "TR"; did you mean "tr"?`},
	{"base_url = 'you.github.io/duygu'", `site.toml:1: base_url "you.github.io/duygu" must look like`},
	{"repository = 'javascript:alert(1)'", `site.toml:1: repository "javascript:alert(1)" must be a URL`},
	{"[engine]\nrules_off = [\n'rating',\n'negaton',\n]", `site.toml:4: unknown rule "negaton"; did you mean "negation"?`},
	{"beam.graph = 'link'\n[[graph]]\nname = 'links'\nfiles = ['lists/links.tsv']", `site.toml:1: unknown graph "link"; did you mean "links"?`},
	{"[[graph]]\nfiles = ['lists/links.tsv']", `site.toml:1: this graph needs a name`},
	{"[[graph]]\nname = 'a'\n[[graph]]\nname = 'a'", `site.toml:4: another graph is named "a"`},
	{"[[graph]]\nname = 'a'", `site.toml:1: graph needs files`},
	{"[roots]\nfiles = ['lists/word.tsv']", `did you mean "lists/words.tsv"?`},
	{"[roots]\nfiles = ['../secret']", `site.toml:2: path "../secret" must stay inside`},
	{"[roots]\nfiles = ['lists/words.tsv']\nencoding = 'windows1254'", `site.toml:3: unknown encoding "windows1254"; did you mean "windows-1254"?`},
	{
		"[[dictionary]]\nname = 'a'\ninputs = [\n{ files = ['lists/words.tsv'] },\n{ format = 'fredict', files = ['lists/words.tsv'] },\n]",
		`site.toml:5: unknown format "fredict"; did you mean "freedict"?`,
	},
	{"[[dictionary]]\nname = 'a'\n[[dictionary.inputs]]\nformat = 'afinn'\nfiles = ['lists/words.tsv']", `site.toml:5: the afinn format needs 2 files`},
	{"[[corpus]]\nname = 'a'\nfiles = ['lists/reviews.csv']\nlabels = { P = 'postive' }", `site.toml:4: unknown class "postive"; did you mean "positive"?`},
	{"[[source]]\ntitle = 'a'\n[[source]]\ntitle = 'b'\n[[source.files]]\npath = 'f'\n[[source.files]]\npath = 'g'\nsha = ''", `site.toml:9: unknown key "sha"; did you mean "sha256"?`},
	{"[[source]]\ntitle = 'a'\n[[source.files]]\npath = 'f'\nurl = 'https://example.org/f'", `site.toml:3: sha256 must be 64`},
	{"[[source]]\ntitle = 'a'\nfiles = [{ path = '/f', " + pin + " }]", `site.toml:3: path "/f" must stay inside`},
}

func TestAMistakeGetsItsLineAndTheNearestName(t *testing.T) {
	for _, test := range mistakes {
		if _, err := Parse("site.toml", []byte(test.document), content); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s\n got: %v\nwant: %s", test.document, err, test.want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, test := range mistakes {
		f.Add(test.document)
	}
	f.Fuzz(func(t *testing.T, document string) {
		if _, err := Parse("site.toml", []byte(document), content); err != nil && !strings.HasPrefix(err.Error(), "site.toml:") {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}

func TestOpenOnly(t *testing.T) {
	const document = `
frequency.files = ["closed"]
source = [
  { title = "Open", open = true, files = [{ path = "open", ` + pin + ` }] },
  { title = "Closed", files = [{ path = "closed", ` + pin + ` }] },
]
dictionary = [
  { name = "pooled", inputs = [{ files = ["closed"] }, { files = ["open"] }] },
  { name = "closed", inputs = [{ files = ["closed"] }] },
]
graph = [{ name = "closed", files = ["closed"] }, { name = "own", files = ["lists/links.tsv"] }]
corpus = [{ name = "half", files = ["open"], test_files = ["closed"] }]
`
	all := parse(t, document)
	if c, leftOut := all.Permitted(); len(c.InputFiles()) != 3 || leftOut != nil {
		t.Errorf("without open_only: reads %v, leaves out %q", c.InputFiles(), leftOut)
	}

	all.OpenOnly = true
	c, leftOut := all.Permitted()
	if got := namesOf(c.InputFiles(), func(f File) string { return f.Path }); !slices.Equal(got, []string{"open", "lists/links.tsv"}) {
		t.Errorf("reads %q", got)
	}
	if !slices.Equal(leftOut, []string{"Closed"}) || len(c.Downloads()) != 1 || len(c.Dictionaries) != 1 || len(c.Corpora) != 0 || c.Beam.Graph != "" {
		t.Errorf("leaves out %q, and keeps %+v", leftOut, c)
	}
	if len(all.Dictionaries[0].Inputs) != 2 || all.Graphs[0].Name != "closed" {
		t.Errorf("the original changed: %+v", all)
	}
}
