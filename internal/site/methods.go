package site

import (
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/dictionary"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

// methodPages names the Markdown page that explains each method, in a project that has it.
var methodPages = map[string]string{
	release.Tuned:     "tuned-classifier.html",
	release.OpenModel: "tuned-classifier.html",
	release.General:   "general-lexicon.html",
	release.Beam:      "beam-method.html",
	view.Translation:  "translation-method.html",
	view.Reading:      "reading-turkish.html",
}

// findMethodPages runs once the Markdown pages are known. Each model is filed under its method's page too.
func (s *Site) findMethodPages() {
	s.shared.Methods = map[string]view.Link{}
	for method, path := range methodPages {
		if at := slices.IndexFunc(s.articles, func(a *view.Article) bool { return a.Path == path }); at >= 0 {
			s.shared.Methods[method] = view.Link{Title: s.articles[at].Title, Path: path}
		}
	}
	for _, model := range s.terms.Models {
		if strings.HasPrefix(model, "tsd-") {
			s.shared.Methods[model] = s.shared.Methods[view.Translation]
		}
	}
}

// glossary explains the models' names. The variants of a paper's lexicons share one entry.
func (s *Site) glossary(models []string) view.Glossary {
	glossary := view.Glossary{Caption: view.Caption{ID: "glossary", Title: s.shared.T("glossary.heading")}}
	for at, model := range models {
		entry := view.Definition{Name: s.shared.Name("model", model), Meaning: s.shared.Lookup("glossary", model), Path: s.shared.Methods[model].Path}
		if at == slices.IndexFunc(models, dictionary.IsVariant) {
			entry.Name, entry.Meaning = s.shared.T("glossary.variant_name"), s.shared.T("glossary.variant")
		}
		if entry.Meaning != "" {
			glossary.Entries = append(glossary.Entries, entry)
		}
	}
	return glossary
}
