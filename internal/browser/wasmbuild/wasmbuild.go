// Package wasmbuild compiles the browser's WebAssembly from sources that are embedded in the
// binary, so that an installed sitegen needs a Go toolchain but no checkout and no network.
// A released binary carries the result, and needs no Go either.
package wasmbuild

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal"
)

// Module is what a browser needs to run our Go code.
type Module struct {
	// Engine scores texts. Tables reads and writes users' files.
	Engine, Tables []byte
	// Exec is the toolchain's wasm_exec.js as an ES module, which starts either.
	Exec []byte
}

// ErrNoGo means that there is no toolchain to compile with.
var ErrNoGo = errors.New(`the playground is compiled to WebAssembly with Go, and there is no "go" on the PATH: ` +
	"install it from https://go.dev/dl/, or use a released sitegen, which needs none")

const goMod = "module github.com/duygu-lexicon/duygu\n\ngo " + minimumGo + "\n"

var buildArguments = func() []string {
	// The runtime is most of the engine's download, so it does without bounds checks. Its inlining is worth a quarter of a report's time.
	arguments := []string{"build", "-o", "out/", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-gcflags=runtime=-B"}
	for _, pattern := range uninlined {
		arguments = append(arguments, "-gcflags="+pattern+"=-l")
	}
	return arguments
}()

// uninlined are the packages of the tables program in which inlining would cost more in download than it saves in time.
var uninlined = []string{
	"./internal/browser/wasm/tables", "./internal/reviews/report/...", "./internal/reviews/score", "./internal/reviews/table/...",
	"archive/zip", "compress/gzip", "context", "encoding/json", "fmt", "internal/fmtsort", "internal/poll", "io/...", "os", "path/...", "reflect", "time",
}

// prebuilt is the encoded module in a released binary, and otherwise empty.
var prebuilt []byte

// Build returns the same bytes for the same sources and version of Go.
func Build(ctx context.Context) (Module, error) {
	if module, ok := decode(prebuilt); ok {
		return module, nil
	}
	return BuildWith(ctx, "")
}

// BuildWith is Build with a build tag. It always needs Go.
func BuildWith(ctx context.Context, tag string) (Module, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return Module{}, ErrNoGo
	}
	module, err := build(ctx, slices.Concat(buildArguments, []string{"-tags=" + tag, "./internal/browser/wasm/engine", "./internal/browser/wasm/tables"}))
	if err != nil {
		return Module{}, cmp.Or(checkGoVersion(ctx), fmt.Errorf("compile the playground to WebAssembly: %w", err))
	}
	return module, nil
}

func build(ctx context.Context, arguments []string) (Module, error) {
	dir, err := os.MkdirTemp("", "sitegen-wasm-")
	if err != nil {
		return Module{}, err
	}
	defer os.RemoveAll(dir)
	if err := os.WriteFile(filepath.Join(dir, "go.mod"), []byte(goMod), 0o600); err != nil {
		return Module{}, err
	}

	env, err := runGo(ctx, dir, "env", "GOROOT", "GOVERSION", "GOEXPERIMENT", "GOWASM")
	if err != nil {
		return Module{}, err
	}
	root, toolchain, _ := strings.Cut(env, "\n")
	key, err := cacheKey(toolchain+runtimeModule+strings.Join(arguments, " "), internal.BrowserSources)
	if err != nil {
		return Module{}, err
	}
	if module, ok := readCache(key); ok {
		return module, nil
	}

	module, err := compile(ctx, dir, root, arguments)
	if err == nil {
		writeCache(key, module)
	}
	return module, err
}

func compile(ctx context.Context, dir, goRoot string, arguments []string) (Module, error) {
	if err := os.CopyFS(filepath.Join(dir, "internal"), internal.BrowserSources); err != nil {
		return Module{}, err
	}
	if _, err := runGo(ctx, dir, arguments...); err != nil {
		return Module{}, err
	}
	engine, engineErr := readProgram(filepath.Join(dir, "out", "engine"))
	tables, tablesErr := readProgram(filepath.Join(dir, "out", "tables"))
	starter, starterErr := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	return Module{engine, tables, fmt.Appendf(nil, runtimeModule, starter)}, errors.Join(engineErr, tablesErr, starterErr)
}

// runGo runs the toolchain offline, and shields it from the user's own flags and workspace.
func runGo(ctx context.Context, dir string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm", "GOFLAGS=-trimpath", "GOWORK=off", "GOPROXY=off")
	var complaint bytes.Buffer
	cmd.Stderr = &complaint
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], errors.Join(ctx.Err(), err), bytes.TrimSpace(complaint.Bytes()))
	}
	return string(out), nil
}
