// Package testenv finds what some tests need and a fresh clone lacks. Such tests skip
// without it, unless SITEGEN_TEST_ALL=1 makes them fail. They are slow, so -short skips them too.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// Data returns the folder that holds the fetched sources.
func Data(tb testing.TB) string {
	tb.Helper()
	skipIfShort(tb)
	dir := os.Getenv("SITEGEN_DATA")
	if dir == "" {
		lacking(tb, "needs the sources: run `sitegen fetch --data DIR` and set SITEGEN_DATA=DIR")
	}
	if !filepath.IsAbs(dir) {
		tb.Fatalf("SITEGEN_DATA=%s must be an absolute path, since each package's tests run in its own folder", dir)
	}
	return dir
}

// BuiltSite returns the folder of the default project's site, as built from the sources.
func BuiltSite(tb testing.TB) string {
	tb.Helper()
	skipIfShort(tb)
	dir := os.Getenv("SITEGEN_TEST_SITE")
	if dir == "" {
		lacking(tb, "needs a site: run `sitegen build --compile --out DIR` and set SITEGEN_TEST_SITE to DIR's absolute path")
	}
	return dir
}

// Chromium returns the path of the browser: $CHROMIUM, or the first one found on the PATH.
// The headless shell comes first: with no toolbars to draw, it takes half the time.
func Chromium(tb testing.TB) string {
	tb.Helper()
	skipIfShort(tb)
	for _, name := range []string{os.Getenv("CHROMIUM"), "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	lacking(tb, "needs Chromium: install it, or set CHROMIUM to its path")
	return ""
}

// Program returns the path of a program on the PATH.
func Program(tb testing.TB, name string) string {
	tb.Helper()
	skipIfShort(tb)
	path, err := exec.LookPath(name)
	if err != nil {
		lacking(tb, "needs "+name+", which `.ci/run tools` installs")
	}
	return path
}

func skipIfShort(tb testing.TB) {
	tb.Helper()
	if testing.Short() {
		tb.Skip("too slow for -short")
	}
}

// Repository returns the absolute path of a file, given its path in the repository.
func Repository(tb testing.TB, name string) string {
	tb.Helper()
	goMod, err := findGoMod()
	if err != nil {
		tb.Fatal(err)
	}
	return filepath.Join(filepath.Dir(strings.TrimSpace(string(goMod))), name)
}

var findGoMod = sync.OnceValues(exec.Command("go", "env", "GOMOD").Output)

// NodeModule returns the path of a file in the repository's node_modules folder.
func NodeModule(tb testing.TB, name string) string {
	tb.Helper()
	path := Repository(tb, "node_modules/"+name)
	if _, err := os.Stat(path); err != nil {
		lacking(tb, "needs "+name+": run `npm ci`")
	}
	return path
}

func lacking(tb testing.TB, reason string) {
	tb.Helper()
	if os.Getenv("SITEGEN_TEST_ALL") == "1" {
		tb.Fatal(reason)
	}
	tb.Skip(reason)
}
