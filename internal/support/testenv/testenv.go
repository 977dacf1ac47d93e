// Package testenv finds what some tests need and a fresh clone lacks. Such tests skip
// without it, unless SITEGEN_TEST_ALL=1 makes them fail. They are slow, so -short skips them too.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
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

// Chromium returns the path of the browser: $CHROMIUM, or the first one found on the PATH.
func Chromium(tb testing.TB) string {
	tb.Helper()
	skipIfShort(tb)
	for _, name := range []string{os.Getenv("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"} {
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

// NodeModule returns the path of a file in the repository's node_modules folder.
func NodeModule(tb testing.TB, name string) string {
	tb.Helper()
	goMod, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		tb.Fatal(err)
	}
	path := filepath.Join(filepath.Dir(strings.TrimSpace(string(goMod))), "node_modules", name)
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
