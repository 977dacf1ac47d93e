package preview

import (
	"cmp"
	_ "embed"
	"fmt"
	"html"
	"net/http"
	"net/url"
)

const (
	scriptPath = "/.sitegen/reload.js"
	stylePath  = "/.sitegen/warnings.css"
	eventsPath = "/.sitegen/events"
)

var (
	//go:embed reload.js
	reloadScript []byte
	//go:embed warnings.css
	warningsStyle []byte
)

// decorate appends the warnings and the reload script to a page. Browsers move what follows </html> into the body.
func (b *build) decorate(page []byte) []byte {
	if len(b.site.Warnings) > 0 {
		heading := fmt.Sprintf(wordsIn(b.site.Interface).warnings, len(b.site.Warnings))
		page = fmt.Appendf(page, `<link rel="stylesheet" href="%s"><aside id="sitegen-warnings" aria-label="%s"><details open>`+
			`<summary>%[2]s</summary><ul lang="en">`, stylePath, heading)
		for _, warning := range b.site.Warnings {
			page = fmt.Appendf(page, "<li>%s</li>", html.EscapeString(warning))
		}
		page = append(page, "</ul></details></aside>"...)
	}
	query := url.Values{"build": {b.id}, "base": {b.escapedBase()}}
	return fmt.Appendf(page, `<script type="module" src="%s?%s"></script>`, scriptPath, html.EscapeString(query.Encode()))
}

func (b *build) escapedBase() string { return (&url.URL{Path: b.site.BasePath}).EscapedPath() }

// announceReload sends one event, as soon as the build that the page came from is not the latest.
func (s *Server) announceReload(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	if b := s.current(); r.URL.Query().Get("build") == b.id {
		_ = http.NewResponseController(w).Flush()
		select {
		case <-b.replaced:
		case <-r.Context().Done():
			return
		}
	}
	_, _ = fmt.Fprintf(w, "event: reload\ndata: %s\n\n", cmp.Or(s.current().escapedBase(), "/"))
}
