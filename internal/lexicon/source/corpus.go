package source

import (
	"fmt"
	"html"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

type examples struct {
	options table.LabelOptions
	// class is that of every text, in the formats that have no labels.
	class eval.Class
	rows  []table.Example
}

var corpusFormats = formats[*examples]{
	config.Table:     {each: readCorpusTable, raw: true},
	config.LabelText: {each: readLabelText},
	config.Lines:     {each: readLines},
	config.CoNLL:     {each: readCoNLLTexts},
	config.CoNLLU:    {each: readCoNLLUTexts},
}

// Examples reads one of a corpus's files. Reviews are scraped from pages, so HTML entities are undone.
func (r Reader) Examples(corpus config.Corpus, path string) ([]table.Example, error) {
	e := &examples{options: table.LabelOptions{
		Options:     table.Options{Encoding: corpus.Encoding, Likes: []string{table.None}, Dislikes: []string{table.None}},
		LabelColumn: corpus.LabelColumn,
		Labels:      corpus.Labels,
	}}
	if corpus.Column != "" {
		e.options.Columns = []string{corpus.Column}
	}
	for _, class := range eval.Classes {
		if class.String() == corpus.Class {
			e.class = class
		}
	}
	in := corpus.Input
	in.Files = []string{path}
	if err := corpusFormats.read(r, in, e, func() int { return len(e.rows) }); err != nil {
		return nil, err
	}
	for i := range e.rows {
		e.rows[i].Text = html.UnescapeString(e.rows[i].Text)
	}
	return e.rows, nil
}

// Parts reads the file that says which corpus and half each row belongs to: a line of letters for each file.
func (r Reader) Parts(corpus config.Corpus) ([]string, error) {
	f, err := r.load(corpus.Parts, "", false)
	if err != nil {
		return nil, err
	}
	lines := strings.Fields(f.content)
	if len(lines) != len(corpus.Files) {
		return nil, fmt.Errorf("%s has %d lines, but the corpus %q has %d files", f.name, len(lines), corpus.Name, len(corpus.Files))
	}
	return lines, nil
}

func readCorpusTable(e *examples, f file) error {
	labelled, err := table.ReadLabelled(strings.NewReader(f.content), f.name, e.options)
	if err == nil {
		e.rows = labelled.Examples
	}
	return err
}

// readLabelText reads lines of 1 or 0, a tab, and a text in which quotes mean nothing.
func readLabelText(e *examples, f file) error {
	classes := map[string]eval.Class{"1": eval.Positive, "0": eval.Negative}
	for number, line := range f.lines() {
		label, text, _ := strings.Cut(line, "\t")
		class, ok := classes[label]
		if !ok {
			return f.fault(number, "expected 1 or 0, a tab and a text")
		}
		e.rows = append(e.rows, table.Example{Line: number, Text: text, Class: class})
	}
	return nil
}

func (e *examples) add(line int, text string) {
	if text = strings.TrimSpace(text); text != "" {
		e.rows = append(e.rows, table.Example{Line: line, Text: text, Class: e.class})
	}
}

func readLines(e *examples, f file) error {
	for number, line := range f.allLines() {
		e.add(number, line)
	}
	return nil
}

// readCoNLLTexts joins the words in the first column, up to each empty line.
func readCoNLLTexts(e *examples, f file) error {
	var words []string
	last := 0
	for number, line := range f.allLines() {
		if word, _, _ := strings.Cut(line, "\t"); word != "" {
			words, last = append(words, word), number
			continue
		}
		e.add(last, strings.Join(words, " "))
		words = words[:0]
	}
	e.add(last, strings.Join(words, " "))
	return nil
}

func readCoNLLUTexts(e *examples, f file) error {
	for number, line := range f.allLines() {
		if text, ok := strings.CutPrefix(line, "# text = "); ok {
			e.add(number, text)
		}
	}
	return nil
}
