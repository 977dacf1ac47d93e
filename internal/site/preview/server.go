// Package preview serves a site as GitHub Pages would, and reloads the browser when it changes.
package preview

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"html"
	"mime"
	"net"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"strings"
	"sync"
)

// Site is what a Server shows.
type Site struct {
	// BasePath begins and ends with a slash.
	BasePath string
	// Render returns a file by its path below BasePath, and whether there is one.
	Render func(path string) ([]byte, bool, error)
	// Warnings are shown at the foot of every page.
	Warnings []string
	// Interface is the language of the preview's own words. A failed build has it too.
	Interface string
	// IsShared says which files a page of any origin may read. If it is nil, none.
	IsShared func(path string) bool
}

// Server is an http.Handler for the latest build. It is safe for concurrent use.
type Server struct {
	mu     sync.Mutex
	latest *build
}

type build struct {
	site Site
	err  error
	// id tells a page whether it is of this build, even across restarts of the server.
	id string
	// replaced is closed when there is a newer build.
	replaced chan struct{}
}

// Show replaces the site, or shows err on every page, and reloads the open pages.
// It must be called before the first request.
func (s *Server) Show(site Site, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.latest != nil {
		close(s.latest.replaced)
		site.BasePath = cmp.Or(site.BasePath, s.latest.site.BasePath) // a failed build has none
	}
	s.latest = &build{site: site, err: err, id: rand.Text(), replaced: make(chan struct{})}
}

func (s *Server) current() *build {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.latest
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	switch b := s.current(); {
	case !isLoopback(r.Host):
		// Another site could point its own name at 127.0.0.1, and read the user's private models.
		http.Error(w, "The preview answers only as localhost.", http.StatusForbidden)
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		http.Error(w, "The preview only serves files.", http.StatusMethodNotAllowed)
	case r.URL.Path == scriptPath:
		b.send(w, http.StatusOK, scriptPath, reloadScript)
	case r.URL.Path == stylePath:
		b.send(w, http.StatusOK, stylePath, warningsStyle)
	case r.URL.Path == eventsPath:
		s.announceReload(w, r)
	case b.err != nil:
		b.sendError(w, b.err)
	default:
		b.allowOrigin(w, r)
		b.serveFile(w, r)
	}
}

func isLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	return name == "localhost" || net.ParseIP(name).IsLoopback()
}

// allowOrigin lets other origins read files, as Pages does. But any site that the user visits could
// ask, so only pages on this machine may read what has not been published.
func (b *build) allowOrigin(w http.ResponseWriter, r *http.Request) {
	origin, err := url.Parse(r.Header.Get("Origin"))
	if err == nil && isLoopback(origin.Host) || b.site.IsShared != nil && b.site.IsShared(strings.TrimPrefix(r.URL.Path, b.site.BasePath)) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
	}
}

// serveFile follows Pages: .html may be left off, a folder needs its slash, and a miss gets 404.html.
func (b *build) serveFile(w http.ResponseWriter, r *http.Request) {
	name, inside := strings.CutPrefix(r.URL.Path, b.site.BasePath)
	if !inside {
		if r.URL.Path == "/" || r.URL.Path+"/" == b.site.BasePath {
			redirect(w, r, b.site.BasePath)
		} else {
			say := wordsIn(b.site.Interface)
			b.send(w, http.StatusNotFound, "404.html", fmt.Appendf(nil, ownPage+`<p><a href="%[4]s">%[3]s %[5]s</a></p>`,
				say.language, say.notFound, say.siteIsUnder, b.escapedBase(), html.EscapeString(b.site.BasePath)))
		}
		return
	}
	if name == "" || strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	folderIndex := name + "/index.html"
	for _, candidate := range []string{name, name + ".html", folderIndex, "404.html"} {
		content, found, err := b.site.Render(candidate)
		switch {
		case err != nil:
			b.sendError(w, err)
		case !found:
			continue
		case candidate == folderIndex:
			redirect(w, r, r.URL.Path+"/")
		case candidate == name || candidate == name+".html":
			b.send(w, http.StatusOK, candidate, content)
		default:
			b.send(w, http.StatusNotFound, candidate, content)
		}
		return
	}
	http.NotFound(w, r)
}

// redirect is temporary, or the browser would remember it for the next project on this port.
func redirect(w http.ResponseWriter, r *http.Request, path string) {
	http.Redirect(w, r, (&url.URL{Path: path, RawQuery: r.URL.RawQuery}).String(), http.StatusFound)
}

// ownPage begins one of the preview's own pages, from a language and a title.
const ownPage = `<!doctype html>
<html lang="%s"><head><meta charset="utf-8"><meta name="color-scheme" content="light dark"><title>%[2]s</title></head>
<body style="font-family: system-ui; margin: 2rem"><h1>%[2]s</h1>
`

func (b *build) sendError(w http.ResponseWriter, err error) {
	say := wordsIn(b.site.Interface)
	b.send(w, http.StatusInternalServerError, "error.html", fmt.Appendf(nil, ownPage+`<pre lang="en" style="white-space: pre-wrap">%s</pre><p>%s</p>`,
		say.language, say.failed, html.EscapeString(err.Error()), say.reloads))
}

func (b *build) send(w http.ResponseWriter, status int, name string, content []byte) {
	extension := path.Ext(name)
	if extension == ".html" {
		content = b.decorate(content)
	}
	if kind := mime.TypeByExtension(extension); kind != "" {
		w.Header().Set("Content-Type", kind)
	}
	w.Header().Set("Content-Length", strconv.Itoa(len(content)))
	w.WriteHeader(status)
	_, _ = w.Write(content) // a browser may hang up at any time
}
