package findings

import (
	"cmp"
	"maps"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/support/jsontext"
)

// KindOf returns the kind of an opinion's label.
func KindOf(label engine.Label) Kind {
	switch label {
	case engine.Negative:
		return Complaint
	case engine.Positive:
		return Praise
	}
	return Request
}

// Summary is a finding as the libraries give it. docs/libraries.md describes it.
type Summary struct {
	ID, Name, Kind, Topic, Origin string
	Names                         map[string]string
	Texts                         []int
	Quotes                        []string
}

// InTexts returns the findings of some reviews.
func InTexts(model *engine.Model, catalogue Catalogue, texts []string) (summaries []Summary) {
	const mostQuotes = 5
	var clauses List
	var opinions []engine.Opinion
	for i, text := range texts {
		_, opinions = model.AppendOpinions(opinions[:0], text)
		for _, o := range opinions {
			clauses = append(clauses, Clause{i, KindOf(o.Label), o.Topic, text[o.Start:o.End]})
		}
	}
	for _, f := range (Finder{Model: model, Catalogue: catalogue}).Find(clauses) {
		s := Summary{ID: f.ID, Name: cmp.Or(f.Names["en"], f.ID), Kind: string(f.Kind), Topic: f.Topic, Origin: f.Origin, Names: map[string]string{}}
		maps.Copy(s.Names, f.Names)
		for _, at := range f.Clauses {
			if s.Texts = append(s.Texts, clauses[at].Review); len(s.Quotes) < mostQuotes && !slices.Contains(s.Quotes, clauses[at].Text) {
				s.Quotes = append(s.Quotes, clauses[at].Text)
			}
		}
		slices.Sort(s.Texts)
		s.Texts = slices.Compact(s.Texts)
		summaries = append(summaries, s)
	}
	return summaries
}

// JSON writes summaries without encoding/json, which would swell the JavaScript library.
func JSON(summaries []Summary) []byte {
	return jsontext.AppendArray(nil, summaries, func(out []byte, s Summary) []byte {
		out = jsontext.AppendString(append(out, `{"id":`...), s.ID)
		out = append(jsontext.AppendString(append(out, `,"name":`...), s.Name), `,"names":{`...)
		for _, language := range slices.Sorted(maps.Keys(s.Names)) {
			out = jsontext.AppendString(jsontext.AppendKey(out, language), s.Names[language])
		}
		out = jsontext.AppendString(append(out, `},"kind":`...), s.Kind)
		out = jsontext.AppendString(append(out, `,"topic":`...), s.Topic)
		out = jsontext.AppendString(append(out, `,"origin":`...), s.Origin)
		out = jsontext.AppendInts(append(out, `,"texts":`...), s.Texts)
		return append(jsontext.AppendStrings(append(out, `,"quotes":`...), s.Quotes), '}')
	})
}
