package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/duygu-lexicon/duygu/internal/lexicon/source/fetch"
	"github.com/duygu-lexicon/duygu/internal/project/config"
)

type fetchCmd struct {
	Wait         time.Duration `help:"How long to wait, in all, for hosts that ask for it (default: ${default})." default:"5m" placeholder:"TIME"`
	AllowMissing bool          `help:"If the release is current, wait only briefly, and succeed without the files that fail."`
}

// With a current release the sources add little, so --allow-missing gives them little time.
const (
	briefWait    = 30 * time.Second
	briefTimeout = 3 * time.Minute
)

func (*fetchCmd) Help() string {
	return `Downloads the files that site.toml pins by URL and SHA-256, unless they are there already.
Each source has its own terms, which site.toml lists.

Examples:

	sitegen fetch
	sitegen fetch --data ~/sources --wait 30m
	sitegen fetch --allow-missing && sitegen build`
}

func (c *fetchCmd) Run(ctx context.Context, g *globals) error {
	p, err := g.project()
	if err != nil {
		return err
	}
	dataDir, err := g.dataDir()
	if err != nil {
		return err
	}
	files := p.Config.Downloads()
	if len(files) == 0 {
		logf("Nothing to fetch: all the project's files are local.")
		return nil
	}

	if !c.AllowMissing || p.CheckRelease() != nil {
		return download(ctx, files, dataDir, c.Wait)
	}
	limited, cancel := context.WithTimeoutCause(ctx, briefTimeout, errors.New("out of time; the next run resumes it"))
	defer cancel()
	if err := download(limited, files, dataDir, min(c.Wait, briefWait)); err != nil && ctx.Err() == nil {
		warn(fmt.Sprintf("the release is current, so the site can be built without these:\n%v", err))
	}
	return ctx.Err()
}

func download(ctx context.Context, files []config.File, dataDir string, wait time.Duration) error {
	bar := progressbar.NewOptions(len(files),
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetVisibility(isTerminal(os.Stderr)),
		progressbar.OptionSetDescription("fetching"),
		progressbar.OptionShowCount(),
		progressbar.OptionSetRenderBlankState(true),
	)
	downloads := 0
	fetcher := fetch.New(dataDir, wait)
	fetcher.OnRateLimit = func(file config.File, reason error) {
		_ = bar.Clear()
		logf("waiting for %s: %v", file.Path, reason)
	}
	err := fetcher.Fetch(ctx, files, func(file config.File, downloaded bool) {
		if downloaded {
			downloads++
			_ = bar.Clear()
			logf("downloaded %s", file.Path)
		}
		_ = bar.Add(1)
	})
	_ = bar.Clear()
	if err != nil {
		return err
	}
	logf("Verified %s in %s, %d newly downloaded.", plural(len(files), "file"), dataDir, downloads)
	return nil
}
