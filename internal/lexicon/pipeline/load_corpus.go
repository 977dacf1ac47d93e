package pipeline

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/lexicon/source"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

// corpusReader reads corpora, and a file that several of them share only once.
type corpusReader struct {
	source source.Reader
	files  map[corpusFile]func() ([]table.Example, error)
}

// corpusFile is a file and everything that decides how it is read.
type corpusFile struct{ path, settings string }

func fileOf(c config.Corpus, path string) corpusFile {
	return corpusFile{path, fmt.Sprintf("%q %q %q %q %q %q", c.Format, c.Class, c.Encoding, c.Column, c.LabelColumn, c.Labels)}
}

func newCorpusReader(reader source.Reader, corpora []config.Corpus) corpusReader {
	r := corpusReader{reader, map[corpusFile]func() ([]table.Example, error){}}
	for _, c := range corpora {
		for _, path := range slices.Concat(c.Files, c.TestFiles) {
			r.files[fileOf(c, path)] = sync.OnceValues(func() ([]table.Example, error) { return reader.Examples(c, path) })
		}
	}
	return r
}

// read puts a corpus's rows in their halves: by its use, its parts, else by its test files, else by a hash of the text.
func (r corpusReader) read(c config.Corpus) (corpus.Corpus, error) {
	read := corpus.Corpus{Corpus: c, OwnSplit: c.Parts != "" || len(c.TestFiles) > 0 || c.Use != ""}
	var parts []string
	if c.Parts != "" {
		var err error
		if parts, err = r.source.Parts(c); err != nil {
			return corpus.Corpus{}, err
		}
	}
	for i, path := range slices.Concat(c.Files, c.TestFiles) {
		examples, err := r.files[fileOf(c, path)]()
		if err != nil {
			return corpus.Corpus{}, err
		}
		if i < len(parts) && len(parts[i]) != len(examples) {
			return corpus.Corpus{}, fmt.Errorf("%s: line %d has %d letters, but %s has %d rows", c.Parts, i+1, len(parts[i]), path, len(examples))
		}
		for j, example := range examples {
			row := corpus.Row{Text: example.Text, Class: example.Class, Test: i >= len(c.Files) || c.Use == config.TestOnly}
			switch {
			case i < len(parts):
				letter := parts[i][j : j+1]
				if !strings.EqualFold(letter, c.Part) {
					continue
				}
				row.Test = letter != strings.ToLower(letter)
			case !read.OwnSplit:
				row.Test = eval.InTestHalf(row.Text)
			}
			read.Rows = append(read.Rows, row)
		}
	}
	return read, nil
}
