// Package dictionary joins the release, the published models and the publisher's lists into one
// entry for each term. Pages, table, search and downloads all read these entries, so they agree.
package dictionary

import (
	"bytes"
	"iter"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/support/parallel"
)

// VariantSuffix ends the name of a model that only aligns another model's terms differently.
const VariantSuffix = "-max"

// IsVariant reports whether a model has that suffix.
func IsVariant(model string) bool { return strings.HasSuffix(model, VariantSuffix) }

// Input is what the entries are made from.
type Input struct {
	Release *release.Release
	Grammar engine.Grammar
	// Models are the published models, overrides applied.
	Models   []engine.Lexicon
	Examples map[string]project.Example
	// Identity has the words for groups of people, which weigh nothing.
	Identity []string
}

// Index holds every term that has a page. It is safe for concurrent use.
type Index struct {
	// Entries are in the alphabetical order of the lexicon's language.
	Entries []*Entry
	// Models names the release's models, general first.
	Models []string
	// General is the classifier whose scores the entries show. They say how a word feels, so it lacks the rule
	// that makes a connotation, such as savaş, count for little in a text. InText has that rule too.
	General, InText *engine.Model
	// Bands say how often its scores were found right, at each level of confidence that could be checked.
	Bands  []release.Band
	byText map[string]*Entry
}

// New indexes the release's terms, and those that the overrides and the target scores add.
func New(in Input) (*Index, error) {
	index := &Index{Models: []string{release.General}, byText: make(map[string]*Entry, len(in.Release.Terms))}
	for _, model := range in.Release.Models {
		if model.Name != release.General {
			index.Models = append(index.Models, model.Name)
		}
	}
	for _, band := range in.Release.Results.Bands {
		if band.Checked > 0 && band.Reference == in.Release.Results.Bands[0].Reference {
			index.Bands = append(index.Bands, band)
		}
	}
	lang, err := engine.NewLanguage(in.Grammar)
	if err != nil {
		return nil, err
	}
	general := modelNamed(in.Models, release.General)
	parallel.Do(
		func() { index.list(in) },
		func() { index.General = engine.NewModel(lang.Without(engine.Connotation), general) },
		func() { index.InText = engine.NewModel(lang, general) },
	)
	index.addTargets(in.Release.SaidOf, in.Grammar.TargetScores)
	index.score(in)
	index.splitHomographs()
	index.sort(in.Grammar.Tag)
	for text, example := range in.Examples {
		if entry := index.Find(text); entry != nil {
			entry.Example = example
		}
	}
	return index, nil
}

func (x *Index) list(in Input) {
	for i := range in.Release.Terms {
		x.add(&in.Release.Terms[i])
	}
	for text, weight := range weightsOf(modelNamed(in.Models, release.General)) {
		if weight != 0 && x.Find(text) == nil { // a zero alone only masks a phrase or a name
			x.add(&release.Term{Text: text})
		}
	}
}

// Find returns a term's entry, or nil if it has no page.
func (x *Index) Find(text string) *Entry { return x.byText[text] }

// ScoreOf returns what the named model, which the project may lack, makes of a term.
func (x *Index) ScoreOf(entry *Entry, model string) Score {
	if m := slices.Index(x.Models, model); m >= 0 {
		return entry.Scores[m]
	}
	return Score{}
}

// PathOf returns the path of a term's page, or "" if it has none.
func (x *Index) PathOf(text string) string {
	if entry := x.Find(text); entry != nil {
		return entry.Path
	}
	return ""
}

func (x *Index) add(term *release.Term) {
	entry := &Entry{Term: term, Path: paths.Term(term.Text), Scores: make([]Score, len(x.Models))}
	x.byText[term.Text] = entry
	x.Entries = append(x.Entries, entry)
}

func (x *Index) sort(tag string) {
	collator := collate.New(language.Make(tag))
	var keys collate.Buffer
	for _, entry := range x.Entries {
		entry.sortKey = collator.KeyFromString(&keys, entry.Text)
	}
	slices.SortFunc(x.Entries, func(a, b *Entry) int {
		if order := bytes.Compare(a.sortKey, b.sortKey); order != 0 {
			return order
		}
		return strings.Compare(a.Text, b.Text)
	})
}

// modelNamed returns an empty lexicon for a model that is not among models.
func modelNamed(models []engine.Lexicon, name string) engine.Lexicon {
	if at := slices.IndexFunc(models, func(model engine.Lexicon) bool { return model.Name == name }); at >= 0 {
		return models[at]
	}
	return engine.Lexicon{Name: name}
}

// weightsOf yields the weights that a model gives to whole terms, leaving out forms and pairs.
func weightsOf(model engine.Lexicon) iter.Seq2[string, engine.Weight] {
	return func(yield func(string, engine.Weight) bool) {
		for _, entry := range model.Entries {
			if entry.Feature == (engine.Feature{Term: entry.Term}) && !yield(entry.Term, entry.Weight) {
				return
			}
		}
	}
}
