package main

import (
	"context"
	"os"

	"github.com/schollz/progressbar/v3"

	"github.com/duygu-lexicon/duygu/internal/config"
	"github.com/duygu-lexicon/duygu/internal/source/fetch"
)

type fetchCmd struct{}

func (*fetchCmd) Help() string {
	return `Downloads the files that site.toml pins by URL and SHA-256, unless they are there already.
Each source has its own terms, which site.toml lists.

Examples:

	sitegen fetch
	sitegen fetch --data ~/sources`
}

func (*fetchCmd) Run(ctx context.Context, g *globals) error {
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

	bar := progressbar.NewOptions(len(files),
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetVisibility(isTerminal(os.Stderr)),
		progressbar.OptionSetDescription("fetching"),
		progressbar.OptionShowCount(),
		progressbar.OptionSetRenderBlankState(true),
	)
	downloads := 0
	err = fetch.New(dataDir).Fetch(ctx, files, func(file config.File, downloaded bool) {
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
