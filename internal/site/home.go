package site

import (
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/templates"
)

func (s *Site) addHome() error {
	s.addAsset("icon.svg", []byte(templates.Icon))
	s.addPage(paths.Home, paths.Home, templates.Home)
	s.addPage(paths.NotFound, paths.NotFound, templates.NotFound)
	return nil
}
