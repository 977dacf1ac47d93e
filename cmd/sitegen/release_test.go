//go:build install

package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

const releaseTag = "v1.2.0-rc1"

// gh stands in for GitHub's command line: it notes its arguments, and keeps the files among them.
const gh = `#!/bin/sh -e
echo "$GH_REPO $*"
for argument; do [ ! -f "$argument" ] || cp "$argument" "$RELEASE"; done
`

// .ci/check-install runs this, with a clone in $CLONE, its binary in $SITEGEN, and an empty folder in $RELEASE.
func TestARelease(t *testing.T) {
	release := os.Getenv("RELEASE")
	if !t.Run("the workflow publishes it", runReleaseWorkflow) {
		return
	}
	for name, use := range map[string]func(*testing.T, string){
		"its archive needs no Go":              useArchive,
		"its npm package works under bundlers": useBundlers,
		"its libraries agree with sitegen":     useLibraries,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			use(t, release)
		})
	}
}

func runReleaseWorkflow(t *testing.T) {
	uploads := make(chan string, 8)
	npm := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var upload struct {
			Tags     map[string]string `json:"dist-tags"`
			Versions map[string]struct{ Repository struct{ URL string } }
		}
		if r.Method != http.MethodPut || json.NewDecoder(r.Body).Decode(&upload) != nil {
			http.NotFound(w, r)
			return
		}
		uploads <- fmt.Sprint(r.URL.Path, " ", upload)
	}))
	defer npm.Close()
	t.Setenv("npm_config_registry", npm.URL)
	t.Setenv("npm_config_userconfig", writeTemp(t, "npmrc", strings.TrimPrefix(npm.URL, "http:")+"/:_authToken=made-up\n"))
	t.Setenv("NPM_CONFIG_REGISTRY", npm.URL)
	t.Setenv("NPM_CONFIG_USERCONFIG", os.Getenv("npm_config_userconfig"))
	t.Setenv("GITHUB_REPOSITORY", "me/duygu")
	t.Setenv("PLATFORMS", runtime.GOOS+"/"+runtime.GOARCH+" windows/amd64")

	github := &actions{
		t: t, workflow: checkoutRoot + "/.github/workflows/release.yml", repository: os.Getenv("CLONE"), bin: filepath.Dir(writeTemp(t, "gh", gh)),
		given: map[string]string{
			"github.ref_name": releaseTag, "github.repository": "me/duygu", "github.token": "made-up",
			"vars.PUBLISH_TO_PYPI": "", "vars.PUBLISH_TO_NPM": "",
		},
	}
	// The job "test" is the workflow that this test is part of.
	for job, needs := range map[string]string{"build": "test", "github": "build", "pypi": "github", "npm": "github"} {
		if github.job(job).Needs != needs {
			t.Errorf("the job %s does not wait for %s", job, needs)
		}
	}
	want := func(job, said string) {
		t.Helper()
		if run := github.run(job); run.failed || !strings.Contains(run.log, said) {
			t.Fatalf("the job %s failed, or did not say %q", job, said)
		}
	}
	want("build", "sitegen-"+releaseTag+"-windows-amd64.zip")
	want("github", "--prerelease=true")
	if github.run("pypi").log+github.run("npm").log != "" {
		t.Error("it publishes to a registry that was not set up")
	}
	github.given["vars.PUBLISH_TO_PYPI"], github.given["vars.PUBLISH_TO_NPM"] = "true", "true"
	want("pypi", "accepted duygu-1.2.0rc1-py3-none-win_amd64.whl")
	want("npm", "+ duygu@1.2.0-rc.1")
	if got := <-uploads; got != "/duygu {map[next:1.2.0-rc.1] map[1.2.0-rc.1:{{git+https://github.com/me/duygu.git}}]}" {
		t.Errorf("npm's registry got %s", got)
	}

	checked := outputOf(t, os.Getenv("RELEASE"), "shasum", "-a", "256", "-c", "SHA256SUMS")
	if strings.Count(checked, ": OK") != 5 {
		t.Errorf("want two archives, two wheels and the npm package, got\n%s", checked)
	}
}

// writeTemp writes an executable file in a folder of its own.
func writeTemp(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o700); err != nil {
		t.Fatal(err)
	}
	return path
}

func outputOf(t *testing.T, dir string, command ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Dir = dir
	said, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%q: %v\n%s", command, err, said)
	}
	return string(said)
}

// wantIn checks that a file holds each of some texts.
func wantIn(t *testing.T, path string, texts ...string) {
	t.Helper()
	content, err := os.ReadFile(path)
	if lacking := slices.DeleteFunc(texts, func(text string) bool { return strings.Contains(string(content), text) }); len(lacking) > 0 {
		t.Errorf("%s lacks %q (%v)", path, lacking, err)
	}
}
