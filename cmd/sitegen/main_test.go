package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/duygu-lexicon/duygu/internal/support/testenv"
)

// TestMain puts sitegen on the PATH of every test.
func TestMain(m *testing.M) {
	os.Setenv("GORACE", "atexit_sleep_ms=0") // Or under -race, each run of it waits a second before it exits.
	testscript.Main(m, map[string]func(){"sitegen": main})
}

// slow marks a test that starts sitegen many times. -short leaves those out.
func slow(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("too slow for -short")
	}
	t.Parallel()
}

// TestScripts runs each session in testdata, in an empty folder with no sources.
func TestScripts(t *testing.T) {
	slow(t)
	testscript.Run(t, scripts("testdata", "no-sources"))
}

// Its name gets this one the race detector in .ci/run.
func TestEachCommandThatStartsGoroutines(t *testing.T) {
	t.Parallel()
	testscript.Run(t, scripts("testdata/race", "no-sources"))
}

// TestScriptsOnRealSources runs the sessions that need the downloads.
func TestScriptsOnRealSources(t *testing.T) {
	t.Parallel()
	testscript.Run(t, scripts("testdata/sources", testenv.Data(t)))
}

func scripts(dir, dataDir string) testscript.Params {
	return testscript.Params{
		Dir:                 dir,
		RequireExplicitExec: true,
		RequireUniqueNames:  true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("SITEGEN_DATA", dataDir)
			// The user's caches save compiling the WebAssembly in every script.
			for _, name := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData", "GOCACHE", "GOPATH", "GORACE"} {
				env.Setenv(name, os.Getenv(name))
			}
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"same": same, "replace": replace, "host": host, "crlf": crlf, "nowhere": nowhere,
			"quicken": func(ts *testscript.TestScript, _ bool, args []string) { ts.Check(quicken(ts.MkAbs(args[0]))) },
		},
	}
}

// quicken DIR makes a project's corpora no benchmarks, whose ablations take most of a small compile.
func quicken(dir string) error {
	path := filepath.Join(dir, "content", "site.toml")
	settings, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return os.WriteFile(path, bytes.ReplaceAll(settings, []byte("benchmark = true"), nil), 0o666)
}

// same DIR DIR asserts that two folders hold the same bytes.
func same(ts *testscript.TestScript, negated bool, args []string) {
	first, err := checksums(ts.MkAbs(args[0]))
	ts.Check(err)
	second, err := checksums(ts.MkAbs(args[1]))
	ts.Check(err)
	if maps.Equal(first, second) == negated {
		maps.DeleteFunc(first, func(name string, sum [sha256.Size]byte) bool { return second[name] == sum })
		ts.Fatalf("the files that differ are %q", slices.Sorted(maps.Keys(first)))
	}
}

func checksums(dir string) (map[string][sha256.Size]byte, error) {
	sums := map[string][sha256.Size]byte{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		sums[name] = sha256.Sum256(data)
		return err
	})
	return sums, err
}

// replace FILE OLD NEW edits a file. \t and \n stand for a tab and a line break.
func replace(ts *testscript.TestScript, _ bool, args []string) {
	unescape := strings.NewReplacer(`\t`, "\t", `\n`, "\n").Replace
	before, after, found := strings.Cut(ts.ReadFile(args[0]), unescape(args[1]))
	if !found {
		ts.Fatalf("%s has no %q", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(before+unescape(args[2])+after), 0o666))
}

// host FILE serves a file on loopback, and sets $URL and $SHA256.
func host(ts *testscript.TestScript, _ bool, args []string) {
	content := []byte(ts.ReadFile(args[0]))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(content) }))
	ts.Defer(server.Close)
	ts.Setenv("URL", server.URL)
	ts.Setenv("SHA256", fmt.Sprintf("%x", sha256.Sum256(content)))
}

// crlf DIR gives every file in a folder Windows line ends.
func crlf(ts *testscript.TestScript, _ bool, args []string) {
	files, err := checksums(ts.MkAbs(args[0]))
	ts.Check(err)
	for name := range files {
		path := ts.MkAbs(filepath.Join(args[0], name))
		ts.Check(os.WriteFile(path, []byte(strings.NewReplacer("\r\n", "\r\n", "\n", "\r\n").Replace(ts.ReadFile(path))), 0o666))
	}
}

// nowhere DIR TEXT asserts that no file in a folder holds a text.
func nowhere(ts *testscript.TestScript, _ bool, args []string) {
	files, err := checksums(ts.MkAbs(args[0]))
	ts.Check(err)
	for name := range files {
		if strings.Contains(ts.ReadFile(filepath.Join(args[0], name)), args[1]) {
			ts.Fatalf("%s holds %q", name, args[1])
		}
	}
}
