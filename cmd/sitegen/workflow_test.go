package main

import (
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
)

// sourceHost serves two dictionaries on loopback, and can refuse the second.
type sourceHost struct {
	mu       sync.Mutex
	refusals []refusal
	requests []string
}

type refusal struct {
	status     int
	retryAfter string
}

var hostedFiles = map[string]string{
	"/first.tsv":  "english\ttranslation\ngood\tiyi\n",
	"/second.tsv": "english\ttranslation\nbad\tkötü\n",
}

func (h *sourceHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.requests = append(h.requests, r.URL.Path)
	if r.URL.Path == "/second.tsv" && len(h.refusals) > 0 {
		w.Header().Set("Retry-After", h.refusals[0].retryAfter)
		w.WriteHeader(h.refusals[0].status)
		h.refusals = h.refusals[1:]
		return
	}
	_, _ = io.WriteString(w, hostedFiles[strings.TrimPrefix(r.URL.Path, "/mirror")])
}

// reset sets the next answers for the second file, and returns the requests so far.
func (h *sourceHost) reset(refusals ...refusal) (requests []string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	requests, h.requests, h.refusals = h.requests, nil, refusals
	return requests
}

// hostedProject is the small project with two downloads, a current release, and a file in .well-known.
func hostedProject(t *testing.T, url string) (dir string) {
	t.Helper()
	dir, sitegen := smallProject(t)
	settings := settingsOf(t, dir) + "[[dictionary]]\nname = 'Remote'\ninputs = [{ files = ['first.tsv', 'second.tsv'] }]\n" +
		"[[source]]\ntitle = 'Remote'\n"
	for path, content := range hostedFiles {
		settings += fmt.Sprintf("[[source.files]]\npath = %q\nurl = %q\nsha256 = '%x'\n", path[1:], url+path, sha256.Sum256([]byte(content)))
	}
	save(t, dir, "site.toml", settings)
	if err := os.MkdirAll(filepath.Join(dir, "content", "static", ".well-known"), 0o777); err != nil {
		t.Fatal(err)
	}
	save(t, dir, "static/.well-known/security.txt", "Contact: me")
	data := t.TempDir()
	succeed(t, sitegen("fetch", "--data", data))
	succeed(t, sitegen("compile", "--data", data))
	return dir
}

func (r *workflowRun) wantDeployed(fromSources bool) {
	r.t.Helper()
	if r.failed || r.artifact == "" {
		r.t.Fatal("nothing was deployed")
	}
	read := func(name string) string {
		content, _ := os.ReadFile(filepath.Join(r.artifact, name))
		return string(content)
	}
	if !strings.Contains(read("terms/iyi.html"), pagesURL+"/terms/iyi.html") || read(".well-known/security.txt") == "" || read(".sitegen") != "" {
		r.t.Error("the artifact lacks a page or .well-known, or holds another hidden file")
	}
	if !strings.Contains(read("terms/iyi.html"), "https://github.com/me/duygu/issues/new?") {
		r.t.Error("a word's page does not offer to suggest a correction")
	}
	pageSays, runSays := strings.Contains(read("sources.html"), "without the sources"), strings.Contains(r.log, "::warning::without the sources")
	if pageSays == fromSources || runSays == fromSources {
		r.t.Errorf("built from the sources: %t; the site says otherwise: %t; so does the run: %t", fromSources, pageSays, runSays)
	}
}

const pagesWorkflow = ".github/workflows/pages.yml"

func TestThePagesWorkflow(t *testing.T) {
	slow(t)
	var host sourceHost
	server := httptest.NewServer(&host)
	defer server.Close()
	dir := hostedProject(t, server.URL)
	github := &actions{t: t, workflow: filepath.Join(dir, pagesWorkflow), repository: dir, bin: t.TempDir()}
	gone := refusal{status: http.StatusNotFound}

	t.Log("One source is missing, and the release is current.")
	host.reset(gone)
	run := github.push()
	run.wantDeployed(false)
	if !strings.Contains(run.log, "second.tsv answered 404") {
		t.Error("the run does not say which source is missing")
	}

	t.Log("It is rate-limited for half an hour. The other comes from the cache.")
	host.reset(refusal{http.StatusTooManyRequests, "1800"})
	github.push().wantDeployed(false)
	if requests := host.reset(); !slices.Equal(requests, []string{"/second.tsv"}) {
		t.Errorf("requested %q", requests)
	}

	t.Log("A stale release needs every source, but a failed run keeps those that came.")
	save(t, dir, "tr/seeds.tsv", "şahane\t1\n")
	github.caches = nil
	host.reset(gone)
	if run := github.push(); !run.failed || run.artifact != "" || len(github.caches) != 1 {
		t.Errorf("failed: %t, artifact %q, %d caches", run.failed, run.artifact, len(github.caches))
	}

	t.Log("A short rate limit is waited out.")
	host.reset(refusal{http.StatusTooManyRequests, "1"})
	github.push().wantDeployed(true)

	t.Log("Now all the sources are in the cache.")
	host.reset()
	github.push().wantDeployed(true)
	if requests := host.reset(); len(requests) > 0 || len(github.caches) != 2 {
		t.Errorf("requested %q, with %d caches", requests, len(github.caches))
	}

	t.Log("The cache has expired, and all the sources are there.")
	github.caches = nil
	github.push().wantDeployed(true)

	t.Log("A mirror has the missing one.")
	save(t, dir, "site.toml", strings.Replace(settingsOf(t, dir), "title = 'Remote'", "title = 'Remote'\nmirrors = ['"+server.URL+"/mirror']", 1))
	github.caches = nil
	host.reset(gone)
	github.push().wantDeployed(true)

	t.Log("A fork's workflow installs sitegen from its own checkout, and from there on has the same steps.")
	afterInstalling := func() []workflowStep {
		steps := github.job("build").Steps
		return steps[1+slices.IndexFunc(steps, func(step workflowStep) bool { return strings.HasPrefix(step.Run, "go install") }):]
	}
	fromInit := afterInstalling()
	github.workflow = filepath.Join(checkoutRoot, pagesWorkflow)
	if !reflect.DeepEqual(afterInstalling(), fromInit) {
		t.Error("the two workflows differ")
	}
	github.push().wantDeployed(true)
}
