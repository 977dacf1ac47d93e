//go:build !js

package table

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

// LabelOptions say how to read a file of labelled texts.
type LabelOptions struct {
	Options
	// LabelColumn names or numbers the column of labels; "" finds it.
	LabelColumn string
	// Labels maps the file's own labels to positive, negative or neutral. Class words in Turkish
	// or English, and stars, need no mapping.
	Labels map[string]string
}

// Example is a text with its true class.
type Example struct {
	Line  int
	Text  string
	Class eval.Class
	// Sided is that of its Record.
	Sided []Part
}

// Labelled is the content of a file of labelled texts.
type Labelled struct {
	// Examples has every row that has a label, in order, even if its text is empty.
	Examples []Example
	// Column and LabelColumn name the columns that were read.
	Column, LabelColumn string
	// Choice is that of the File.
	Choice string
	// Notes say what was passed over, and how numbers were read.
	Notes []string
}

// ReadLabelled reads a table of texts and labels in any format that Open knows. Errors begin with name.
func ReadLabelled(r io.Reader, name string, options LabelOptions) (*Labelled, error) {
	hints := options.hints()
	hints.Names = slices.Concat(hints.Names, classNames, ratingNames, []string{options.LabelColumn})
	hints.Values = slices.AppendSeq(slices.Concat(classWords[:]...), maps.Keys(options.Labels))
	file, err := open(r, name, options.Options, hints)
	if err != nil {
		return nil, err
	}
	if len(options.Columns) == 0 && (len(file.Columns) == 1 || file.holdsClassWords(file.TextColumns[0])) {
		return nil, fmt.Errorf("%s: %w", name, &delimited.ColumnError{Problem: "there must be a column of texts and one of labels", Columns: file.Columns})
	}
	column, err := file.labelColumn(options.LabelColumn)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, LabelColumnError{err})
	}
	labelled := &Labelled{Choice: file.Choice(), LabelColumn: file.Columns[column]}
	for _, column := range file.TextColumns {
		labelled.Column = strings.TrimPrefix(labelled.Column+" + "+delimited.ColumnName(file.Columns, column), " + ")
	}
	if slices.Contains(file.resultColumns(), column) {
		labelled.Notes = append(labelled.Notes, fmt.Sprintf("the column %q looks like classify's own; unless it was corrected, the model is graded against itself", labelled.LabelColumn))
	}
	labels, err := labelled.readRows(file, column)
	if err != nil {
		return nil, err
	}
	if err := labelled.assignClasses(labels, options.Labels); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return labelled, nil
}

// readRows fills in the examples, but for their classes, and returns their labels.
func (l *Labelled) readRows(file *File, column int) ([]string, error) {
	var labels []string
	var unlabelled []int
	for {
		record, err := file.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		label := strings.TrimSpace(record.Cell(column))
		if label == "" {
			unlabelled = append(unlabelled, record.Line)
			continue
		}
		l.Examples, labels = append(l.Examples, Example{Line: record.Line, Text: record.Text, Sided: record.Sided}), append(labels, label)
	}
	l.Notes = append(l.Notes, file.Notes...)
	if len(unlabelled) > 0 {
		l.Notes = append(l.Notes, fmt.Sprintf("left out the rows with no label (%d), on lines %s", len(unlabelled), firstFew(unlabelled)))
	}
	return labels, nil
}

// DropBlank leaves out the examples with no text, which say nothing of a model.
func (l *Labelled) DropBlank() {
	var lines []int
	l.Examples = slices.DeleteFunc(l.Examples, func(example Example) bool {
		blank := strings.TrimSpace(example.Text) == ""
		if blank {
			lines = append(lines, example.Line)
		}
		return blank
	})
	if len(lines) > 0 {
		l.Notes = append(l.Notes, fmt.Sprintf("left out the rows with no text (%d), on lines %s", len(lines), firstFew(lines)))
	}
}
