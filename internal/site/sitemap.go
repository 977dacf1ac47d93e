package site

import (
	"encoding/xml"
	"io"

	"github.com/duygu-lexicon/duygu/internal/site/paths"
)

func (s *Site) addSitemap() error {
	if s.shared.Address != "" { // a sitemap may hold only absolute URLs
		s.addFile(paths.Sitemap, s.writeSitemap)
	}
	return nil
}

func (s *Site) writeSitemap(w io.Writer) error {
	type location struct {
		URL string `xml:"loc"`
	}
	sitemap := struct {
		XMLName   xml.Name   `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
		Locations []location `xml:"url"`
	}{}
	for _, path := range s.Paths() {
		if s.routes[path].page != nil && path != paths.NotFound {
			sitemap.Locations = append(sitemap.Locations, location{s.shared.Canonical(path)})
		}
	}
	if _, err := io.WriteString(w, xml.Header); err != nil {
		return err
	}
	return xml.NewEncoder(w).Encode(sitemap)
}
