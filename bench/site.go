package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

func (b *bench) building() error {
	if err := b.buildModelSite(); err != nil {
		return err
	}
	ours, err := survey(b.path("model"))
	if err != nil {
		return err
	}
	hugo, err := b.hugoSite(ours.pages)
	if err != nil {
		return err
	}
	pipeline := program{
		name:   "`build --compile`",
		args:   []string{b.sitegen, "build", "--compile", "--data", b.data, "--out", "compiled"},
		output: b.path("compiled"),
	}
	// Copying the finished site is about the least that a generator could do.
	copying := program{name: "`cp -R` of the site", args: []string{"cp", "-R", "model", "copy"}, output: b.path("copy")}
	costs, err := b.race(b.repeats, b.buildFromRelease("site"), hugo, copying)
	if err != nil {
		return err
	}
	compiled, err := b.race(1, pipeline) // It is long, and steady.
	if err != nil {
		return err
	}
	theirs, err := survey(hugo.output)
	if err != nil {
		return err
	}
	render, peer, copied, whole := costs[0], costs[1], costs[2], compiled[0]
	b.report.addRatio(fmt.Sprintf("The site from the release (%s): speed over Hugo's (%s)", ours, theirs), peer.wall/render.wall, target{atLeast: 5})
	b.report.addRatio("Its peak memory over Hugo's", render.peak/peer.peak, target{atMost: 0.33})
	b.report.addRatio("Its time over that of copying its files", render.wall/copied.wall, target{})
	b.report.addRatio("The whole pipeline and the site: time over Hugo's", whole.wall/peer.wall, target{atMost: 4})
	b.report.add("Its peak memory", whole.peak, " MB", target{atMost: 2000})
	return nil
}

// buildModelSite builds the site that is the peers' model and word list. It also fills the WebAssembly cache.
func (b *bench) buildModelSite() (err error) {
	if !b.has("model") {
		_, err = b.measure(b.buildFromRelease("model"))
	}
	return err
}

func (b *bench) buildFromRelease(out string) program {
	return program{
		name:   "`build` from the release",
		args:   []string{b.sitegen, "build", "--data", b.path("no-sources"), "--out", out},
		output: b.path(out),
	}
}

// siteSize is the size of each of a site's pages, and their sum.
type siteSize struct {
	pages []int
	bytes int
}

func (s siteSize) String() string {
	return fmt.Sprintf("%d pages, %.0f MB", len(s.pages), float64(s.bytes)/1e6)
}

func survey(dir string) (siteSize, error) {
	var size siteSize
	err := filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".html" {
			return err
		}
		info, err := os.Stat(path)
		if err == nil {
			size.pages, size.bytes = append(size.pages, int(info.Size())), size.bytes+int(info.Size())
		}
		return err
	})
	return size, err
}
