package site

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/url"
	"strings"

	"github.com/a-h/templ"

	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/view"
	"github.com/duygu-lexicon/duygu/templates"
)

// describe works out what all pages share.
func (s *Site) describe() error {
	settings := s.in.Config
	words, err := view.NewWords(cmp.Or(settings.Interface, "en"))
	if err != nil {
		return err
	}
	if words.Translations, err = s.readTranslations(words.Interface); err != nil {
		return err
	}
	base, err := url.Parse(strings.TrimSuffix(s.in.BaseURL, "/") + "/")
	if err != nil {
		return fmt.Errorf("base URL: %w", err)
	}
	s.basePath = "/" + strings.TrimPrefix(base.EscapedPath(), "/")
	s.shared = &view.Site{
		Words:        words,
		Title:        words.Translate(settings.Title),
		Description:  words.Translate(settings.Description),
		Language:     settings.Language,
		Repository:   strings.TrimSuffix(settings.Repository, "/"),
		Navigation:   s.navigation(words),
		ResearchOnly: map[string]bool{},
		Assets:       map[string]string{},
	}
	if base.IsAbs() {
		s.shared.Address = base.String()
	}
	for model, licence := range s.in.Licences {
		s.shared.ResearchOnly[model] = !licence.Open
	}
	if s.shared.ResearchOnly[release.General] {
		s.shared.Notices = append(s.shared.Notices, words.T("frame.research_only"))
	}
	if s.in.Extras == nil {
		s.shared.Notices = append(s.shared.Notices, words.T("frame.from_release"))
	}
	return nil
}

func (s *Site) navigation(words view.Words) []view.Link {
	links := []view.Link{
		{Title: words.T("frame.lexicon"), Path: paths.Lexicon},
		{Title: words.T("frame.playground"), Path: paths.Playground},
	}
	if len(s.in.Release.Trees) > 0 {
		links = append(links, view.Link{Title: words.T("frame.trees"), Path: paths.Trees})
	}
	return append(links,
		view.Link{Title: words.T("frame.results"), Path: paths.Results},
		view.Link{Title: words.T("frame.about"), Path: paths.About})
}

func (s *Site) renderPage(ctx context.Context, w io.Writer, path string, r route) error {
	page := &view.Page{Site: s.shared, Path: path, Section: r.section, Root: rootOf(path)}
	if path == paths.NotFound {
		page.Root = s.basePath // this page is served at any depth
	}
	var err error
	if page.Frame, err = s.frame(ctx, page); err != nil {
		return err
	}
	return r.page(page).Render(ctx, w)
}

// rootOf leads from the page at path to the site's root.
func rootOf(path string) string { return strings.Repeat("../", strings.Count(path, "/")) }

// frameKey is all that a page's frame depends on.
type frameKey struct{ root, section string }

func (s *Site) frame(ctx context.Context, page *view.Page) (view.Frame, error) {
	key := frameKey{page.Root, page.Section}
	if frame, ok := s.frames.Load(key); ok {
		return frame.(view.Frame), nil
	}
	var frame view.Frame
	for part, component := range map[*string]templ.Component{
		&frame.Head:   templates.SharedHead(page),
		&frame.Header: templates.Header(page),
		&frame.Footer: templates.Footer(page),
	} {
		html, err := templ.ToGoHTML(ctx, component)
		if err != nil {
			return frame, err
		}
		*part = string(html)
	}
	s.frames.Store(key, frame)
	return frame, nil
}
