package edition

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/store"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/wordlist"
)

const (
	maxFileBytes = 64 << 20
	maxTerms     = 500_000
	// modelHeader starts the files that `sitegen tune` writes.
	modelHeader = "duygu-model\t"
)

// IsPath tells a model's file from a model's name, which has no dot or slash.
func IsPath(model string) bool { return strings.ContainsAny(model, `./\`) }

// OpenModel reads a model from `sitegen tune`, or anyone's list of terms and scores. The list is
// taken as it is: the overrides would spoil its evaluation.
func (f Folder) OpenModel(stems []morph.Stem, path string, stored Stored) (Edition, engine.Lexicon, error) {
	lexicon, isList, err := f.readModel(path)
	if err != nil {
		return Edition{}, engine.Lexicon{}, err
	}
	lexicon.Name = filepath.Base(path)
	e, err := f.Edition(stems, lexicon)
	if err != nil || isList {
		return e, lexicon, err
	}
	lexicon, err = e.Own(lexicon, stored)
	return e, lexicon, err
}

func (f Folder) readModel(path string) (lexicon engine.Lexicon, isList bool, err error) {
	file, err := os.Open(path)
	if err != nil {
		return lexicon, false, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	switch {
	case err != nil:
		return lexicon, false, err
	case len(data) > maxFileBytes:
		return lexicon, false, fmt.Errorf("%s: a model may have at most %d MB", path, maxFileBytes>>20)
	case bytes.HasPrefix(data, []byte(modelHeader)):
		if lexicon, err = store.DecodeLexicon(data); err != nil {
			err = fmt.Errorf("cannot read %s: %w", path, err)
		}
		return lexicon, false, err
	}
	lexicon.Entries, err = f.readList(data, path)
	return lexicon, true, err
}

// readList averages the scores of a term that is listed more than once, as lists of senses have it.
func (f Folder) readList(data []byte, path string) ([]engine.Entry, error) {
	// A row takes far more memory than its bytes. The margin is for comments and empty rows.
	if lines := max(bytes.Count(data, []byte("\n")), bytes.Count(data, []byte("\r"))); lines > 3*maxTerms {
		return nil, fmt.Errorf("%s has %d lines; a word list may have at most %d terms", path, lines, maxTerms)
	}
	rows, err := wordlist.Read(bytes.NewReader(data), path, "", "term", "score")
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 || len(rows) > maxTerms {
		return nil, fmt.Errorf("%s has %d terms; a word list needs from 1 to %d", path, len(rows), maxTerms)
	}
	var terms []string
	scores := map[string][]float64{}
	lowest, highest := math.Inf(1), math.Inf(-1)
	for _, row := range rows {
		term := f.Lower(row.Cells[0])
		score, err := wordlist.ParseNumber(row.Cells[1])
		if term == "" {
			err = errors.New("this row has no term")
		}
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w; a word list has the columns term and score, with a tab between", path, row.Line, err)
		}
		if scores[term] == nil {
			terms = append(terms, term)
		}
		scores[term] = append(scores[term], score)
		lowest, highest = min(lowest, score), max(highest, score)
	}
	// On a scale such as 1 to 9, every complaint would count as praise.
	if lowest >= 0 && highest > 1 && lowest < highest/2 {
		return nil, fmt.Errorf("%s: the scores run from %g to %g, so no term is negative; subtract the middle of the scale",
			path, lowest, highest)
	}

	strongest := max(1, -lowest, highest)
	entries := make([]engine.Entry, len(terms))
	for i, term := range terms {
		mean := 0.0
		for _, score := range scores[term] {
			mean += score / strongest / float64(len(scores[term]))
		}
		entries[i] = engine.Entry{Feature: engine.Feature{Term: term}, Weight: engine.WeightOf(mean)}
	}
	return entries, nil
}
