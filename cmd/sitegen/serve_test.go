package main

import (
	"bufio"
	"io"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/duygu-lexicon/duygu/internal/site/sitetest"
)

// smallProject starts the local example in a new folder, and returns a way to run sitegen there.
func smallProject(t *testing.T) (dir string, sitegen func(args ...string) *exec.Cmd) {
	t.Helper()
	dir = t.TempDir()
	sitegen = func(args ...string) *exec.Cmd {
		cmd := exec.CommandContext(t.Context(), "sitegen", args...)
		cmd.Dir = dir
		return cmd
	}
	succeed(t, sitegen("init", ".", "--example", "local"))
	if err := quicken(dir); err != nil {
		t.Fatal(err)
	}
	return dir, sitegen
}

func succeed(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %v\n%s", cmd.Args, err, output)
	}
}

func save(t *testing.T, dir, name, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, "content", name), []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

// startServing returns the address that `sitegen serve` announces.
func startServing(t *testing.T, serve *exec.Cmd) string {
	t.Helper()
	log, err := serve.StderrPipe()
	if err == nil {
		err = serve.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = serve.Wait() }) // the test's context has killed it
	for lines := bufio.NewScanner(log); lines.Scan(); {
		t.Log(lines.Text())
		if found := regexp.MustCompile(`http://127\.0\.0\.1:\S+`).FindString(lines.Text()); found != "" {
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return found
		}
	}
	t.Fatal("serve ended")
	return ""
}

func proxyTo(t *testing.T, address string) http.Handler {
	t.Helper()
	site, err := url.Parse(address)
	if err != nil {
		t.Fatal(err)
	}
	site.Path = ""
	return httputil.NewSingleHostReverseProxy(site)
}

func awaitPage(t *testing.T, address string, status int, want string) {
	t.Helper()
	for giveUp := time.Now().Add(2 * time.Minute); ; time.Sleep(20 * time.Millisecond) {
		response, err := http.Get(address)
		if err != nil {
			t.Fatal(err)
		}
		page, _ := io.ReadAll(response.Body)
		response.Body.Close()
		if response.StatusCode == status && strings.Contains(string(page), want) {
			return
		}
		if time.Now().After(giveUp) {
			t.Fatalf("%s is %s, want %d with %q:\n%s", address, response.Status, status, want, page)
		}
	}
}

func TestServeFollowsEdits(t *testing.T) {
	t.Parallel()
	dir, sitegen := smallProject(t)
	site := startServing(t, sitegen("serve", "--port", "0", "--base-url", "https://me.example/sözlük"))
	awaitPage(t, site+"terms/iyi", http.StatusOK, "reload.js")
	awaitPage(t, site+"news.html", http.StatusNotFound, "/s%C3%B6zl%C3%BCk/")

	save(t, dir, "pages/news.md", "# News\n\nFirst draft.")
	awaitPage(t, site+"news.html", http.StatusOK, "First draft.")

	save(t, dir, "tr/seeds.tsv", "iyi\tvery")
	awaitPage(t, site, http.StatusInternalServerError, "seeds.tsv:1")
	save(t, dir, "tr/seeds.tsv", "şahane\t1")
	awaitPage(t, site+"trees.html", http.StatusOK, "şahane")
}

func TestServeShowsMistakesInThePage(t *testing.T) {
	slow(t)
	dir, sitegen := smallProject(t)
	save(t, dir, "tr/overrides.tsv", "iyi\t1\nexample.com\t-1")
	site := startServing(t, sitegen("serve", "--port", "0"))
	awaitPage(t, site, http.StatusOK, "overrides.tsv:2: &#34;example.com&#34; may never count")

	save(t, dir, "pages/news.md", "# News\n\n<center>Hello</center>")
	awaitPage(t, site+"news.html", http.StatusOK, "news.md:3: the HTML &lt;center&gt; is left out")
	save(t, dir, "pages/news.md", "# News\n\ng\xfczel")
	awaitPage(t, site, http.StatusInternalServerError, "news.md:3: this line is not in UTF-8")
	save(t, dir, "site.toml", "\npublish_models = ['shop']\n"+settingsOf(t, dir))
	awaitPage(t, site, http.StatusInternalServerError, "site.toml:2: publish_models")
}

func TestThePreviewSpeaksTheProjectsLanguage(t *testing.T) {
	slow(t)
	dir, sitegen := smallProject(t)
	save(t, dir, "site.toml", strings.Replace(settingsOf(t, dir), `interface = "en"`, `interface = "tr"`, 1))
	save(t, dir, "pages/news.md", "# Haberler\n\n<hr>")
	site := startServing(t, sitegen("serve", "--port", "0"))
	awaitPage(t, site, http.StatusOK, "Uyarılar (1)")
	save(t, dir, "site.toml", "broken\n"+settingsOf(t, dir))
	awaitPage(t, site, http.StatusInternalServerError, "<h1>Site oluşturulamadı</h1>")
}

func TestThePreviewSharesItsLibraryButNothingPrivate(t *testing.T) {
	slow(t)
	_, sitegen := smallProject(t)
	site := startServing(t, sitegen("serve", "--port", "0"))
	want := func(origin, path string, shared bool) {
		t.Helper()
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, site+path, nil)
		request.Header.Set("Origin", origin)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		if got := response.Header.Get("Access-Control-Allow-Origin") == "*"; got != shared {
			t.Errorf("%s may read %s: %t", origin, path, got)
		}
	}
	want("https://shop.example", "duygu.js", true)
	want("https://shop.example", "about.html", false)
	succeed(t, sitegen("tune", "content/data/cafe-train.csv", "--name", "private-cafe"))
	awaitPage(t, site+"duygu.js", http.StatusOK, "private-cafe")
	want("https://shop.example", "duygu.js", false)
	want("http://localhost:5173", "duygu.js", true)
}

func settingsOf(t *testing.T, dir string) string {
	t.Helper()
	settings, err := os.ReadFile(filepath.Join(dir, "content", "site.toml"))
	if err != nil {
		t.Fatal(err)
	}
	return string(settings)
}

func TestServeWaitsForAProjectThatGoesMissing(t *testing.T) {
	slow(t)
	dir, sitegen := smallProject(t)
	site := startServing(t, sitegen("serve", "--port", "0"))
	for _, name := range []string{"content/site.toml", "content"} {
		path, away := filepath.Join(dir, name), filepath.Join(dir, "away")
		if err := os.Rename(path, away); err != nil {
			t.Fatal(err)
		}
		awaitPage(t, site, http.StatusInternalServerError, "content has no site.toml")
		if err := os.Rename(away, path); err != nil {
			t.Fatal(err)
		}
		awaitPage(t, site, http.StatusOK, "Cep Sözlüğü")
	}
	save(t, dir, "pages/news.md", "# Still watching")
	awaitPage(t, site+"news.html", http.StatusOK, "Still watching")
}

func TestServeTakesUpAReleaseFromCompile(t *testing.T) {
	slow(t)
	dir, sitegen := smallProject(t)
	site := startServing(t, sitegen("serve", "--port", "0"))
	save(t, dir, "tr/overrides.tsv", "iyi\t0.1")
	awaitPage(t, site+"data/results.json", http.StatusOK, `"outdated": true`)
	succeed(t, sitegen("compile"))
	awaitPage(t, site+"data/results.json", http.StatusOK, `"outdated": false`)
}

func TestServeReloadsTheBrowser(t *testing.T) {
	slow(t)
	dir, sitegen := smallProject(t)
	settings := settingsOf(t, dir)
	save(t, dir, "site.toml", "base_url = '"+sitetest.Base+"'\n"+settings)
	b := sitetest.Open(t, proxyTo(t, startServing(t, sitegen("serve", "--port", "0"))))
	b.AllowError("500")
	b.AllowError("ERR_INCOMPLETE_CHUNKED_ENCODING") // the server is killed while the page listens
	b.AllowError("/icon-")                          // which is fetched after the page has loaded
	b.Visit("about.html")

	save(t, dir, "pages/about.md", "# About\n\n[A dead link](nowhere.html)")
	b.Wait(`document.body.innerText.includes("leads nowhere")`)
	save(t, dir, "pages/about.md", "# Mended")
	b.Wait(`document.querySelector("h1").innerText === "Mended"`)

	// The open page follows base_url, even by way of a mistake.
	save(t, dir, "site.toml", "base_url = 'sözlük'\n"+settings)
	b.Wait(`document.body.innerText.includes("site.toml:1")`)
	for _, base := range []string{"/sözlük/", "/"} {
		save(t, dir, "site.toml", "base_url = '"+base+"'\n"+settings)
		b.Wait(`decodeURI(location.pathname) === "` + base + `about.html" && document.querySelector("h1").innerText === "Mended"`)
		b.Wait(`document.readyState === "complete"`) // or the next edit would move its files from under it
	}

	save(t, dir, "pages/about.md", "# Mended\n\n<hr>")
	b.Wait(`document.querySelector("#sitegen-warnings")?.innerText.includes("about.md:3")`)
	b.CheckAccessibility()
}

func TestThePlaygroundKeepsItsFileWhileTopicsAreEdited(t *testing.T) {
	slow(t)
	dir, sitegen := smallProject(t)
	b := sitetest.Open(t, proxyTo(t, startServing(t, sitegen("serve", "--port", "0", "--base-url", sitetest.Base))))
	for _, expected := range []string{"500", "ERR_INCOMPLETE_CHUNKED_ENCODING", "/icon-"} {
		b.AllowError(expected)
	}
	b.Visit("playground.html")
	sitetest.Eval[bool](b, `(dataTransfer => {
		dataTransfer.items.add(new File(["yorum,şube\nOtopark berbat,Moda\nOtopark çok kötü,Bebek\nYemek güzel,Moda\nOda temiz,Bebek"], "shops.csv"));
		return document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	})(new DataTransfer())`)
	b.Wait(`document.querySelector("#report .report")`)
	sitetest.Eval[bool](b, `(by => (by.value = "şube", by.dispatchEvent(new Event("change"))))(document.querySelector("[name=by]"))`)

	save(t, dir, "tr/topics.tsv", "parking\tthing\totopark")
	b.Wait(`document.body.innerText.includes("topics.tsv:1")`)
	save(t, dir, "tr/topics.tsv", "parking\ten\tThe car park\nparking\tthings\totopark")
	b.Wait(`/The car park/.test(document.querySelector("#report")?.textContent)`)
	b.Wait(`document.querySelector("[name=by]").value === "şube" && history.state === null`)
}

func TestATunedModelIsServedButBuiltOnlyWhenListed(t *testing.T) {
	slow(t)
	dir, sitegen := smallProject(t)
	site := startServing(t, sitegen("serve", "--port", "0"))
	const name = "my-private-cafe"
	succeed(t, sitegen("tune", "content/data/cafe-train.csv", "--name", name))
	awaitPage(t, site+"playground.html", http.StatusOK, name)

	published := func() (found bool) {
		succeed(t, sitegen("build"))
		files, err := checksums(filepath.Join(dir, "public"))
		if err != nil {
			t.Fatal(err)
		}
		for file := range files {
			content, _ := os.ReadFile(filepath.Join(dir, "public", file))
			found = found || strings.Contains(file+string(content), name)
		}
		return found
	}
	if published() {
		t.Error("the model reached the site unasked")
	}
	save(t, dir, "site.toml", "publish_models = ['"+name+"']\n"+settingsOf(t, dir))
	if !published() {
		t.Error("the model is listed, but not on the site")
	}
}
