package source

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/project/config"
)

type opinionSentences struct {
	topics    map[string]string
	sentences []lexical.OpinionSentence
}

var opinionFormats = formats[*opinionSentences]{
	config.SemEval: {each: readSemEval}, config.MABSA: {each: readMABSA}, config.ABSA6K: {each: readABSA6K, raw: true},
}

// Opinions reads sentences whose opinions have known targets.
func (r Reader) Opinions(c config.OpinionCorpus) (lexical.OpinionCorpus, error) {
	read := func(files []string) ([]lexical.OpinionSentence, error) {
		in, into := c.Input, &opinionSentences{topics: c.Topics}
		in.Files = files
		err := opinionFormats.read(r, in, into, func() int { return len(into.sentences) })
		return into.sentences, err
	}
	train, trainErr := read(c.Files)
	test, testErr := read(c.TestFiles)
	return lexical.OpinionCorpus{Name: c.Name, Train: train, Test: test}, cmp.Or(trainErr, testErr)
}

// opinion finds a target at or after a byte of its text, or else anywhere in it.
func (o *opinionSentences) opinion(text string, from int, target, category, polarity string) lexical.KnownOpinion {
	known := lexical.KnownOpinion{Topic: o.topics[category], Sign: map[string]int{"positive": 1, "negative": -1}[strings.ToLower(polarity)]}
	if target = strings.TrimSpace(target); target == "NULL" || target == "" {
		return known
	}
	known.Target = target
	for _, from := range []int{from, 0} {
		if at := strings.Index(text[from:], target); at >= 0 {
			known.Start, known.End = from+at, from+at+len(target)
			break
		}
	}
	return known
}

type semEvalSentence struct {
	OutOfScope string `xml:"OutOfScope,attr"`
	Text       string `xml:"text"`
	Opinions   []struct {
		Target   string `xml:"target,attr"`
		Category string `xml:"category,attr"`
		Polarity string `xml:"polarity,attr"`
		// From counts characters.
		From int `xml:"from,attr"`
	} `xml:"Opinions>Opinion"`
}

// readSemEval reads the XML of SemEval-2016 task 5, less the sentences that it marks as out of scope.
func readSemEval(into *opinionSentences, f file) error {
	decoder := xml.NewDecoder(strings.NewReader(f.content))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		var read semEvalSentence
		if start, ok := token.(xml.StartElement); ok && start.Name.Local == "sentence" {
			err = decoder.DecodeElement(&read, &start)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", f.name, err)
		}
		if read.Text == "" || strings.EqualFold(read.OutOfScope, "true") {
			continue
		}
		sentence, runes := lexical.OpinionSentence{Text: read.Text}, []rune(read.Text)
		for _, o := range read.Opinions {
			from := len(string(runes[:min(max(o.From, 0), len(runes))]))
			sentence.Opinions = append(sentence.Opinions, into.opinion(read.Text, from, o.Target, o.Category, o.Polarity))
		}
		into.sentences = append(into.sentences, sentence)
	}
}

// mabsaTriple allows for the apostrophes that M-ABSA leaves unescaped in a target.
var mabsaTriple = regexp.MustCompile(`\[['"]([^\[\]]*)['"], ['"]([^'"]*)['"], ['"]([^'"]*)['"]\]`)

// readMABSA reads lines of sentence####[[target, category, polarity], …].
func readMABSA(into *opinionSentences, f file) error {
	for number, line := range f.allLines() {
		text, triples, ok := strings.Cut(line, "####")
		if strings.TrimSpace(line) == "" {
			continue
		} else if !ok {
			return f.fault(number, "expected #### between the sentence and its opinions")
		}
		sentence := lexical.OpinionSentence{Text: text}
		for _, triple := range mabsaTriple.FindAllStringSubmatch(triples, -1) {
			sentence.Opinions = append(sentence.Opinions, into.opinion(text, 0, triple[1], triple[2], triple[3]))
		}
		into.sentences = append(into.sentences, sentence)
	}
	return nil
}

// pythonString is an item of a list as Python prints it.
var pythonString = regexp.MustCompile(`'([^']*)'|"([^"]*)"`)

// readABSA6K reads a table with lists of targets and of their polarities. It passes over the few rows whose lists differ in length.
func readABSA6K(into *opinionSentences, f file) error {
	rows, err := f.rows("text", "target", "polarity")
	for _, row := range rows {
		sentence := lexical.OpinionSentence{Text: row.Cells[0]}
		targets, polarities := pythonString.FindAllStringSubmatch(row.Cells[1], -1), pythonString.FindAllStringSubmatch(row.Cells[2], -1)
		if len(targets) != len(polarities) {
			continue
		}
		for i, target := range targets {
			sentence.Opinions = append(sentence.Opinions, into.opinion(sentence.Text, 0, target[1]+target[2], "", polarities[i][1]))
		}
		into.sentences = append(into.sentences, sentence)
	}
	return err
}
