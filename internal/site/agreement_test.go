package site_test

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest/fixture"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

func TestEveryPageAddsUpAndAgrees(t *testing.T) {
	for name, in := range map[string]site.Input{
		"with overrides": fixture.Edited(t, map[string]string{
			"tr/overrides.tsv": "term\tscore\ngüzel\t-0.125\niyi\t0\nyepyeni söz\t0.995\nbeğenmek\t0.8\nazıcık\t0.004\n",
		}),
		"a release of format 1": fixture.Released(t, "cmd/sitegen/testdata/version1/content"),
	} {
		t.Run(name, func(t *testing.T) { checkAgreement(t, in, fixture.Site(t, in)) })
	}
}

// checkAgreement reads what a visitor gets, and none of the values that it was made from. It checks the links too.
func checkAgreement(t *testing.T, in site.Input, s *site.Site, inspectors ...inspector) {
	words := must(view.NewWords("en"))(t)
	general := in.Models[slices.IndexFunc(in.Models, func(m engine.Lexicon) bool { return m.Name == release.General })]
	language := must(engine.NewLanguage(in.Grammar))(t)
	classifier, playground := engine.NewModel(language.Without(engine.Connotation), general), engine.NewModel(language, general)
	written := func(score *float64) string {
		if score == nil {
			return ""
		}
		return words.Score(engine.WeightOf(*score))
	}

	var table struct {
		Terms   []string
		Figures map[string][]*float64
	}
	var search struct {
		Terms  []string
		Scores []*float64
	}
	readAsset(t, s, "lexicon-", &table)
	readAsset(t, s, "search-all-", &search)
	if len(table.Terms) == 0 || !slices.Equal(table.Terms, search.Terms) {
		t.Fatalf("the table has %d terms, and search %d", len(table.Terms), len(search.Terms))
	}
	downloaded := map[string]string{}
	for _, row := range rowsOf(t, s, paths.LexiconTSV)[1:] {
		downloaded[row[0]] = written(new(numberIn(t, row[1])))
	}

	unseen := map[string]int{} // from a term's page to its row in the table
	for i, term := range table.Terms {
		unseen[paths.Term(term)] = i
	}
	faults := 0
	checkLinks(t, s, append(inspectors, func(path string, _ []byte, page *html.Node) {
		i, isTerm := unseen[path]
		if !isTerm {
			return
		}
		delete(unseen, path)
		term := table.Terms[i]
		fault := func(format string, values ...any) {
			t.Errorf("%s: "+format, append([]any{term}, values...)...)
			if faults++; faults == 20 {
				t.FailNow()
			}
		}
		headline := strings.Join(textsOf(withClass(page, "gauge"), "b"), "")
		if withClass(page, "paper") != nil {
			if !slices.ContainsFunc(slices.Collect(maps.Values(table.Figures)), func(column []*float64) bool { return written(column[i]) == headline }) {
				fault("the page leads with a paper's %s, which the table lacks", headline)
			}
			headline = ""
		}
		verdict := classifier.Classify(term).Total
		if inTable, inSearch := written(table.Figures[release.General][i]), written(search.Scores[i]); inTable != headline || inSearch != headline {
			fault("the page has %q, the table %q and search %q", headline, inTable, inSearch)
		}
		if headline != "" && headline != words.Score(verdict) {
			fault("the page has %s, and the classifier %s", headline, verdict)
		}
		if problem := checkTry(t, page, playground); problem != "" {
			fault("%s: %v", problem, tryOf(t, page))
		}
		if headline == "" || headline == "0" {
			notice := withClass(page, "notice")
			counted := textsOf(notice, "small")
			if notice == nil || downloaded[term] != "" {
				fault("it has no score, but no reason either, or the download has %q", downloaded[term])
			} else if sum := sumOf(t, counted); math.Abs(sum-verdict.Float()) > 0.00501*float64(len(counted)) {
				fault("its page says that it counts as %v, and the classifier %s", counted, verdict)
			}
			return
		}
		if downloaded[term] != headline {
			fault("the page has %s, and the download %q", headline, downloaded[term])
		}
		if problem := checkSum(t, withClass(page, "evidence"), numberIn(t, headline)); problem != "" {
			fault("%s: %v", problem, textsOf(withClass(page, "evidence"), "td"))
		}
	})...)
	if len(unseen) > 0 {
		t.Errorf("%d terms of the table have no page", len(unseen))
	}
	for _, row := range rowsOf(t, s, "data/forms.tsv")[1:] {
		if got := classifier.Classify(row[0]).Total.String(); downloaded[row[1]] == "" || row[2] != got {
			t.Fatalf("forms.tsv has %v; the classifier gives %s, and lexicon.tsv has %q for the lemma", row, got, downloaded[row[1]])
		}
	}
}

// checkSum does a reader's arithmetic on a table of evidence, and says what is wrong with it.
func checkSum(t *testing.T, evidence *html.Node, score float64) string {
	const exact, rounded = 1e-9, 0.02
	var shares, sum, mean float64
	cells := textsOf(evidence, "td")
	if len(cells) == 0 {
		return "no evidence"
	}
	for row := range slices.Chunk(cells[:len(cells)-1], 3) {
		says, share, adds := numberIn(t, row[0]), numberIn(t, row[1])/100, numberIn(t, row[2])
		if math.Abs(says*share-adds) > rounded {
			return "a row does not add its score times its share"
		}
		shares, sum, mean = shares+share, sum+adds, mean+says*share
	}
	switch {
	case math.Abs(shares-1) > exact:
		return "the shares are not 100%"
	case math.Abs(sum-score) > exact || numberIn(t, cells[len(cells)-1]) != score:
		return "the rows do not add up to the score"
	case math.Abs(mean-score) > rounded:
		return "the weighted mean is not the score"
	}
	return ""
}

// checkTry follows "Try it in a sentence", and says what is wrong if it neither gives the page's sign nor says why not.
func checkTry(t *testing.T, page *html.Node, classifier *engine.Model) string {
	try, headline := tryOf(t, page), textsOf(withClass(page, "gauge"), "b")
	var sign int
	if len(headline) > 0 {
		sign = cmp.Compare(numberIn(t, headline[0]), 0)
	}
	if try == nil {
		if sign != 0 && withClass(page, "paper") == nil {
			return "a scored term offers no try"
		}
		return ""
	}
	verdict, note := classifier.Classify(try.Get("text")), withClass(page, "try-note")
	agrees := verdict.Label.Sign() != 0 && (sign == 0 || verdict.Label.Sign() == sign)
	switch {
	case try.Get("model") != release.General || verdict.Total == 0:
		return "nothing would count in its try"
	case agrees != (note == nil):
		return fmt.Sprintf("its try is %s, and the page has a note: %t", verdict.Label, note != nil)
	case !agrees && withClass(page, "paper") == nil && (verdict.Label.Sign() != 0 || verdict.Total.Abs() >= engine.One/2):
		return fmt.Sprintf("it is said to count for little, and its try is %s at %s", verdict.Label, verdict.Total)
	}
	return ""
}

// tryOf returns what a page's link hands to the playground, or nil.
func tryOf(t *testing.T, page *html.Node) url.Values {
	for node := range page.Descendants() {
		if _, values, found := strings.Cut(attribute(node, "href"), paths.Playground+"#"); found {
			return must(url.ParseQuery(values))(t)
		}
	}
	return nil
}

func numberIn(t *testing.T, text string) float64 {
	return must(strconv.ParseFloat(strings.TrimSuffix(strings.Replace(text, "−", "-", 1), "%"), 64))(t)
}

func sumOf(t *testing.T, texts []string) (sum float64) {
	for _, text := range texts {
		sum += numberIn(t, text)
	}
	return sum
}

func readAsset(t *testing.T, s *site.Site, prefix string, into any) {
	t.Helper()
	all := s.Paths()
	at := slices.IndexFunc(all, func(path string) bool {
		return strings.HasPrefix(path, "assets/"+prefix) && strings.HasSuffix(path, ".json")
	})
	if err := json.Unmarshal(fileOf(t, s, all[at]), into); err != nil {
		t.Fatal(err)
	}
}

func rowsOf(t *testing.T, s *site.Site, path string) [][]string {
	t.Helper()
	reader := csv.NewReader(bytes.NewReader(fileOf(t, s, path)))
	reader.Comma = '\t'
	return must(reader.ReadAll())(t)
}

// withClass returns the first element with a class, or nil.
func withClass(page *html.Node, class string) *html.Node {
	for node := range page.Descendants() {
		if classes := attribute(node, "class"); strings.Contains(classes, class) && slices.Contains(strings.Fields(classes), class) {
			return node
		}
	}
	return nil
}

// textsOf lists the first text of each element with a tag under root, which may be nil.
func textsOf(root *html.Node, tag string) (texts []string) {
	if root == nil {
		return nil
	}
	for node := range root.Descendants() {
		if node.Type == html.ElementNode && node.Data == tag && node.FirstChild != nil {
			texts = append(texts, node.FirstChild.Data)
		}
	}
	return texts
}
