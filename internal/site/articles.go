package site

import (
	"cmp"
	"errors"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/charset"
	"github.com/duygu-lexicon/duygu/internal/site/pages/markdown"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/view"
	"github.com/duygu-lexicon/duygu/templates"
)

// addArticles adds the Markdown pages. It runs last, since their links are checked against all routes.
func (s *Site) addArticles() error {
	files, err := s.pageFiles()
	if err != nil {
		return err
	}
	links := &linker{
		site:        s,
		facts:       markdown.Facts{Words: s.shared.Words, Figures: s.figures, Terms: s.terms, Partial: len(s.in.LeftOut) > 0},
		documents:   map[string]*markdown.Document{},
		attachments: map[string]string{},
	}
	articles := map[string]*view.Article{}
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file := files[name]
		name, isMarkdown := strings.CutSuffix(name, ".md")
		if !isMarkdown {
			links.attachments[name] = file
			continue
		}
		shownAs := s.wholeFile(file).File
		source, err := charset.ReadFile(s.in.Content, file, shownAs)
		errs = append(errs, err)
		document := markdown.Parse(shownAs, string(source), links.facts, &s.problems)
		if links.documents[name+".html"] = document; document != nil {
			articles[name+".html"] = s.addArticle(name, file, document)
		}
	}
	s.findMethodPages()
	for path, article := range articles {
		article.HTML, err = links.documents[path].HTML(func(link markdown.Link) markdown.Target { return links.resolve(path, link) })
		errs = append(errs, err)
	}
	return errors.Join(append(errs, links.checkAnchors())...)
}

func (s *Site) addArticle(name, file string, document *markdown.Document) *view.Article {
	article := &view.Article{
		Path:  (&url.URL{Path: name + ".html"}).String(),
		Title: cmp.Or(document.Title, path.Base(name)), Untitled: !document.HasHeading,
		Summary: document.Summary, Outdated: document.QuotesRuns && s.in.FiguresOutdated,
	}
	if article.Path == paths.Home {
		s.introduction = article
		return article
	}
	s.articles = append(s.articles, article)
	s.add(name+".html", route{
		source: file, section: paths.About,
		page: func(p *view.Page) templ.Component { return templates.Article(p, article) },
	})
	return article
}
