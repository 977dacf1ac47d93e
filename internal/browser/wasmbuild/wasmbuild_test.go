package wasmbuild

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/duygu-lexicon/duygu/internal"
)

func TestEmbeddedSourcesHoldAllThatTheProgramsUse(t *testing.T) {
	const ownFiles = `{{if .Module}}{{range .GoFiles}}{{$.ImportPath}}/{{.}} {{end}}{{end}}`
	listed, err := runGo(t.Context(), "..", "list", "-deps", "-f", ownFiles, "./wasm/...")
	if err != nil {
		t.Fatal(err)
	}
	needed := strings.Fields(strings.ReplaceAll(listed, "github.com/duygu-lexicon/duygu/internal/", ""))
	for _, path := range needed {
		if _, err := fs.Stat(internal.BrowserSources, path); err != nil {
			t.Errorf("add %s to internal/sources.go", path)
		}
	}
}

func TestTemporaryModuleAsksForTheSameGo(t *testing.T) {
	own, err := os.ReadFile("../../../go.mod")
	if err != nil || !strings.HasPrefix(string(own), goMod) {
		t.Errorf("go.mod does not start with %q (%v)", goMod, err)
	}
}

// useOwnCache gives a test an empty cache of modules, but leaves it Go's own.
func useOwnCache(t *testing.T) string {
	t.Helper()
	goCache, err := runGo(t.Context(), ".", "env", "GOCACHE")
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("GOCACHE", strings.TrimSpace(goCache))
	for _, name := range []string{"XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(name, t.TempDir())
	}
	path, err := cachePath()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func mustBuild(t *testing.T) Module {
	t.Helper()
	module, err := Build(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return module
}

func TestSameBytesFreshCachedAndAfterDamageToTheCache(t *testing.T) {
	cache := useOwnCache(t)
	first := mustBuild(t)
	if !reflect.DeepEqual(first, mustBuild(t)) {
		t.Error("the cached module differs")
	}
	if err := os.Truncate(cache, 100_000); err != nil {
		t.Fatal(err)
	}
	t.Setenv("GOFLAGS", "-gcflags=-N")
	if !reflect.DeepEqual(first, mustBuild(t)) {
		t.Error("a second build, in another folder and with the user's flags set, differs")
	}
	if bytes.Contains(first.Engine, []byte("sitegen-wasm-")) {
		t.Error("the engine holds the path of its temporary folder")
	}
}

func TestAProgramThatIsCutShortIsNotWhole(t *testing.T) {
	program := mustBuild(t).Engine
	isWhole := func(program []byte) bool {
		_, _, _, ok := cutData(program)
		return ok
	}
	if !isWhole(program) {
		t.Fatal("the engine is not whole")
	}
	const block = 512
	for size := 0; size < len(program); size += block {
		if isWhole(program[:size]) {
			t.Errorf("the first %d of %d bytes pass for the whole", size, len(program))
		}
	}
}

func TestJoinedSegmentsFillMemoryAlike(t *testing.T) {
	got := joinSegments([]byte("\x02" + "\x00\x41\x02\x0b\x02ab" + "\x00\x41\xc0\x00\x0b\x01c"))
	if want := "\x01\x00\x41\x00\x0b\x41" + "\x00\x00ab" + strings.Repeat("\x00", 60) + "c"; string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCacheKeyCoversSourcesAndToolchain(t *testing.T) {
	key := func(toolchain, source string) [32]byte {
		key, err := cacheKey(toolchain, fstest.MapFS{"engine/a.go": {Data: []byte(source)}})
		if err != nil {
			t.Fatal(err)
		}
		return key
	}
	if key("go1.26.1", "a") == key("go1.26.1", "b") || key("go1.26.1", "a") == key("go1.26.2", "a") {
		t.Error("a change left the key as it was")
	}
}

func TestTheProgramsFitTheirBudgets(t *testing.T) {
	module := mustBuild(t)
	for name, program := range map[string]struct {
		content []byte
		budget  int
	}{"engine": {module.Engine, 900_000}, "tables": {module.Tables, 1_750_000}} {
		var zipped bytes.Buffer
		writer := gzip.NewWriter(&zipped)
		if _, err := writer.Write(program.content); err != nil || writer.Close() != nil {
			t.Fatal(err)
		}
		if t.Logf("%s is %d bytes gzipped", name, zipped.Len()); zipped.Len() > program.budget {
			t.Errorf("that is over %d: look for a new import of fmt, regexp, encoding/json or a template package", program.budget)
		}
	}
}

func TestWithoutGo(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if _, err := Build(t.Context()); !errors.Is(err, ErrNoGo) {
		t.Errorf("got %v, want %v", err, ErrNoGo)
	}
}
