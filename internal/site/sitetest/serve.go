package sitetest

import (
	"cmp"
	"mime"
	"net/http"
	"path"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest/fixture"
)

// Base is the path under which tests serve a site.
const Base = fixture.Base

// Serve answers under Base with the files that render returns, and with the 404 page for any other.
func Serve(render func(path string) ([]byte, bool, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, status := cmp.Or(strings.TrimPrefix(r.URL.Path, Base), paths.Home), http.StatusOK
		content, ok, err := render(name)
		if !ok {
			name, status = paths.NotFound, http.StatusNotFound
			content, _, err = render(name)
		}
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
		w.WriteHeader(status)
		_, _ = w.Write(content) // a browser may hang up at any time
	})
}
