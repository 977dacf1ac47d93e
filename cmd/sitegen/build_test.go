package main

import (
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestAKilledBuildLeavesTheLastSiteWhole(t *testing.T) {
	t.Parallel()
	dir, sitegen := smallProject(t)
	snapshot := func(name string) map[string][32]byte {
		sums, err := checksums(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		return sums
	}
	succeed(t, sitegen("build"))
	start := time.Now()
	succeed(t, sitegen("build"))
	took, site, everything := time.Since(start), snapshot("public"), snapshot(".")

	moments := rand.New(rand.NewPCG(1, 2))
	for range 15 {
		// Without its release, the build has that to write too.
		if err := os.RemoveAll(filepath.Join(dir, "content", "tr", "release")); err != nil {
			t.Fatal(err)
		}
		build := sitegen("build")
		if err := build.Start(); err != nil {
			t.Fatal(err)
		}
		moment := time.Duration(moments.Float64() * float64(took))
		time.Sleep(moment)
		_ = build.Process.Kill() // it may have finished
		_ = build.Wait()
		if !maps.Equal(snapshot("public"), site) {
			t.Fatalf("a kill after %v of %v changed the site", moment, took)
		}
	}

	succeed(t, sitegen("build"))
	if !maps.Equal(snapshot("."), everything) {
		t.Error("the next build left something behind")
	}
}
