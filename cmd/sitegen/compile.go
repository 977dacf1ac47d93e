package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
	"time"

	"github.com/duygu-lexicon/duygu/internal/lexicon/pipeline"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

type compileCmd struct{}

func (*compileCmd) Help() string {
	return `Run it after changing seeds, curated words, inputs or method settings, and commit the release.

Examples:

	sitegen fetch && sitegen compile
	sitegen compile --content my-lexicon/content --data ~/sources`
}

func (*compileCmd) Run(ctx context.Context, g *globals) error {
	p, err := g.project()
	if err != nil {
		return err
	}
	if p.Dir == "" {
		return errors.New("the built-in release cannot be rewritten; `sitegen init DIR` makes a copy that can")
	}
	_, err = compile(ctx, g, p)
	return adviseFetching(err)
}

// compile runs the pipeline and refreshes the release on disk, so that classify agrees with the site.
func compile(ctx context.Context, g *globals, p *project.Project) (pipeline.Result, error) {
	dataDir, err := g.dataDir()
	if err != nil {
		return pipeline.Result{}, err
	}
	if len(p.LeftOut) > 0 {
		logf("open_only leaves out: %s.", strings.Join(p.LeftOut, "; "))
	}
	defer debug.SetGCPercent(debug.SetGCPercent(75)) // The corpora stay in memory, and the heap need not grow to twice that.
	result, err := pipeline.Compile(ctx, p, dataDir, logStage)
	if err != nil {
		return result, err
	}
	runtime.GC() // The sources are garbage now, and what follows can have their room.
	if p.Dir == "" {
		return result, nil
	}

	start, dir := time.Now(), p.Path(p.ReleaseDir())
	changed, err := release.Write(dir, result.Release)
	if err != nil {
		return result, fmt.Errorf("writing the release: %w", err)
	}
	if changed {
		logStage("write the release to "+dir, time.Since(start))
	} else {
		logStage("confirm the release in "+dir, time.Since(start))
	}
	return result, nil
}

func adviseFetching(err error) error {
	if errors.Is(err, pipeline.ErrNoSources) {
		return fmt.Errorf("%w\nRun `sitegen fetch` first, or name the folder that has them with --data", err)
	}
	return err
}

func logStage(stage string, took time.Duration) { logf("%6.2fs  %s", took.Seconds(), stage) }
