package site

import (
	"slices"

	"github.com/a-h/templ"

	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/drawing"
	"github.com/duygu-lexicon/duygu/internal/site/metrics"
	"github.com/duygu-lexicon/duygu/internal/site/papers"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/resultspage"
	"github.com/duygu-lexicon/duygu/internal/site/view"
	"github.com/duygu-lexicon/duygu/templates"
)

// measure derives the metrics that every figure on the site comes from.
func (s *Site) measure() error {
	printed, err := papers.Load(s.in.Content, s.in.ContentDir)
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
			Site: s.shared, Metrics: s.metrics, Terms: s.terms, Tree: s.treeFigure(), Glossary: s.glossary(s.measuredModels()),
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

// treeFigure picks the tree that shows the method best: large, translated, and with an antonym.
func (s *Site) treeFigure() *view.TreeFigure {
	trees := slices.DeleteFunc(slices.Clone(s.in.Release.Trees), func(tree release.Tree) bool { return !isTranslated(tree) })
	if len(trees) == 0 {
		return nil
	}
	worth := func(tree release.Tree) int {
		translated, antonym := 0, 0
		for _, node := range tree.Nodes {
			if node.Pruned == "" && node.English != "" && node.Conflict == "" {
				translated++
				if node.Antonym {
					antonym = 3
				}
			}
		}
		return translated + antonym
	}
	best := slices.MaxFunc(trees, func(a, b release.Tree) int { return worth(a) - worth(b) })
	drawings := s.draw(best, drawing.Options{}).Drawings()
	return &view.TreeFigure{Drawings: drawings, Page: view.Link{Title: drawings.Wide.Title, Path: paths.Tree(best.Nodes[0].Word)}}
}
