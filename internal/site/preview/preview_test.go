package preview

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"
)

func serving(files ...string) *Server {
	var s Server
	s.Show(Site{BasePath: "/repo/", Render: func(path string) ([]byte, bool, error) {
		if path == "broken.html" {
			return nil, true, errors.New("no such figure")
		}
		return []byte("<p>" + path), slices.Contains(files, path), nil
	}}, nil)
	return &s
}

func get(s *Server, url string) *httptest.ResponseRecorder {
	answer := httptest.NewRecorder()
	s.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, url, http.NoBody))
	return answer
}

func TestPathsWorkAsOnPages(t *testing.T) {
	s := serving("index.html", "404.html", "terms/iyi.html", "guide/index.html", "engine.wasm")
	for _, test := range []struct {
		path   string
		status int
		want   string // in the body or the headers
	}{
		{"/repo/", 200, "<p>index.html"},
		{"/repo/terms/iyi.html", 200, "<p>terms/iyi.html"},
		{"/repo/terms/iyi", 200, "<p>terms/iyi.html"},
		{"/repo/guide/", 200, "<p>guide/index.html"},
		{"/repo/engine.wasm", 200, "application/wasm"},
		{"/repo/guide?q=1", 302, "/repo/guide/?q=1"},
		{"/repo", 302, "/repo/"},
		{"/", 302, "/repo/"},
		{"/repo/terms/", 404, "<p>404.html"},
		{"/repo/terms/IYI.html", 404, "<p>404.html"},
		{"/terms/iyi.html", 404, "under /repo/"},
		{"/repo/broken.html", 500, "no such figure"},
	} {
		answer := get(s, "http://localhost:8080"+test.path)
		got := answer.Header().Get("Content-Type") + answer.Header().Get("Location") + answer.Body.String()
		if answer.Code != test.status || !strings.Contains(got, test.want) {
			t.Errorf("%s: %d %q, want %d with %q", test.path, answer.Code, got, test.status, test.want)
		}
	}
}

func TestOtherHostNamesAreRefused(t *testing.T) {
	if answer := get(serving("index.html"), "http://lexicon.example:8080/repo/"); answer.Code != http.StatusForbidden {
		t.Errorf("got %d", answer.Code)
	}
}

func TestAnOpenPageReloadsAndShowsTheErrorAsText(t *testing.T) {
	s := serving("index.html")
	server := httptest.NewServer(s)
	defer server.Close()
	id := regexp.MustCompile(`build=(\w+)`).FindStringSubmatch(get(s, server.URL+"/repo/").Body.String())[1]
	events, err := http.Get(server.URL + eventsPath + "?build=" + id)
	if err != nil {
		t.Fatal(err)
	}
	defer events.Body.Close()

	s.Show(Site{}, errors.New(`unknown key "<b>"`))

	if event, _ := io.ReadAll(events.Body); string(event) != "event: reload\ndata: /repo/\n\n" {
		t.Errorf("the page was sent %q", event)
	}
	if page := get(s, server.URL+"/repo/").Body.String(); !strings.Contains(page, "&lt;b&gt;") || !strings.Contains(page, scriptPath) {
		t.Errorf("the error page is %q", page)
	}
}

func TestWatchSeesIntoNewFolders(t *testing.T) {
	dir := t.TempDir()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	// Each rebuild makes the change that must cause the next.
	changes := []func() error{
		func() error { return os.CopyFS(dir, fstest.MapFS{"pages/about.md": {}}) },
		func() error { return os.WriteFile(filepath.Join(dir, "pages", "about.md"), []byte("#"), 0o666) },
		func() error { return os.Remove(filepath.Join(dir, "pages", "about.md")) },
	}
	giveUp := time.AfterFunc(time.Minute, func() { t.Error("a change went unnoticed"); stop() })
	defer giveUp.Stop()
	Watch(ctx, dir, func() {
		if len(changes) == 0 {
			stop()
			return
		}
		if err := changes[0](); err != nil {
			t.Error(err)
		}
		changes = changes[1:]
	})
}

// windowsFS stands in for Windows, where a folder cannot be replaced while anything in it is open.
type windowsFS struct {
	fs.StatFS
	opened []string
}

func (w *windowsFS) Open(name string) (fs.File, error) {
	w.opened = append(w.opened, name)
	return w.StatFS.Open(name)
}

func TestWatchOpensNothingInTheRelease(t *testing.T) {
	content := &windowsFS{StatFS: fstest.MapFS{"tr/release/manifest.txt": {}, "tr/release/models/tuned.txt": {}, "pages/release/notes.md": {}}}
	seen := slices.Sorted(maps.Keys(snapshot(content)))
	if !slices.Equal(seen, []string{"pages/release/notes.md", "tr/release/manifest.txt"}) ||
		!slices.Equal(content.opened, []string{".", "pages", "pages/release", "tr"}) {
		t.Errorf("saw %q, and opened %q", seen, content.opened)
	}
}
