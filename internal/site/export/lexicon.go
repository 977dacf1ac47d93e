package export

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
	"github.com/duygu-lexicon/duygu/internal/site/dictionary"
)

// lexicon holds the terms to which one model gives a weight, in alphabetical order.
type lexicon struct {
	model   string
	columns []column
	rows    []row
}

type row struct {
	Term       string            `json:"term"`
	Score      engine.Weight     `json:"score"`
	Confidence engine.Weight     `json:"confidence"`
	English    []string          `json:"english"`
	Part       release.Part      `json:"part,omitempty"`
	Frequency  engine.Weight     `json:"frequency,omitempty"`
	Usage      release.Usage     `json:"usage,omitempty"`
	Emotions   []release.Emotion `json:"emotions,omitempty"`
	Basis      release.Basis     `json:"basis,omitempty"`
	Definition string            `json:"definition,omitempty"`
}

// column is a field that can also fill its cells.
type column struct {
	field
	cell func(row) string
}

var (
	termColumn = column{
		field{Name: "term", Type: textType, Description: "A word or phrase in its dictionary form, or an emoji."},
		func(r row) string { return r.Term },
	}
	scoreColumn = column{
		field{Name: "score", Type: numberType, Description: "From -1, the most negative, to 1, the most positive."},
		func(r row) string { return r.Score.String() },
	}
	// detailColumns follow those two in the main lexicon.
	detailColumns = []column{
		{
			field{Name: "confidence", Type: numberType, Description: "From 0 to 1. A score that the publisher set has 1."},
			func(r row) string { return r.Confidence.String() },
		},
		{
			field{Name: "english", Type: textType, Description: "What it means in English, the ordinary sense first, with commas between."},
			func(r row) string { return strings.Join(r.English, ", ") },
		},
		{
			field{Name: "part", Type: textType, Description: "adjective, adverb, noun, verb, interjection, phrase or emoji. Empty if unknown."},
			func(r row) string { return string(r.Part) },
		},
		{
			field{Name: "frequency", Type: numberType, Description: "The base-ten logarithm of its uses in a billion words (Zipf): 3 is rare, 6 very common. 0 if it was not seen."},
			func(r row) string { return r.Frequency.String() },
		},
		{
			field{Name: "usage", Type: textType, Description: "slang, vulgar or offensive. Empty for an ordinary word."},
			func(r row) string { return string(r.Usage) },
		},
		{
			field{Name: "emotions", Type: textType, Description: "Any of anger, disgust, fear, joy, sadness, surprise, trust and anticipation, the main one first, with commas between. Model-labelled."},
			func(r row) string { return dictionary.JoinEmotions(r.Emotions) },
		},
		{
			field{Name: "basis", Type: textType, Description: "What decides the score. curated: our model-labelled list. best-worst: that list, refined by model-labelled best-worst judgements. " +
				"dictionaries: the vote of the English lexicons, the thesaurus and related words. override: the publisher."},
			func(r row) string { return string(r.Basis) },
		},
		{
			field{Name: "definition", Type: textType, Description: "What it means, in its own language. Model-written."},
			func(r row) string { return r.Definition },
		},
	}
)

// mainLexicon is the general one, which the index lists first.
func mainLexicon(index *dictionary.Index) lexicon {
	main := lexiconOf(index, 0)
	main.columns = append(main.columns, detailColumns...)
	return main
}

func lexiconOf(index *dictionary.Index, model int) lexicon {
	l := lexicon{model: index.Models[model], columns: []column{termColumn, scoreColumn}, rows: make([]row, 0, len(index.Entries))}
	for _, entry := range index.Entries {
		score := entry.Scores[model].Weight
		if score == 0 {
			continue
		}
		r := row{Term: entry.Text, Score: score}
		if model == 0 {
			r = row{entry.Text, score, entry.Certainty().Weight, entry.Meanings(), entry.Part, entry.Frequency, entry.Usage, entry.Emotions, entry.Origin(), entry.Definition}
		}
		l.rows = append(l.rows, r)
	}
	return l
}

// table returns a file that has yet to be written, and its rows' cells.
func (l lexicon) table(path string, format Format) (File, [][]string) {
	file := File{Path: path, Format: format, Model: l.model, Rows: len(l.rows), schema: schema{PrimaryKey: []string{termColumn.Name}}}
	rows := make([][]string, len(l.rows))
	for _, c := range l.columns {
		if format == SemicolonCSV && c.Type == numberType {
			c.DecimalChar = ","
		}
		file.schema.Fields = append(file.schema.Fields, c.field)
		for i, r := range l.rows {
			cell := c.cell(r)
			if c.DecimalChar != "" {
				cell = strings.Replace(cell, ".", c.DecimalChar, 1)
			}
			rows[i] = append(slices.Grow(rows[i], len(l.columns)-len(rows[i])), cell)
		}
	}
	return file, rows
}

func (l lexicon) tsv(path string) File { return tsv(l.table(path, TSV)) }

// csv is for spreadsheets, so it guards terms that would run as formulas.
func (l lexicon) csv(path string, format Format) File {
	file, rows := l.table(path, format)
	file.Data = delimited.AppendRow([]byte(delimited.BOM), formats[format].separator, file.schema.names()...)
	for _, cells := range rows {
		file.Data = delimited.AppendRow(file.Data, formats[format].separator, cells...)
	}
	return file
}

func (l lexicon) json(path string, in Input) (File, error) {
	data, err := json.Marshal(struct {
		Title    string `json:"title"`
		Language string `json:"language"`
		Model    string `json:"model"`
		Notice   string `json:"notice"`
		Terms    []row  `json:"terms"`
	}{in.Config.Title, in.Config.Language, l.model, noticeOf(in, l.model) + " See " + termsName + ".", l.rows})
	return File{Path: path, Format: JSON, Model: l.model, Rows: len(l.rows), Data: append(data, '\n')}, err
}

// vader has VADER's scale, -4 to 4. VADER looks up single words only.
func (l lexicon) vader(path string) File {
	var lines []string
	for _, r := range l.rows {
		if !strings.Contains(r.Term, " ") {
			lines = append(lines, r.Term+"\t"+(4*r.Score).String())
		}
	}
	// NLTK's copy of VADER fails on the empty line after a final line end.
	return File{Path: path, Format: VADER, Model: l.model, Rows: len(lines), Data: []byte(strings.Join(lines, "\n"))}
}

// afinn has AFINN's whole numbers, -5 to 5, without the terms that round to zero.
func (l lexicon) afinn(path string) File {
	file := File{Path: path, Format: AFINN, Model: l.model}
	for _, r := range l.rows {
		if points := int(math.Round((5 * r.Score).Float())); points != 0 {
			file.Data = fmt.Appendf(file.Data, "%s\t%d\n", r.Term, points)
			file.Rows++
		}
	}
	return file
}
