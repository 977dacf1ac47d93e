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
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/duygu-lexicon/duygu/internal/project/config"
)

const words = "iyi\tgood\nkötü\tbad\n"

func pinned(path, url string) config.File {
	return config.File{Path: path, URL: url, SHA256: fmt.Sprintf("%x", sha256.Sum256([]byte(words)))}
}

func impatient(dir string) *Fetcher {
	return &Fetcher{dir: dir, maxBytes: 1 << 20, idleTimeout: time.Second, backoff: time.Millisecond, deadline: time.Now().Add(time.Minute)}
}

func whole(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, words) }

func cut(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Length", strconv.Itoa(len(words)))
	_, _ = io.WriteString(w, words[:5])
	_ = http.NewResponseController(w).Flush()
}

func cutAndWrong(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Length", "99")
	_, _ = io.WriteString(w, "wrong")
}

// rest sends only what follows a cut.
func rest(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Range") != "bytes=5-" {
		http.NotFound(w, r)
		return
	}
	http.ServeContent(w, r, "", time.Time{}, strings.NewReader(words))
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
		"at once":                  {answers{whole}, 1, ""},
		"after a cut":              {answers{cut, whole}, 2, ""},
		"after silence":            {answers{stalled, whole}, 2, ""},
		"after 429 and 503":        {answers{status(429, "0"), status(503, ""), whole}, 3, ""},
		"always cut":               {answers{cut}, maxAttempts, "broke off"},
		"always 429":               {answers{status(429, "0")}, maxAttempts, "429 Too Many Requests"},
		"429 for a whole day":      {answers{status(429, "86400")}, 1, "24h"},
		"429 until tomorrow":       {answers{status(429, time.Now().Add(24*time.Hour).UTC().Format(http.TimeFormat))}, 1, "asks for a wait of 2"},
		"after 403 with a wait":    {answers{status(403, "0"), whole}, 2, ""},
		"403":                      {answers{status(403, "")}, 1, "403 Forbidden"},
		"resumed":                  {answers{cut, rest}, 2, ""},
		"resumed from wrong bytes": {answers{cutAndWrong, rest, whole}, 3, ""},
		"404":                      {answers{status(404, "")}, 1, "404 Not Found"},
		"wrong hash":               {answers{different}, 1, "wrong checksum"},
		"endless":                  {answers{endless}, 1, "limit of 1 MB"},
		"announced as huge":        {answers{announcedHuge}, 1, "limit of 1 MB"},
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
			if test.err == "broke off" {
				left = slices.DeleteFunc(left, func(entry os.DirEntry) bool { return filepath.Ext(entry.Name()) == ".part" })
			}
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

func serve(t *testing.T, handler http.HandlerFunc) (url string, requests *atomic.Int32) {
	requests = new(atomic.Int32)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		handler(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL, requests
}

func TestTheNextRunResumesAnInterruptedDownload(t *testing.T) {
	dir := t.TempDir()
	ctx, interrupt := context.WithCancel(t.Context())
	slow, _ := serve(t, func(w http.ResponseWriter, r *http.Request) {
		cut(w, r)
		for ; r.Context().Err() == nil; time.Sleep(time.Millisecond) {
			if parts, _ := filepath.Glob(filepath.Join(dir, "*.part")); len(parts) > 0 {
				if info, err := os.Stat(parts[0]); err == nil && info.Size() > 0 {
					interrupt()
				}
			}
		}
	})
	files := []config.File{pinned("words.tsv", slow)}
	err := New(dir, time.Minute).Fetch(ctx, files, ignore)
	if missing, _ := Verify(dir, files); !errors.Is(err, context.Canceled) || len(missing) != 1 {
		t.Errorf("got %v, with %q missing", err, missing)
	}
	files[0].URL, _ = serve(t, rest)
	if err := impatient(dir).Fetch(t.Context(), files, ignore); err != nil {
		t.Error(err)
	}
}

func TestRetryAfterIsHonoured(t *testing.T) {
	serverTime := time.Date(2001, 1, 1, 0, 0, 0, 0, time.UTC) // a clock that is far off
	for _, header := range []string{"1", serverTime.Add(time.Second).Format(http.TimeFormat)} {
		t.Run(header, func(t *testing.T) {
			t.Parallel()
			opens := sync.OnceValue(func() time.Time { return time.Now().Add(time.Second) })
			url, requests := serve(t, func(w http.ResponseWriter, r *http.Request) {
				if time.Now().After(opens()) {
					whole(w, r)
					return
				}
				w.Header().Set("Date", serverTime.Format(http.TimeFormat))
				status(http.StatusTooManyRequests, header)(w, r)
			})
			if err := impatient(t.TempDir()).Fetch(t.Context(), []config.File{pinned("a", url)}, ignore); err != nil || requests.Load() != 2 {
				t.Errorf("%d requests, %v", requests.Load(), err)
			}
		})
	}
}

func TestMirrorsComeBeforeWaiting(t *testing.T) {
	busy, busyRequests := serve(t, status(http.StatusTooManyRequests, "50"))
	gone, _ := serve(t, http.NotFound)
	wrong, _ := serve(t, different)
	sound, _ := serve(t, whole)
	var files []config.File
	for i := range 20 {
		files = append(files, pinned(strconv.Itoa(i), busy))
		files[i].Mirrors = []string{gone, wrong, sound}
	}
	if err := impatient(t.TempDir()).Fetch(t.Context(), files, ignore); err != nil {
		t.Error(err)
	}
	if got := busyRequests.Load(); got > parallelDownloads {
		t.Errorf("a host that asked for a wait got %d requests", got)
	}
}

func TestAWrongFileThatCannotBeReplacedCountsAsMissing(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "words.tsv"), []byte("last year's"), 0o666); err != nil {
		t.Fatal(err)
	}
	gone, _ := serve(t, http.NotFound)
	files := []config.File{pinned("words.tsv", gone)}
	fetchErr := impatient(dir).Fetch(t.Context(), files, ignore)
	kept, _ := os.ReadFile(filepath.Join(dir, "words.tsv.invalid"))
	if missing, err := Verify(dir, files); fetchErr == nil || err != nil || len(missing) != 1 || string(kept) != "last year's" {
		t.Errorf("fetching: %v; verifying: %v; missing %q; kept %q", fetchErr, err, missing, kept)
	}
}
