//go:build install

package main

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/site/sitetest"
	"github.com/duygu-lexicon/duygu/internal/support/testenv"
)

func useArchive(t *testing.T, release string) {
	dir, name := t.TempDir(), fmt.Sprintf("sitegen-%s-%s-%s", releaseTag, runtime.GOOS, runtime.GOARCH)
	outputOf(t, dir, "tar", "-xzf", filepath.Join(release, name+".tar.gz"))
	unpacked := filepath.Join(dir, name)
	wantIn(t, unpacked+"/LICENSE", "FOR RESEARCH ONLY: tuned", "MIT License")
	wantIn(t, unpacked+"/TERMS.txt", "SentiWordNet")
	wantIn(t, unpacked+"/NOTICES.txt", "==== Go/LICENSE", "github.com/evanw/esbuild/LICENSE", "Bigelow & Holmes")

	sitegen := func(args ...string) *exec.Cmd {
		cmd := exec.CommandContext(t.Context(), unpacked+"/sitegen", args...)
		cmd.Dir, cmd.Env = dir, []string{"PATH=" + unpacked, "HOME=" + dir}
		return cmd
	}
	if said, _ := sitegen("--version").Output(); !strings.Contains(string(said), releaseTag) {
		t.Errorf("its version is %s", said)
	}
	succeed(t, sitegen("init", "mine"))
	succeed(t, sitegen("build", "--content", "mine/content"))
	succeed(t, sitegen("report", "mine/content/tr/sample-reviews.csv", "-o", "report.html"))
	wantIn(t, dir+"/report.html", "kargo")

	for _, site := range []http.Handler{
		http.StripPrefix(sitetest.Base, http.FileServer(http.Dir(dir+"/public"))),
		proxyTo(t, startServing(t, sitegen("serve", "--port", "0", "--base-url", sitetest.Base))),
	} {
		b := sitetest.Open(t, site)
		b.AllowError("ERR_INCOMPLETE_CHUNKED_ENCODING") // The preview is killed while the page listens.
		b.Visit("playground.html#sample")
		b.Wait(`document.querySelector("#report .report")`)
		b.Type("#review-text", "Otel berbattı")
		b.Wait(`document.querySelector(".verdict .label")?.textContent === "negative"`)
	}
}

func useLibraries(t *testing.T, release string) {
	outputOf(t, checkoutRoot, ".ci/libraries/check", os.Getenv("SITEGEN"), os.Getenv("CLONE"), release)
}

const (
	appPage   = `<!doctype html><link rel="icon" href="data:,"><script type="module" src="./%s"></script>`
	appScript = `import { load } from %q; load().then(model => { document.title = model.classify("Otel berbattı").label; });`
)

func useBundlers(t *testing.T, release string) {
	app := t.TempDir()
	for name, content := range map[string]string{
		"package.json": `{"type": "module"}`,
		"index.html":   fmt.Sprintf(appPage, "all.js"),
		"all.js":       fmt.Sprintf(appScript, "duygu"),
		"one.html":     fmt.Sprintf(appPage, "bundle.js"),
		"one.js":       fmt.Sprintf(appScript, "duygu/general"),
	} {
		if err := os.WriteFile(filepath.Join(app, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	outputOf(t, app, "npm", "install", "--offline", "--no-audit", "--no-fund", release+"/duygu-1.2.0-rc.1.tgz")
	wantIn(t, app+"/node_modules/duygu/NOTICES.txt", "==== Go/LICENSE")
	wantVerdict := func(site http.Handler, page string) {
		b := sitetest.Open(t, site)
		b.AllowError("WebSocket") // Vite is killed while the page listens.
		b.Visit(page)
		b.Wait(`document.title === "negative"`)
	}

	outputOf(t, app, testenv.NodeModule(t, "esbuild/bin/esbuild"), "one.js", "--bundle", "--outfile=bundle.js")
	wantVerdict(http.StripPrefix(sitetest.Base, http.FileServer(http.Dir(app))), "one.html")
	if bundle, _ := os.ReadFile(app + "/bundle.js"); strings.Count(string(bundle), "// node_modules/duygu/data/model-") != 1 {
		t.Error("a bundle that imports one model does not hold just that")
	}

	for _, version := range []string{"vite6", "vite7"} {
		vite := testenv.NodeModule(t, version+"/bin/vite.js")
		serve := exec.CommandContext(t.Context(), "sh", "-c", `NO_COLOR=1 exec node "$@" >&2`, "-", vite, "--force", "--host", "127.0.0.1", "--base", sitetest.Base)
		serve.Dir = app
		wantVerdict(proxyTo(t, startServing(t, serve)), "")
	}
	outputOf(t, app, "node", testenv.NodeModule(t, "vite7/bin/vite.js"), "build", "--base", sitetest.Base)
	wantVerdict(http.StripPrefix(sitetest.Base, http.FileServer(http.Dir(app+"/dist"))), "")
}
