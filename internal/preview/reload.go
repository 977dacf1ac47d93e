package preview

import (
	_ "embed"
	"fmt"
	"net/http"
)

const (
	scriptPath = "/.sitegen/reload.js"
	eventsPath = "/.sitegen/events"
)

//go:embed reload.js
var reloadScript []byte

// withReloading appends the script to a page. Browsers move what follows </html> into the body.
func (b *build) withReloading(page []byte) []byte {
	return fmt.Appendf(page, `<script type="module" src="%s?%s"></script>`, scriptPath, b.id)
}

// announceReplacement sends one event, as soon as the build that the page came from is not the latest.
func (b *build) announceReplacement(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	if r.URL.RawQuery == b.id {
		_ = http.NewResponseController(w).Flush()
		select {
		case <-b.replaced:
		case <-r.Context().Done():
			return
		}
	}
	_, _ = w.Write([]byte("data: reload\n\n"))
}
