package fetch

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/duygu-lexicon/duygu/internal/config"
)

const words = "iyi\tgood\nkötü\tbad\n"

func pinned(path, url string) config.File {
	return config.File{Path: path, URL: url, SHA256: fmt.Sprintf("%x", sha256.Sum256([]byte(words)))}
}

func impatient(dir string) *Fetcher {
	return &Fetcher{dir: dir, maxBytes: 1 << 20, stall: time.Second, pause: time.Millisecond}
}

func whole(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, words) }

func cut(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Length", strconv.Itoa(len(words)))
	_, _ = io.WriteString(w, words[:5])
	_ = http.NewResponseController(w).Flush()
}

func stalled(w http.ResponseWriter, r *http.Request) {
	cut(w, r)
	<-r.Context().Done()
}

func different(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "other words") }

func endless(w http.ResponseWriter, _ *http.Request) {
	for block := make([]byte, 1<<16); ; {
		if _, err := w.Write(block); err != nil {
			return
		}
	}
}

func announcedHuge(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Length", "9000000000")
}

func status(code int, retryAfter string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", retryAfter)
		w.WriteHeader(code)
	}
}

func ignore(config.File, bool) {}

func TestFetch(t *testing.T) {
	type answers = []http.HandlerFunc
	for name, test := range map[string]struct {
		answers  answers // the last one repeats
		requests int
		err      string
	}{
		"at once":             {answers{whole}, 1, ""},
		"after a cut":         {answers{cut, whole}, 2, ""},
		"after silence":       {answers{stalled, whole}, 2, ""},
		"after 429 and 503":   {answers{status(429, "0"), status(503, ""), whole}, 3, ""},
		"always cut":          {answers{cut}, tries, "broke off"},
		"always 429":          {answers{status(429, "0")}, tries, "429 Too Many Requests"},
		"429 for a whole day": {answers{status(429, "86400")}, 1, "24h"},
		"404":                 {answers{status(404, "")}, 1, "404 Not Found"},
		"wrong hash":          {answers{different}, 1, "wrong checksum"},
		"endless":             {answers{endless}, 1, "limit of 1 MB"},
		"announced as huge":   {answers{announcedHuge}, 1, "limit of 1 MB"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var requests atomic.Int32
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				test.answers[min(int(requests.Add(1)), len(test.answers))-1](w, r)
			}))
			defer server.Close()
			dir := t.TempDir()

			err := impatient(dir).Fetch(t.Context(), []config.File{pinned("words.tsv", server.URL)}, ignore)

			if got := int(requests.Load()); got != test.requests {
				t.Errorf("%d requests, want %d", got, test.requests)
			}
			left, _ := os.ReadDir(dir)
			if test.err != "" {
				if err == nil || !strings.Contains(err.Error(), test.err) || len(left) > 0 {
					t.Errorf("got %v and files %v, want %q and no file", err, left, test.err)
				}
			} else if got, _ := os.ReadFile(filepath.Join(dir, "words.tsv")); err != nil || string(got) != words || len(left) != 1 {
				t.Errorf("got %q, %v and files %v", got, err, left)
			}
		})
	}
}

func TestOnlyMissingAndDamagedFilesAreDownloaded(t *testing.T) {
	mux := http.NewServeMux()
	mux.HandleFunc("/words", whole)
	server := httptest.NewServer(mux)
	defer server.Close()
	dir := t.TempDir()
	for name, content := range map[string]string{"sound": words, "damaged": "iyi"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	url := server.URL + "/words"
	files := []config.File{pinned("gone", server.URL+"/gone"), pinned("sound", url), pinned("damaged", url), pinned("deep/new", url)}
	if _, err := Verify(dir, files); err == nil || !strings.Contains(err.Error(), "damaged: wrong checksum") {
		t.Errorf("before: %v, want a wrong checksum", err)
	}

	var reports []string
	err := impatient(dir).Fetch(t.Context(), files, func(file config.File, downloaded bool) {
		reports = append(reports, fmt.Sprint(file.Path, " ", downloaded))
	})

	if err == nil || !strings.HasPrefix(err.Error(), "gone: ") {
		t.Errorf("got %v, want the one failure", err)
	}
	if slices.Sort(reports); !slices.Equal(reports, []string{"damaged true", "deep/new true", "sound false"}) {
		t.Errorf("reported %q", reports)
	}
	if missing, err := Verify(dir, files); err != nil || !slices.Equal(missing, []string{"gone"}) {
		t.Errorf("after: %q missing, %v", missing, err)
	}
}

func TestAnInterruptLeavesNothing(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		cut(w, r)
		interrupt()
		<-r.Context().Done()
	}))
	defer server.Close()
	dir := t.TempDir()
	err := New(dir).Fetch(ctx, []config.File{pinned("words.tsv", server.URL)}, ignore)
	if left, _ := os.ReadDir(dir); !errors.Is(err, context.Canceled) || len(left) > 0 {
		t.Errorf("got %v and files %v", err, left)
	}
}
