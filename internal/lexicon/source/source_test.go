package source

import (
	"archive/zip"
	"bytes"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

// roles pairs the formats that the configuration accepts with the readers, and calls those.
var roles = map[string]struct {
	formats []config.Format
	parsers int
	read    func(Reader, config.Input) error
}{
	"wordnet":    {config.WordNetFormats, len(wordNetFormats), onlyError(Reader.WordNet)},
	"roots":      {config.RootsFormats, len(rootFormats), onlyError(Reader.Roots)},
	"frequency":  {config.FrequencyFormats, len(frequencyFormats), onlyError(Reader.Frequency)},
	"list":       {config.WordListFormats, len(wordListFormats), onlyError(Reader.WordList)},
	"graph":      {config.GraphFormats, len(graphFormats), onlyError(Reader.Graph)},
	"thesaurus":  {config.ThesaurusFormats, len(thesaurusFormats), onlyError(Reader.Thesaurus)},
	"treebank":   {config.TreebankFormats, len(treebankFormats), onlyError(Reader.Treebank)},
	"corpus":     {config.CorpusFormats, len(corpusFormats), onlyError(readExamples)},
	"dictionary": {config.DictionaryFormats, len(dictionaryFormats), func(r Reader, in config.Input) error { _, _, err := readDictionary(r, in); return err }},
}

func onlyError[T any](read func(Reader, config.Input) (T, error)) func(Reader, config.Input) error {
	return func(r Reader, in config.Input) error { _, err := read(r, in); return err }
}

func readExamples(r Reader, in config.Input) ([]table.Example, error) {
	return r.Examples(config.Corpus{Input: in}, in.Files[0])
}

func TestEveryFormatHasAReaderThatRefusesAnEmptyFile(t *testing.T) {
	for name, role := range roles {
		if role.parsers != len(role.formats) {
			t.Errorf("%s: %d readers for %d formats", name, role.parsers, len(role.formats))
		}
		for _, f := range role.formats {
			err := role.read(input(f.Name, make([]string, max(len(f.Files), 1))...))
			if err == nil || !strings.HasPrefix(err.Error(), "file1") || strings.Contains(err.Error(), "no reader") {
				t.Errorf("%s, %s: %v", name, f.Name, err)
			}
		}
	}
}

func TestFaultsNameTheFileAndLine(t *testing.T) {
	for _, c := range []struct{ role, format, content, want string }{
		{"wordnet", config.SentiWordNet, "# head\nx\t1\t0\t0\tgood#1\t", "file1: line 2: expected a, n, r or v"},
		{"wordnet", config.SentiWordNet, "a\t1\t2\t0\tgood#1\t", `line 1: "2" is not a score from 0 to 1`},
		{"wordnet", config.SentiWordNet, "a\t1\t1\t0\tgood#0\t", `line 1: "good#0" is not a term with its sense number`},
		{"dictionary", config.Table, "good\tiyi\nbad\t\n", "line 2: expected an English word and its translation"},
		{"dictionary", config.Table, "bad\tk\xf6t\xfc\n", "windows-1254"},
		{"dictionary", config.MUSE, "k\xf6t\xfc @ bad\n", "windows-1254"},
		{"list", config.Table, "term\tscore\niyi\tçok\n", `line 2: "çok" is not a number`},
		{"list", config.SenticNetRDF, zipped(t, "readme.txt", "Hello"), "file1: it holds no *.xml"},
		{"graph", config.Table, "iyi\tsame\thoş\n", `line 1: the relation must be synonym or antonym, not "same"`},
		{"roots", config.Table, "iyi\tsıfat\n", "line 1: the part must be noun"},
		{"frequency", config.Table, "bir\t1.234\n", "line 1: expected a word and its count in plain digits"},
		{"corpus", config.LabelText, "1\tİyi\n5\tHarika\n", "line 2: expected 1 or 0"},
		{"treebank", config.CoNLLU, "1\tİyi\tiyi\n", "line 1: expected 10 columns, not 3"},
	} {
		if err := roles[c.role].read(input(c.format, c.content)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s %q: got %v, want %s", c.role, c.content, err, c.want)
		}
	}
	if _, _, err := readDictionary(input(config.AFINN, "good\t2\nbad\t-2\n", "iyi\t2\n")); err == nil || !strings.Contains(err.Error(), "line by line") {
		t.Errorf("files of unequal length: %v", err)
	}
}

func TestArchivesAreBounded(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "huge.xml", UncompressedSize64: maxUnpacked + 1})
	must(t, errors.Join(err, archive.Close()))
	if err := roles["list"].read(input(config.SenticNetRDF, packed.String())); !errors.Is(err, errTooLarge) {
		t.Errorf("zip: %v", err)
	}

	// Gzip states no size, so the limit must bite while it is read.
	if _, err := readAll(&bounded{from: strings.NewReader("ab"), read: maxUnpacked - 1}); !errors.Is(err, errTooLarge) {
		t.Errorf("gzip: %v", err)
	}
}

const sentiWordNet = "# POS\tID\n" +
	"a\t00000002\t0,125\t0.5\tsharp#2 Razor_sharp#1\tcutting; \"a sharp tongue\"\r\n" +
	"a\t00000001\t0.25\t0\tsharp#1\tquick of mind\n" +
	"\t\t\t\t#\t\n"

func TestWordNet(t *testing.T) {
	got, err := Reader.WordNet(input(config.SentiWordNet, sentiWordNet))
	must(t, err)
	want := lexical.Synset{
		ID: "00000002-a", Part: lexical.Adjective, Positive: 0.125, Negative: 0.5,
		Terms: []lexical.Member{{Term: "sharp", Number: 2}, {Term: "razor sharp", Number: 1}}, Gloss: `cutting; "a sharp tongue"`,
	}
	if senses := got.Senses["sharp"]; len(got.Synsets) != 2 || len(senses) != 2 || !reflect.DeepEqual(*senses[1].Synset, want) {
		t.Errorf("got %+v", got.Synsets)
	}
}

func TestWordLists(t *testing.T) {
	type scores = map[string]float64
	for _, c := range []struct {
		format string
		files  []string
		want   scores
	}{
		{config.Table, []string{"IŞIL;0,5\nkötü;-0,25\n"}, scores{"ışıl": 0.5, "kötü": -0.25}},
		{config.Table, []string{"term,score\niyi,2\nberbat,-4\n"}, scores{"iyi": 0.5, "berbat": -1}},
		{config.AFINN, []string{"iyi\t2\nİyi\t3\n"}, scores{"iyi": 0.5}},
		{config.VADER, []string{"#-(\t-2\t0.5\t[-2, -2]\r\n"}, scores{"#-(": -0.5}},
		{config.SenticNet, []string{"bad_luck\tnegative\t-0.5\nfun\tpositive\t\t0.25\n"}, scores{"bad luck": -0.5, "fun": 0.25}},
		{
			config.SenticNetRDF,
			[]string{zipped(t, "__MACOSX/._s.xml", "", "s.xml", "\t<text a=\"b\">fun</text>\n\t<aptitude>1</aptitude>\n\t<polarity c=\"d\">0.5</polarity>\n")},
			scores{"fun": 0.5},
		},
		{
			config.OpinionLexicon,
			[]string{zipped(t, "l/negative-words.txt", "; head\r\n\r\npass\xe9\r\n", "l/positive-words.txt", "fun\n")},
			scores{"passé": -1, "fun": 1},
		},
		{config.HisNet, []string{"\"iyi\"\n\"müthiş\"\n\"müthiş\"\n", "\"müthiş\"\n"}, scores{"iyi": 1, "müthiş": 0}},
		{config.SWNetTR, []string{"\ufeffSayın okur;\n\nWORD;TONE;POLARITY\nâlâ;0,5;1\n"}, scores{"ala": 0.5}},
	} {
		if got, err := Reader.WordList(input(c.format, c.files...)); err != nil || !maps.Equal(got.Scores, c.want) {
			t.Errorf("%s: got %v, %v; want %v", c.format, got.Scores, err, c.want)
		}
	}
	if got, err := Reader.EnglishList(input(config.Table, "Ill\t-1\n")); err != nil || got.Scores["ill"] != -1 {
		t.Errorf("English has no dotless i, but got %v, %v", got.Scores, err)
	}
}

func TestGraphs(t *testing.T) {
	for _, c := range []struct{ format, content, want string }{
		{config.Table, "word,relation,related\nİyi,Synonym,hoş\niyi,antonym,kötü\n", "iyi=hoş iyi≠kötü"},
		{
			config.Kemik, "İyi\tSYNONYMY\thoş\t2\r\niyi\tSYNONYMY\tHoş\t1\r\niyi\tSYNONYMY\tİyi\t1\r\ngül\tHYPERNYMY\tçiçek\t1\r\niyi\tANTONYM\tkötü\t1\r\n",
			"iyi=hoş iyi≠kötü",
		},
		{config.OpenThesaurus, "# head\niyi;(çok) hoş (ugs.);güzel...\n", "iyi=hoş hoş=iyi"},
		{config.BalkaNet, balkaNet, "iyi=ala ala=iyi iyi≠kötü ala≠kötü kötü≠iyi kötü≠ala"},
	} {
		graph, err := Reader.Graph(input(c.format, c.content))
		var edges []string
		for _, edge := range graph.Edges {
			edges = append(edges, edge.From+map[bool]string{false: "=", true: "≠"}[edge.Antonym]+edge.To)
		}
		if got := strings.Join(edges, " "); err != nil || got != c.want {
			t.Errorf("%s: got %q, %v; want %q", c.format, got, err, c.want)
		}
	}
}

func TestVocabulary(t *testing.T) {
	roots, err := Reader.Roots(input(config.Table, "word\tpart\nIşık\nsevmek\tVerb\n"))
	if want := []morph.Stem{{Lemma: "ışık"}, {Lemma: "sevmek", Class: morph.Verb}}; err != nil || !slices.Equal(roots, want) {
		t.Errorf("roots: got %v, %v", roots, err)
	}
	for name, content := range map[string]string{config.WordCount: "hala 3\nhâlâ 2\n", config.Table: "word;count\nHala;5\n"} {
		if counts, err := Reader.Frequency(input(name, content)); err != nil || !maps.Equal(counts, map[string]int{"hala": 5}) {
			t.Errorf("%s: got %v, %v", name, counts, err)
		}
	}
}

func TestExamples(t *testing.T) {
	want := []table.Example{{Line: 2, Text: `"Ege'de" iyi`, Class: eval.Positive}, {Line: 3, Text: "Kötü", Class: eval.Negative}}
	for name, content := range map[string]string{
		config.Table:     "text,label\n&quot;Ege&#39;de&quot; iyi,Positive\nKötü,Negative\n",
		config.LabelText: "\n1\t\"Ege&#39;de\" iyi\n0\tKötü\n",
	} {
		if got, err := readExamples(input(name, content)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

const coNLLU = `# text = Işık gelmemişti.
1	Işık	Işık	NOUN	_	_	2	nsubj	_	_
2-3	gelmemişti	_	_	_	_	_	_	_	_
2	gelmemiş	gel	VERB	_	Aspect=Perf|Polarity=Neg	0	root	_	_
3	ti	y	AUX	_	Tense=Past	2	cop	_	_
3.1	o	o	PRON	_	_	_	_	_	_
4	.	.	PUNCT	_	_	2	punct	_	_

1	Geldi	gel	VERB	_	Polarity=Pos	0	root	_	_
`

func TestTreebank(t *testing.T) {
	got, err := Reader.Treebank(input(config.CoNLLU, coNLLU))
	want := []lexical.Sentence{
		{Text: "Işık gelmemişti.", Words: []lexical.Word{
			{Form: "Işık", Lemma: "ışık", UPOS: "NOUN"},
			{Form: "gelmemişti", Lemma: "gel", UPOS: "VERB", HasPolarity: true, Negated: true},
			{Form: ".", Lemma: ".", UPOS: "PUNCT"},
		}},
		{Words: []lexical.Word{{Form: "Geldi", Lemma: "gel", UPOS: "VERB", HasPolarity: true}}},
	}
	if err != nil || !reflect.DeepEqual(got.Sentences, want) {
		t.Errorf("got %+v, %v", got.Sentences, err)
	}
}
