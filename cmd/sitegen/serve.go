package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/duygu-lexicon/duygu/internal/browser/assets"
	"github.com/duygu-lexicon/duygu/internal/browser/wasmbuild"
	"github.com/duygu-lexicon/duygu/internal/lexicon/pipeline"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/site"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/preview"
)

type serveCmd struct {
	Port    uint16  `help:"The port on 127.0.0.1; 0 takes any free one (default: ${default})." default:"8080" placeholder:"N"`
	BaseURL baseURL `help:"Serve under this URL's path (default: base_url in site.toml)." placeholder:"URL"`

	// last is kept between rebuilds, for as long as lastKey holds.
	last    pipeline.Result
	lastKey string
}

func (*serveCmd) Help() string {
	return `Pages are rendered on demand from the release, which is recompiled only when it is stale.
The playground also offers the models from "sitegen tune".

Examples:

	sitegen serve
	sitegen serve --port 9000 --base-url /duygu/`
}

func (c *serveCmd) Run(ctx context.Context, g *globals) error {
	dir, err := project.Locate(g.Content)
	if err != nil {
		return err
	}
	g.Content = dir
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", fmt.Sprintf("127.0.0.1:%d", c.Port))
	if err != nil {
		return fmt.Errorf("%w\nChoose another port with --port", err)
	}
	defer listener.Close()
	module, err := wasmbuild.Build(ctx)
	if err != nil {
		return err
	}

	var handler preview.Server
	server := &http.Server{Handler: &handler, ReadHeaderTimeout: 10 * time.Second}
	defer server.Close()
	// Requests queue on the listener until the first build is there to answer them.
	startServing := sync.OnceFunc(func() { go func() { _ = server.Serve(listener) }() })

	preview.Watch(ctx, cmp.Or(dir, project.DefaultDir), func() {
		start := time.Now()
		built, err := c.rebuild(ctx, g, module)
		built.Interface = project.InterfaceOf(cmp.Or(dir, project.DefaultDir))
		handler.Show(built, err)
		startServing()
		if err == nil {
			warn(built.Warnings...)
			logStage(fmt.Sprintf("serving http://%s%s", listener.Addr(), built.BasePath), time.Since(start))
		} else if ctx.Err() == nil {
			logf("sitegen: %v\nShowing this at http://%s/ until it is fixed.", err, listener.Addr())
		}
	})
	return nil
}

func (c *serveCmd) rebuild(ctx context.Context, g *globals, module wasmbuild.Module) (preview.Site, error) {
	p, err := g.project()
	if err != nil {
		return preview.Site{}, err
	}
	g.Content = p.Dir // a project that goes missing is an error, and no reason to show the built-in one
	if err := c.refresh(ctx, g, p); err != nil {
		return preview.Site{}, err
	}
	published, err := p.PublishedTunedModels()
	if err != nil {
		return preview.Site{}, err
	}
	own, err := p.TunedModels()
	if err != nil {
		return preview.Site{}, err
	}
	in, warnings, err := siteInput(p, c.last, own...)
	if err != nil {
		return preview.Site{}, err
	}
	in.BaseURL, in.Wasm, in.Version = cmp.Or(string(c.BaseURL), in.BaseURL), module, version()
	s, err := site.New(in)
	if err != nil {
		return preview.Site{}, err
	}
	basePath, err := url.PathUnescape(s.BasePath())
	built := preview.Site{BasePath: basePath, Render: s.Render, Warnings: slices.Concat(warnings, s.Warnings())}
	if len(own) == len(published) { // or the library would hold a private model
		built.IsShared = func(path string) bool { return path == paths.Library || strings.HasPrefix(path, assets.Folder) }
	}
	return built, err
}

// refresh takes the quickest way to a current release: the last one, the one on disk, or the pipeline.
func (c *serveCmd) refresh(ctx context.Context, g *globals, p *project.Project) error {
	key, err := p.ReleaseKey()
	if err != nil || key == c.lastKey && p.CheckRelease() == nil {
		return err
	}
	rel, releaseErr := p.Release()
	result := pipeline.Result{Release: rel}
	if releaseErr != nil {
		if result, err = compile(ctx, g, p); errors.Is(err, pipeline.ErrNoSources) {
			return releaseErr
		} else if err != nil {
			return err
		}
		// Compiling rewrote the release. If an edit came meanwhile, the old key makes the next rebuild see it.
		if after, err := p.ReleaseKey(); err == nil && p.CheckRelease() == nil {
			key = after
		}
	}
	c.last, c.lastKey = result, key
	return nil
}
