package site

import (
	"maps"
	"path"
	"slices"

	"github.com/a-h/templ"

	"github.com/duygu-lexicon/duygu/internal/site/pages/termpage"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/view"
	"github.com/duygu-lexicon/duygu/templates"
)

func (s *Site) addTerms() error {
	pages := termpage.New(s.shared, s.terms, s.topics, s.in.Release.Trees, s.in.Extras)
	for i, entry := range s.terms.Entries {
		s.addPage(entry.Path, paths.Lexicon, func(p *view.Page) templ.Component { return templates.Term(p, pages.Page(i)) })
	}
	s.warnOfStrayExamples()
	return nil
}

// warnOfStrayExamples keeps a misspelt row from being ignored in silence.
func (s *Site) warnOfStrayExamples() {
	const named = 5
	stray := slices.DeleteFunc(slices.Sorted(maps.Keys(s.in.Examples)), func(term string) bool { return s.terms.Find(term) != nil })
	if len(stray) > 0 {
		s.problems.Warnf(s.wholeFile(path.Join(s.in.Config.Language, "examples.tsv")),
			"rows not shown, since their terms have no page: %d, such as %q", len(stray), stray[:min(len(stray), named)])
	}
}
