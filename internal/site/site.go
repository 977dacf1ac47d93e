// Package site turns a release into a static web site.
//
// New lists the site's routes. Nothing is rendered until Render asks for one file, or Build for all.
//
// Data flows one way: dictionary and metrics digest the release; the packages in pages turn that into the plain
// values of view; templates write those as HTML. Export makes the downloads, and paths says where everything goes.
package site

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/duygu-lexicon/duygu/internal/browser/assets"
	"github.com/duygu-lexicon/duygu/internal/site/dictionary"
	"github.com/duygu-lexicon/duygu/internal/site/metrics"
	"github.com/duygu-lexicon/duygu/internal/site/pages/listpage"
	"github.com/duygu-lexicon/duygu/internal/site/pages/treepage"
	"github.com/duygu-lexicon/duygu/internal/site/view"
	"github.com/duygu-lexicon/duygu/internal/support/diagnostic"
	"github.com/duygu-lexicon/duygu/internal/support/parallel"
	"github.com/duygu-lexicon/duygu/web"
)

// Site renders the files of a site. It is safe for concurrent use.
type Site struct {
	in       Input
	shared   *view.Site
	terms    *dictionary.Index
	lists    listpage.Pages
	trees    treepage.Pages
	topics   []view.Topic
	emotions []view.Link
	metrics  *metrics.Results
	basePath string

	// Each of these is set by one of New's steps, and read only after all are done.
	figures      metrics.Figures
	downloads    view.Downloads
	introduction *view.Article
	articles     []*view.Article

	mu     sync.Mutex // guards what New's steps add side by side
	routes map[string]route

	problems diagnostic.List

	frames sync.Map // frameKey to view.Frame
}

// New lists the routes of a site.
func New(in Input) (*Site, error) {
	s := &Site{in: in, routes: map[string]route{}}
	if err := s.describe(); err != nil {
		return nil, err
	}
	playground := parallel.Start(s.addPlayground) // It needs no term, and the dictionary leaves a core idle.
	terms, err := dictionary.New(dictionary.Input{
		Release: in.Release, Grammar: in.Grammar, Models: in.Models, Examples: in.Examples, Identity: in.Identity,
	})
	if err != nil {
		return nil, err
	}
	s.terms = terms
	s.lists = listpage.Pages{Site: s.shared, Terms: terms}
	s.trees = treepage.Pages{Site: s.shared, Terms: terms, Trees: in.Release.Trees, Settings: in.Config.Beam}
	s.topics, s.emotions = s.lists.Topics(in.Release.Results.Corpora), s.shared.EmotionLinks(terms.Emotions())
	if err := s.measure(); err != nil {
		return nil, err
	}

	var steps errgroup.Group
	for _, step := range []func() error{
		s.addBundles,
		s.addHome,
		s.addTerms,
		s.addLists,
		s.addTrees,
		s.addResults,
		s.addDownloads,
		s.addAbout,
		s.addSitemap,
		s.addStatic,
		func() error { return s.addSearch(playground) },
	} {
		steps.Go(step)
	}
	if err := steps.Wait(); err != nil {
		return nil, err
	}
	s.addPreviewImage()
	err = s.addArticles()
	s.checkClashes()
	return s, errors.Join(err, s.problems.Err())
}

// Warnings lists the mistakes in the content folder that do not stop a build.
func (s *Site) Warnings() []string { return s.problems.Warnings() }

// Render returns the file at a path such as terms/iyi.html, and whether the site has one.
func (s *Site) Render(path string) ([]byte, bool, error) {
	if !s.has(path) {
		return nil, false, nil
	}
	var content bytes.Buffer
	err := s.render(context.Background(), &content, path)
	return content.Bytes(), true, err
}

// BasePath is the path of the site's root within its host, such as /duygu/, escaped as in a URL.
func (s *Site) BasePath() string { return s.basePath }

// Paths lists every file of the site, in byte order.
func (s *Site) Paths() []string { return slices.Sorted(maps.Keys(s.routes)) }

// bundles depend only on the embedded sources, so a preview that rebuilds makes them once.
var bundles = sync.OnceValues(func() ([]assets.File, error) { return assets.Bundle(web.Sources) })

func (s *Site) addBundles() error {
	files, err := bundles()
	for _, file := range files {
		s.addAsset(file.Name, file.Content)
	}
	return err
}
