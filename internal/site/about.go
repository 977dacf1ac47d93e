package site

import (
	"cmp"
	"strings"

	"github.com/a-h/templ"

	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/export"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/view"
	"github.com/duygu-lexicon/duygu/templates"
)

func (s *Site) addAbout() error {
	s.addPage(paths.About, paths.About, func(p *view.Page) templ.Component { return templates.About(p, s.articles) })
	s.addPage(paths.Sources, paths.About, func(p *view.Page) templ.Component { return templates.Sources(p, s.sources()) })
	return nil
}

func (s *Site) sources() view.Sources {
	words := s.shared.Words
	page := view.Sources{Provenance: s.provenance(words), Notices: s.termsNotices(), Models: s.modelTerms(), Papers: s.metrics.Papers.Cited(), Version: s.in.Version}
	page.Table.Caption = view.Caption{ID: "credits", Title: words.T("about.credits"), Note: words.T("about.credits_note")}
	for _, key := range []string{"about.source", "about.credit", "about.terms", "about.open"} {
		page.Table.Columns = append(page.Table.Columns, view.Column{Title: words.T(key)})
	}
	for _, source := range s.in.Config.Sources {
		open := words.T("about.no")
		if source.Open {
			open = words.T("about.yes")
		}
		page.Table.Rows = append(page.Table.Rows, []view.Cell{
			{Text: words.Translate(source.Title), URL: source.Link()},
			{Text: words.Translate(source.Credit)}, {Text: words.Translate(source.Terms)}, {Text: open},
		})
	}
	if s.in.Extras == nil {
		page.Notices = append(page.Notices, words.T("about.from_release"))
	}
	return page
}

// modelTerms is the table of what each model draws on.
func (s *Site) modelTerms() view.Table {
	words := s.shared.Words
	table := view.Table{
		Caption: view.Caption{ID: "models", Title: words.T("about.models")},
		Columns: []view.Column{{Title: words.T("about.model")}, {Title: words.T("about.terms")}, {Title: words.T("about.draws_on")}},
	}
	for _, model := range s.in.Models {
		var titles []string
		for _, source := range s.in.Licences[model.Name].Sources {
			titles = append(titles, source.Title)
		}
		if len(titles) > 0 {
			table.Rows = append(table.Rows, []view.Cell{
				{Text: words.Name("model", model.Name)}, {Text: s.termsOf(model.Name)}, {Text: words.List(titles, "; ")},
			})
		}
	}
	return table
}

// termsOf says in two words what a model may be used for. It is empty where no source is credited.
func (s *Site) termsOf(model string) string {
	switch licence := s.in.Licences[model]; {
	case s.shared.ResearchOnly[model]:
		return s.shared.T("download.research_only")
	case len(licence.Sources) > 0:
		return cmp.Or(export.NameOf(licence), s.shared.T("download.open"))
	}
	return ""
}

// provenance says under what licence the general lexicon comes, and who decided its scores.
func (s *Site) provenance(words view.Words) (p view.Provenance) {
	if name := export.NameOf(s.in.Licences[release.General]); name != "" {
		p.Licence, p.LicenceURL = name, export.LicenceURL
	}
	all, common := s.terms.CuratedShares()
	if all.Curated == 0 {
		return p
	}
	p.Basis = words.T("about.basis", words.Percent(all.Float(), 0), words.Count(all.Of))
	if common.Of > 0 {
		p.Basis += " " + words.T("about.basis_common", words.Percent(common.Float(), 0), words.Count(common.Of))
	}
	p.Basis += " " + words.T("about.basis_column")
	return p
}

// termsNotices tell whoever takes the data what they may do with it.
func (s *Site) termsNotices() []string {
	var notices []string
	var open, closed []string
	for _, model := range s.in.Models {
		if name := s.shared.Name("model", model.Name); s.shared.ResearchOnly[model.Name] {
			closed = append(closed, name)
		} else if model.Name != release.General || export.NameOf(s.in.Licences[model.Name]) == "" { // provenance names that licence
			open = append(open, name)
		}
	}
	if len(open) > 0 && len(s.in.Config.Sources) > 0 {
		notices = append(notices, s.shared.T("about.open_models", strings.Join(open, "; ")))
	}
	if len(closed) > 0 {
		notices = append(notices, s.shared.T("about.research_only", strings.Join(closed, "; ")))
	}
	if len(s.in.LeftOut) > 0 {
		notices = append(notices, s.shared.T("about.left_out", s.shared.List(s.in.LeftOut, "; ")))
	}
	return notices
}
