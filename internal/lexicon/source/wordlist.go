package source

import (
	"html"
	"math"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/wordlist"
)

var wordListFormats = formats[*tally]{
	config.Table:          {each: readScoreTable, raw: true},
	config.AFINN:          {each: scoredLines(5)},
	config.HisNet:         {together: readHisNet},
	config.OpinionLexicon: {each: readOpinionLexicon, raw: true},
	config.SenticNet:      {each: readSenticNet},
	config.SenticNetRDF:   {each: readSenticNetRDF, raw: true},
	config.SWNetTR:        {each: readSWNetTR},
	config.VADER:          {each: scoredLines(4)},
}

// WordList reads a sentiment lexicon in the project's language. A term that it repeats gets the mean score.
func (r Reader) WordList(in config.Input) (lexical.WordList, error) {
	t := &tally{language: r.Language, sums: map[string]float64{}, counts: map[string]int{}}
	if err := wordListFormats.read(r, in, t, func() int { return len(t.sums) }); err != nil {
		return lexical.WordList{}, err
	}
	// A user's list may be on any scale.
	scale := 1.0
	for term, count := range t.counts {
		t.sums[term] /= float64(count)
		scale = max(scale, math.Abs(t.sums[term]))
	}
	for term := range t.sums {
		t.sums[term] /= scale
	}
	return lexical.WordList{Name: in.Name, Scores: t.sums}, nil
}

// EnglishList is WordList for an English lexicon.
func (r Reader) EnglishList(in config.Input) (lexical.WordList, error) {
	r.Language = english
	return r.WordList(in)
}

// tally adds up the scores that a list gives each term.
type tally struct {
	language string
	sums     map[string]float64
	counts   map[string]int
}

func (t *tally) add(term string, score float64) {
	if term = normalise(t.language, term); term != "" {
		t.sums[term] += score
		t.counts[term]++
	}
}

// addWritten takes a score as a line of a file writes it, on a scale that ends at top.
func (t *tally) addWritten(f file, line int, term, written string, top float64) error {
	const largest = 1e6 // far beyond any scale, and small enough to add up
	score, err := wordlist.ParseNumber(written)
	switch {
	case err != nil:
		return f.fault(line, "%w", err)
	case strings.TrimSpace(term) == "":
		return f.fault(line, "the score %s has no term", written)
	case math.Abs(score) > largest:
		return f.fault(line, "%s is too large for a score", written)
	}
	t.add(term, score/top)
	return nil
}

func readScoreTable(t *tally, f file) error {
	rows, err := f.rows("term", "score")
	if err != nil {
		return err
	}
	for _, row := range rows {
		if err := t.addWritten(f, row.Line, row.Cells[0], row.Cells[1], 1); err != nil {
			return err
		}
	}
	return nil
}

// scoredLines reads lines that begin with a term and a score from -top to top. A # may begin an emoticon.
func scoredLines(top float64) func(*tally, file) error {
	return func(t *tally, f file) error {
		for number, line := range f.allLines() {
			if strings.TrimSpace(line) == "" {
				continue
			}
			term, score := twoFields(line)
			if err := t.addWritten(f, number, term, score, top); err != nil {
				return err
			}
		}
		return nil
	}
}

// readSenticNet reads SenticNet 4: concept, polarity as a word, and polarity as a number.
func readSenticNet(t *tally, f file) error {
	for number, line := range f.lines() {
		concept, _, _ := strings.Cut(line, "\t")
		score := line[strings.LastIndexByte(line, '\t')+1:]
		if err := t.addWritten(f, number, spaced(concept), score, 1); err != nil {
			return err
		}
	}
	return nil
}

// readSenticNetRDF reads the zip of SenticNet 3, whose RDF has one element on each line.
func readSenticNetRDF(t *tally, f file) error {
	rdf, err := f.unzip(".xml")
	if err != nil {
		return err
	}
	concept := ""
	for number, line := range rdf.lines() {
		switch element := strings.TrimSpace(line); {
		case strings.HasPrefix(element, "<text"):
			concept, _, _ = between(element, ">", "<")
		case strings.HasPrefix(element, "<polarity"):
			score, _, _ := between(element, ">", "<")
			if err := t.addWritten(rdf, number, html.UnescapeString(concept), score, 1); err != nil {
				return err
			}
		}
	}
	return nil
}

// readOpinionLexicon reads the zip of Hu and Liu's two lists, which are in Latin-1 and have ; comments.
func readOpinionLexicon(t *tally, f file) error {
	for _, member := range []struct {
		name  string
		score float64
	}{{"positive-words.txt", 1}, {"negative-words.txt", -1}} {
		list, err := f.unzip(member.name)
		if err != nil {
			return err
		}
		if list.content, err = charmap.ISO8859_1.NewDecoder().String(list.content); err != nil {
			return err
		}
		for _, word := range list.lines() {
			if word[0] != ';' {
				t.add(word, member.score)
			}
		}
	}
	return nil
}

// readHisNet reads two lists of quoted entries. One that is in both comes out as neutral.
func readHisNet(t *tally, files []file) error {
	for i, score := range []float64{1, -1} {
		listed := map[string]bool{}
		for _, line := range files[i].lines() {
			if term := normalise(t.language, strings.Trim(line, `" `)); !listed[term] {
				listed[term] = true
				t.add(term, score)
			}
		}
	}
	return nil
}

// readSWNetTR reads the rows of word, tone and polarity that follow a long preface.
func readSWNetTR(t *tally, f file) error {
	begun := false
	for number, line := range f.lines() {
		if !begun {
			begun = strings.HasPrefix(line, "WORD;")
			continue
		}
		term, rest, _ := strings.Cut(line, ";")
		tone, _, _ := strings.Cut(rest, ";")
		if err := t.addWritten(f, number, term, tone, 1); err != nil {
			return err
		}
	}
	return nil
}
