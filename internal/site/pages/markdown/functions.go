package markdown

import (
	"errors"
	"math"
	"slices"
	"strings"
	"text/template"

	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/dictionary"
	"github.com/duygu-lexicon/duygu/internal/site/metrics"
	"github.com/duygu-lexicon/duygu/internal/site/view"
	"github.com/duygu-lexicon/duygu/internal/support/diagnostic"
)

// Facts are what a page may quote.
type Facts struct {
	Words   view.Words
	Figures metrics.Figures
	Terms   *dictionary.Index
	// Partial says that sources were left out on purpose, so what a page names may be missing.
	Partial bool
}

var errNotNeeded = errors.New("the page needs a stage that the project lacks")

// functions report a mistake and carry on, so that one run finds all of a page's.
func (p *page) functions() template.FuncMap {
	return template.FuncMap{"figure": p.figure, "percent": p.percent, "score": p.score, "has": p.has, "needs": p.needs}
}

// find returns nil for a figure that the project cannot have.
func (p *page) find(path string) any {
	value, err := p.Figures.Find(path)
	if errors.Is(err, metrics.ErrAbsent) || p.Partial && errors.Is(err, metrics.ErrNoRow) {
		return nil
	} else if err != nil {
		p.problems.Errorf(p.current(), "%v", err)
		return nil
	}
	p.quotesRuns = p.quotesRuns || strings.HasPrefix(path, "runs")
	return value
}

func (p *page) figure(path string) string {
	switch value := p.find(path).(type) {
	case nil:
	case string:
		return value
	case float64:
		if value == math.Trunc(value) {
			return p.Words.Count(int(value))
		}
		return p.Words.Decimal(value, 3)
	default:
		p.problems.Errorf(p.current(), "figure %q is not one value", path)
	}
	return view.Absent
}

func (p *page) percent(path string) string {
	switch value := p.find(path).(type) {
	case nil:
	case float64:
		return p.Words.Percent(value, 1)
	default:
		p.problems.Errorf(p.current(), "figure %q is not a number", path)
	}
	return view.Absent
}

// score only warns of a missing term or built-in model, since those come and go with the sources.
func (p *page) score(model, term string) string {
	hasModel, entry := slices.Contains(p.Terms.Models, model), p.Terms.Find(term)
	switch {
	case !hasModel && !release.IsBuiltIn(model):
		p.problems.Errorf(p.current(), "%v", diagnostic.Unknown("model", model, p.Terms.Models))
	case hasModel && entry != nil:
		if score := p.Terms.ScoreOf(entry, model); score.Known {
			return p.Words.Score(score.Weight)
		}
	case p.Partial:
	case !hasModel:
		p.problems.Warnf(p.current(), "%v", diagnostic.Unknown("model", model, p.Terms.Models))
	default:
		p.problems.Warnf(p.current(), "%v", p.UnknownTerm(term))
	}
	return view.Absent
}

// UnknownTerm names the nearest term that the lexicon has.
func (f Facts) UnknownTerm(term string) error {
	terms := make([]string, len(f.Terms.Entries))
	for i, entry := range f.Terms.Entries {
		terms[i] = entry.Text
	}
	return diagnostic.Unknown("term", term, terms)
}

func (p *page) has(path string) bool {
	value, err := p.Figures.Find(path)
	if err != nil && !errors.Is(err, metrics.ErrAbsent) && !errors.Is(err, metrics.ErrNoRow) {
		p.problems.Errorf(p.current(), "%v", err)
	}
	return err == nil && value != nil
}

func (p *page) needs(path string) (string, error) {
	if !p.has(path) {
		return "", errNotNeeded
	}
	return "", nil
}
