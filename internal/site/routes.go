package site

import (
	"context"
	"fmt"
	"io"

	"github.com/a-h/templ"

	"github.com/duygu-lexicon/duygu/internal/browser/assets"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

// A route makes one file: a page from its template, or any other file by writing it.
type route struct {
	page    func(*view.Page) templ.Component
	section string
	write   func(io.Writer) error
	// source is the file in the content folder that it is made from, if there is one.
	source string
}

// addPage adds an HTML page. Section is the navigation link that it belongs under.
func (s *Site) addPage(path, section string, page func(*view.Page) templ.Component) {
	s.add(path, route{page: page, section: section})
}

// addFile adds a file whose content is made when it is asked for.
func (s *Site) addFile(path string, write func(io.Writer) error) {
	s.add(path, route{write: write})
}

func (s *Site) addBytes(path string, content []byte) {
	s.addFile(path, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

// addAsset adds a file with a hashed path. Templates link to it with Page.Asset(name).
func (s *Site) addAsset(name string, content []byte) (path string) {
	file := assets.Hashed(name, content)
	s.addBytes(file.Path, content)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.shared.Assets[name] = file.Path
	return file.Path
}

func (s *Site) add(path string, r route) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if earlier, taken := s.routes[path]; taken {
		s.reportClash(claim{name: path, source: earlier.source}, claim{name: path, source: r.source})
	}
	s.routes[path] = r
}

func (s *Site) has(path string) bool {
	_, ok := s.routes[path]
	return ok
}

func (s *Site) render(ctx context.Context, w io.Writer, path string) error {
	var err error
	if r := s.routes[path]; r.page != nil {
		err = s.renderPage(ctx, w, path, r)
	} else {
		err = r.write(w)
	}
	if err != nil {
		return fmt.Errorf("rendering %s: %w", path, err)
	}
	return nil
}
