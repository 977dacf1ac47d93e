package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/duygu-lexicon/duygu/internal/browser/wasmbuild"
	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/pipeline"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/site"
)

type buildCmd struct {
	Out     string  `help:"The folder to write. It is replaced, so it must be new, empty or an earlier build (default: ${default})." default:"public" placeholder:"DIR"`
	BaseURL baseURL `help:"Where the site will be published (default: base_url in site.toml)." placeholder:"URL"`
	Compile bool    `help:"Fail if sources are missing, rather than use the release."`
}

// baseURL is a flag that kong validates.
type baseURL string

func (b baseURL) Validate() error { return config.CheckBaseURL(string(b)) }

func (*buildCmd) Help() string {
	return `With all the sources in the data folder it runs the whole pipeline; without them it renders the release.

Examples:

	sitegen build
	sitegen build --compile --base-url https://you.github.io/duygu/`
}

func (c *buildCmd) Run(ctx context.Context, g *globals) error {
	began := time.Now()
	p, err := g.project()
	if err != nil {
		return err
	}
	if err := c.checkOut(p); err != nil {
		return err
	}
	own, err := p.PublishedTunedModels()
	if err != nil {
		return err
	}

	start := time.Now()
	module, err := wasmbuild.Build(ctx)
	if err != nil {
		return err
	}
	logStage("compile the engine to WebAssembly", time.Since(start))

	result, err := c.compileOrRead(ctx, g, p)
	if err != nil {
		return err
	}

	start = time.Now()
	in, warnings, err := siteInput(p, result, own...)
	if err != nil {
		return err
	}
	in.BaseURL, in.Wasm, in.Version = cmp.Or(string(c.BaseURL), in.BaseURL), module, version()
	in.Config.Repository = cmp.Or(in.Config.Repository, actionsRepository())
	var written site.Summary
	err = site.ReplaceFolder(c.Out, func(dir string) (err error) {
		if written, err = site.Build(ctx, dir, in); err == nil {
			logStage("render the site", time.Since(start))
			start = time.Now()
		}
		return err
	})
	if err != nil {
		return err
	}
	logStage("swap it in", time.Since(start))
	warn(slices.Concat(warnings, written.Warnings)...)
	logf("Built %s in %.1fs: %d term pages, %d files, %.0f MB.",
		c.Out, time.Since(began).Seconds(), written.TermPages, written.Files, float64(written.Bytes)/1e6)
	return nil
}

// actionsRepository is the URL of the repository whose GitHub Actions workflow is running, if one is.
func actionsRepository() string {
	server, repository := os.Getenv("GITHUB_SERVER_URL"), os.Getenv("GITHUB_REPOSITORY")
	if server == "" || repository == "" {
		return ""
	}
	return server + "/" + repository
}

// siteInput is site.InputOf, with the warnings about the project as a whole.
func siteInput(p *project.Project, result pipeline.Result, own ...engine.Lexicon) (site.Input, []string, error) {
	in, err := site.InputOf(p, result.Release, result.Extras, own...)
	if err != nil {
		return in, nil, err
	}
	if p.Dir == "" {
		return in, []string{fmt.Sprintf("there is no %s, so this is the built-in site; `sitegen init DIR` starts your own", p.Path("site.toml"))}, nil
	}
	overrides, overridesErr := unmatchedOverrides(p, in.Grammar)
	topics, topicsErr := unmatchedTopicWords(p, in.Grammar)
	return in, append(overrides, topics...), errors.Join(overridesErr, topicsErr)
}

// unmatchedOverrides spares a project without overrides the time that it takes to compile its grammar.
func unmatchedOverrides(p *project.Project, grammar engine.Grammar) ([]string, error) {
	if overrides, err := p.Overrides(); len(overrides) == 0 {
		return nil, err
	}
	language, err := engine.NewLanguage(grammar)
	if err != nil {
		return nil, err
	}
	return p.UnmatchedOverrides(language)
}

func unmatchedTopicWords(p *project.Project, grammar engine.Grammar) ([]string, error) {
	if p.IsBuiltIn("topics.tsv") {
		return nil, nil
	}
	return p.UnmatchedTopicWords(grammar)
}

// checkOut also keeps the site out of content/static, from where each build would copy the last.
func (c *buildCmd) checkOut(p *project.Project) error {
	out, outErr := filepath.Abs(c.Out)
	static, staticErr := filepath.Abs(p.Path("static"))
	if err := errors.Join(outErr, staticErr); err != nil {
		return err
	}
	if inside, err := filepath.Rel(static, out); err == nil && filepath.IsLocal(inside) {
		return fmt.Errorf("refusing to write %s: %s is copied into the site; choose another folder with --out", c.Out, p.Path("static"))
	}
	return site.CheckFolder(c.Out)
}

func (c *buildCmd) compileOrRead(ctx context.Context, g *globals, p *project.Project) (pipeline.Result, error) {
	result, compileErr := compile(ctx, g, p)
	if c.Compile || !errors.Is(compileErr, pipeline.ErrNoSources) {
		return result, adviseFetching(compileErr)
	}
	start := time.Now()
	rel, err := p.Release()
	if err != nil {
		return result, err
	}
	logStage(fmt.Sprintf("read the release, since %v", compileErr), time.Since(start))
	warn("without the sources, term pages lack WordNet's glosses and quoted reviews; scores and figures are the same")
	return pipeline.Result{Release: rel}, nil
}
