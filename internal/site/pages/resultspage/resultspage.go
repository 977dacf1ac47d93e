// Package resultspage arranges the metrics into the tables and charts of the results page.
package resultspage

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/dictionary"
	"github.com/duygu-lexicon/duygu/internal/site/metrics"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

// Input is what the results page is made from.
type Input struct {
	*view.Site
	Metrics *metrics.Results
	Terms   *dictionary.Index
	// Tree is the paper's Figure 2 with one of our trees. It is nil if none has English labels.
	Tree     *view.TreeFigure
	Glossary view.Glossary
}

// Chapters returns the results page. What the project did not measure is left out.
func Chapters(in Input) []view.Chapter {
	reviews := in.chapter("reviews", slices.Concat(in.labels(), in.leaderboard(), in.reliability(), []view.Exhibit{in.heldOut(), in.corpora()})...)
	lexicons := in.chapter("lexicons", in.sizes(), in.wordQuality(), in.emotions())
	analyser := in.chapter("analyser", in.morphology())
	translation := in.chapter("translation", in.translation()...)
	beam := in.chapter("beam", in.beam()...)

	reviews.Method, lexicons.Method, analyser.Method = in.Methods[release.Tuned], in.Methods[release.General], in.Methods[view.Reading]
	translation.Method, translation.Paper = in.Methods[view.Translation], in.Metrics.Papers.Translation.Paper
	beam.Method, beam.Paper = in.Methods[release.Beam], in.Metrics.Papers.Beam.Paper
	chapters := []view.Chapter{
		in.chapter("overview", in.overview()...), in.chapter("clauses", in.points(), in.pointsBySource()),
		reviews, in.chapter("opinions", in.opinions()...), lexicons,
		in.chapter("ablations", in.ruleAblation(), in.evidenceAblation(), in.ratingsIgnored()),
		analyser, translation, beam,
	}
	return slices.DeleteFunc(chapters, func(chapter view.Chapter) bool { return len(chapter.Exhibits) == 0 })
}

func (in Input) chapter(id string, exhibits ...view.Exhibit) view.Chapter {
	return view.Chapter{
		ID: id, Title: in.say(id), Lead: in.say(id + "_lead"), Exhibits: withoutEmpty(exhibits),
	}
}

func withoutEmpty(exhibits []view.Exhibit) []view.Exhibit {
	return slices.DeleteFunc(exhibits, func(exhibit view.Exhibit) bool {
		switch exhibit := exhibit.(type) {
		case view.Table:
			return len(exhibit.Rows) == 0
		case view.BarChart:
			return len(exhibit.Panels) == 0
		case view.Remark:
			return exhibit.Note == ""
		case view.Fold:
			return len(exhibit.Exhibits) == 0
		}
		return false
	})
}

func fold(title string, exhibits ...view.Exhibit) view.Fold {
	return view.Fold{Caption: view.Caption{Title: title}, Exhibits: withoutEmpty(exhibits)}
}

// say returns a message of the results page.
func (in Input) say(key string, values ...string) string { return in.T("results."+key, values...) }

// caption is titled by the message id, and explained by the message id_note.
func (in Input) caption(id string, values ...string) view.Caption {
	return view.Caption{ID: id, Title: in.say(id), Note: in.say(id+"_note", values...)}
}

// measured is the caption of figures that depend on the rule words and overrides.
func (in Input) measured(id string, values ...string) view.Caption {
	caption := in.caption(id, values...)
	caption.Outdated = in.Metrics.Outdated
	return caption
}

// columns heads a table: as many text columns as labels says, then numeric ones.
func (in Input) columns(labels int, keys ...string) []view.Column {
	columns := make([]view.Column, len(keys))
	for i, key := range keys {
		columns[i] = view.Column{Title: in.T("column." + key), Numeric: i >= labels}
	}
	return columns
}

func (in Input) name(area, name string) view.Cell { return view.Cell{Text: in.Name(area, name)} }

// model names a model, and links to the page of its method.
func (in Input) model(name string) view.Cell {
	return view.Cell{Text: in.Name("model", name), Path: in.Methods[name].Path}
}

// absent is the cell of a figure that does not exist.
var absent = view.Cell{Text: view.Absent}

// share is part of whole, or absent of nothing.
func (in Input) share(part, whole int) view.Cell {
	if whole == 0 {
		return absent
	}
	return in.percent(metrics.Share(part, whole))
}

func (in Input) count(n int) view.Cell { return view.Number(in.Count(n), float64(n)) }

func (in Input) percent(share float64) view.Cell { return view.Number(in.Percent(share, 1), share) }

func (in Input) rate(rate float64) view.Cell { return view.Number(in.Decimal(rate, 3), rate) }

// beside sets the paper's figure under ours, if the paper has one.
func (in Input) beside(ours view.Cell, printed bool, theirs view.Cell) view.Cell {
	if printed {
		ours.Detail = in.say("paper", theirs.Text)
	}
	return ours
}

// find returns the first element that matches, or the zero value.
func find[T any](list []T, matches func(T) bool) (T, bool) {
	if at := slices.IndexFunc(list, matches); at >= 0 {
		return list[at], true
	}
	var none T
	return none, false
}

// where returns the elements that match, in a new list.
func where[T any](list []T, matches func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(element T) bool { return !matches(element) })
}

// distinct returns each element's key once, in order of first appearance.
func distinct[T any, K comparable](list []T, key func(T) K) []K {
	var keys []K
	for _, element := range list {
		if k := key(element); !slices.Contains(keys, k) {
			keys = append(keys, k)
		}
	}
	return keys
}
