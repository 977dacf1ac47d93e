package site

import (
	"slices"

	"github.com/a-h/templ"

	"github.com/duygu-lexicon/duygu/internal/site/metrics"
	"github.com/duygu-lexicon/duygu/internal/site/pages/resultspage"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/view"
	"github.com/duygu-lexicon/duygu/templates"
)

// measure derives the metrics that every figure on the site comes from.
func (s *Site) measure() error {
	printed, err := metrics.LoadPapers(s.in.Content, s.in.ContentDir)
	if err != nil {
		return err
	}
	lexicon := metrics.Lexicon{Terms: len(s.terms.Entries), Default: s.in.Models[0].Name}
	for m, name := range s.terms.Models {
		model := metrics.Model{Name: name}
		for _, entry := range s.terms.Entries {
			if score := entry.Scores[m].Weight; score > 0 {
				model.Positive++
			} else if score < 0 {
				model.Negative++
			}
		}
		model.Terms = model.Positive + model.Negative
		lexicon.Models = append(lexicon.Models, model)
	}
	s.metrics = metrics.New(s.in.Release.Results, lexicon, printed, s.in.FiguresOutdated)
	return nil
}

func (s *Site) addResults() error {
	s.addPage(paths.Results, paths.Results, func(p *view.Page) templ.Component {
		return templates.Results(p, resultspage.Chapters(resultspage.Input{
			Site: s.shared, Metrics: s.metrics, Terms: s.terms, Tree: s.trees.Figure(), Glossary: s.glossary(s.measuredModels()),
		}))
	})
	encoded, err := s.metrics.JSON()
	if err != nil {
		return err
	}
	s.addBytes(paths.ResultsJSON, encoded)
	s.figures, err = metrics.ReadFigures(encoded)
	return err
}

// measuredModels lists our models, and then all others that the results name.
func (s *Site) measuredModels() []string {
	models := slices.Clone(s.terms.Models)
	for _, run := range s.metrics.Runs {
		if !slices.Contains(models, run.Model) {
			models = append(models, run.Model)
		}
	}
	return models
}
