//go:build !js

package table

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
)

// Folded names of label columns. Where a file has both kinds, a stated class wins over a rating.
var (
	classNames  = strings.Fields("label labels sentiment polarity class target etiket duygu sinif kutup")
	ratingNames = strings.Fields("stars star rating starrating score yildiz puan skor")
)

// LabelColumnError is a delimited.ColumnError about the labels.
type LabelColumnError struct{ error }

func (f *File) labelColumn(name string) (int, error) {
	if name != "" {
		return f.layout.Column(name)
	}
	namedAs := func(names []string) func(int) bool {
		return func(column int) bool { return slices.Contains(names, delimited.Fold(f.Columns[column])) }
	}
	results := f.resultColumns()
	taken := slices.Concat(f.TextColumns, results)
	onlyOther := func(int) bool { return len(f.Columns) == len(taken)+1 && len(results) == 0 }
	for _, sign := range []func(int) bool{namedAs(classNames), f.holdsClassWords, namedAs(ratingNames), onlyOther} {
		var candidates []int
		for column := range f.Columns {
			if !slices.Contains(taken, column) && sign(column) {
				candidates = append(candidates, column)
			}
		}
		if len(candidates) == 1 {
			return candidates[0], nil
		}
		if len(candidates) > 1 {
			break
		}
	}
	problem := "cannot tell which column holds the labels"
	if len(results) > 0 {
		problem += fmt.Sprintf(", since %q holds classify's own results", f.Columns[results[0]])
	}
	return 0, &delimited.ColumnError{Problem: problem, Columns: f.Columns}
}

// resultColumns finds each label and score that classify has added, even if they were renamed.
// Against those, a model is always right.
func (f *File) resultColumns() []int {
	var found []int
	for label, name := range f.Columns {
		score := label + 1
		if prefix, ok := strings.CutSuffix(name, "label"); ok && slices.Contains(f.Columns, prefix+"score") {
			score = slices.Index(f.Columns, prefix+"score")
		}
		if areVerdicts(f.layout.Sample, label, score) {
			found = append(found, label, score)
		}
	}
	return found
}

// areVerdicts reports whether two columns hold our labels, and fractions whose signs never contradict them.
func areVerdicts(rows []Row, labels, scores int) bool {
	fractions := false
	for _, row := range rows {
		label := engine.Label(row.Cell(labels))
		if label == "" {
			continue
		}
		score, numeric := delimited.Number(row.Cell(scores))
		agrees := label == engine.Neutral || label == engine.Mixed || float64(label.Sign())*score > 0
		if !numeric || math.Abs(score) > 1 || !agrees {
			return false
		}
		fractions = fractions || score != math.Trunc(score)
	}
	return fractions
}

func (f *File) holdsClassWords(column int) bool {
	words := 0
	for _, row := range f.layout.Sample {
		if _, ok := classOfWord(row.Cell(column)); ok {
			words++
		}
	}
	return words*2 > len(f.layout.Sample)
}
