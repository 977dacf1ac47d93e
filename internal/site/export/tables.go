package export

import (
	"bytes"
	"encoding/csv"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
	"github.com/duygu-lexicon/duygu/internal/engine/store"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/dictionary"
)

// tsv is for programs, so it leaves terms such as =) as they are.
func tsv(file File, rows [][]string) File {
	var data bytes.Buffer
	writer := csv.NewWriter(&data)
	writer.Comma = '\t'
	_ = writer.Write(file.schema.names()) // a buffer cannot fail
	_ = writer.WriteAll(rows)
	file.Data, file.Rows = data.Bytes(), len(rows)
	return file
}

// formsFile leads from inflected forms to the terms of the main lexicon.
func formsFile(index *dictionary.Index) File {
	var rows [][]string
	for _, entry := range index.Entries {
		for i, form := range entry.Forms {
			if entry.Score() != 0 {
				rows = append(rows, []string{form, entry.Text, entry.Readings[i].Score.String()})
			}
		}
	}
	return tsv(File{Path: folder + "forms.tsv", Format: Forms, Model: release.General, schema: schema{
		Fields: []field{
			{Name: "form", Type: textType, Description: "An inflected form, in lower case."},
			{Name: "lemma", Type: textType, Description: "Its term in lexicon.tsv."},
			{Name: "score", Type: numberType, Description: "The form's own score, which differs from the term's if it is negated, say."},
		},
		PrimaryKey: []string{"form", "lemma"},
	}}, rows)
}

// emotionsFile also has the terms that carry an emotion and take no side, which the main lexicon lacks.
func emotionsFile(index *dictionary.Index) File {
	var rows [][]string
	for _, entry := range index.Entries {
		for _, emotion := range entry.Emotions {
			rows = append(rows, []string{entry.Text, string(emotion)})
		}
	}
	return tsv(File{Path: folder + "emotions.tsv", Format: Emotions, Model: release.General, schema: schema{
		Fields:     []field{termColumn.field, {Name: "emotion", Type: textType, Description: "One of Plutchik's eight. Model-labelled."}},
		PrimaryKey: []string{"term", "emotion"},
	}}, rows)
}

// weightsFile has all of a trained model's weights, since its words alone would mislead.
func weightsFile(model engine.Lexicon) File {
	var rows [][]string
	for _, e := range model.Entries {
		if e.Weight != 0 {
			rows = append(rows, []string{e.Term, e.Form.String(), "", "", e.Weight.String(), "score", ""})
		}
	}
	slices.SortFunc(rows, slices.Compare)
	for _, table := range []learnt.Table{model.Learnt.Leans, model.Learnt.Kinds} {
		for f, weights := range table.All() {
			for column, weight := range weights {
				if weight != 0 {
					rows = append(rows, []string{f.First, "", f.Second, "", (engine.Weight(weight) * engine.One / learnt.Unit).String(), table.Columns[column], f.Template})
				}
			}
		}
	}
	return tsv(File{Path: folder + model.Name + ".tsv", Format: Weights, Model: model.Name, schema: schema{Fields: []field{
		{Name: "term", Type: textType, Description: "A term, or the first part of a feature. ¬ marks a negated term, … some letters of a word, and # a step or a class."},
		{Name: "form", Type: textType, Description: "The form that a score is for, such as not. Empty for the term itself."},
		{Name: "next", Type: textType, Description: "The second part of a feature."},
		{Name: "next_form", Type: textType, Description: "Always empty."},
		{Name: "weight", Type: numberType, Description: "What the row adds. It is not bound to -1 and 1."},
		{Name: "adds_to", Type: textType, Description: "A clause's score in the lexicon, its lean, or the logarithm of its odds of being a complaint, praise or a request."},
		{Name: "feature", Type: textType, Description: "The kind of feature, such as word or pair. Empty for a score."},
	}}}, rows)
}

// modelFile is a model as the engine loads it.
func modelFile(model engine.Lexicon) File {
	return File{Path: folder + model.Name + ".txt", Format: Model, Model: model.Name, Data: store.EncodeLexicon(model)}
}
