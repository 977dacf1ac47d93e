// Bench measures sitegen and its peers side by side, and prints the ratios.
// It is a module of its own, so that the peers stay out of the product's go.mod. Run it with `make bench`.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// bench is one run, in a scratch folder.
type bench struct {
	sitegen, data, work string
	repeats             int
	report              report
}

func main() {
	var b bench
	flag.StringVar(&b.sitegen, "sitegen", "../bin/sitegen", "the binary to measure")
	flag.StringVar(&b.data, "data", defaultData(), "the folder that `sitegen fetch` filled")
	flag.IntVar(&b.repeats, "repeats", 3, "runs of each build; classifying, being short, gets more")
	only := flag.String("only", "", "measure only classify, or only site")
	flag.Parse()
	if err := b.run(*only); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func defaultData() string {
	if dir := os.Getenv("SITEGEN_DATA"); dir != "" {
		return dir
	}
	cache, _ := os.UserCacheDir() // Without one, the missing corpus is reported.
	return filepath.Join(cache, "duygu", "data")
}

func (b *bench) run(only string) (err error) {
	if b.repeats < 1 || only != "" && only != "classify" && only != "site" {
		return errors.New("-repeats must be at least 1, and -only must be classify or site")
	}
	for _, path := range []*string{&b.sitegen, &b.data} {
		if *path, err = filepath.Abs(*path); err != nil {
			return err
		}
	}
	if b.work, err = os.MkdirTemp("", "duygu-bench-"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.work)) }()

	// This first site is the peers' model and word list. It also fills the WebAssembly cache.
	if _, err := b.measure(b.buildFromRelease("model")); err != nil {
		return err
	}
	if only != "site" {
		if err := b.classifying(); err != nil {
			return err
		}
	}
	if only != "classify" {
		if err := b.building(); err != nil {
			return err
		}
	}
	fmt.Printf("Medians, on %s/%s with %d cores and %s.\n\n%s", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version(), &b.report)
	return nil
}

func (b *bench) path(name ...string) string { return filepath.Join(b.work, filepath.Join(name...)) }
