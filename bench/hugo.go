package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Hugo is spared all that our site has no match for, and writes flat files as we do.
const hugoConfig = `baseURL = "https://example.org/"
title = "Duygu"
uglyURLs = true
disableKinds = ["taxonomy", "term", "rss", "section", "home"]
`

const hugoLayout = `<!doctype html><html lang="en"><title>{{ .Title }} · {{ site.Title }}</title>
<link rel="canonical" href="{{ .Permalink }}">%s<main><h1>{{ .Title }}</h1><p>{{ .Params.score }}</p>{{ .Content }}</main></html>`

// A piece of the frame, and a paragraph of Markdown, with about what each comes to in HTML.
const (
	hugoLink        = `<a class="nav" href="/lexicon.html">Lexicon</a>`
	hugoParagraph   = "The word **kelime%05d** scores +0.42 by the translation method, and three of the dictionaries agree on it. See [its synonym](kelime%05d.html) and the path from its seed.\n\n"
	hugoLayoutBytes = 200
	paragraphBytes  = 196
)

// hugoSite writes a Hugo project with a page of the same size for each of ours. As many bytes as our
// smallest pages have are fixed text in the layout, which costs Hugo least; the rest is Markdown.
func (b *bench) hugoSite(pages []int) (program, error) {
	hugo, err := b.findHugo()
	if err != nil {
		return program{}, err
	}
	dir := b.path("hugo-site")
	content, layouts := filepath.Join(dir, "content", "terms"), filepath.Join(dir, "layouts", "_default")
	frameBytes := slices.Sorted(slices.Values(pages))[len(pages)/100]
	frame := strings.Repeat(hugoLink, max(0, frameBytes-hugoLayoutBytes)/len(hugoLink))
	err = errors.Join(
		os.MkdirAll(content, 0o777),
		os.MkdirAll(layouts, 0o777),
		os.WriteFile(filepath.Join(dir, "hugo.toml"), []byte(hugoConfig), 0o666),
		os.WriteFile(filepath.Join(layouts, "single.html"), fmt.Appendf(nil, hugoLayout, frame), 0o666),
	)
	for i := 0; i < len(pages) && err == nil; i++ {
		page := fmt.Appendf(nil, "---\ntitle: kelime%05d\nscore: 0.42\n---\n", i)
		for n := range (pages[i] - frameBytes + paragraphBytes/2) / paragraphBytes {
			page = fmt.Appendf(page, hugoParagraph, i, (i+n)%len(pages))
		}
		err = os.WriteFile(filepath.Join(content, fmt.Sprintf("kelime%05d.md", i)), page, 0o666)
	}
	return program{name: "Hugo", args: []string{hugo, "--quiet", "--source", dir}, output: filepath.Join(dir, "public")}, err
}

func (b *bench) findHugo() (string, error) {
	if path, err := exec.LookPath("hugo"); err == nil {
		return path, nil
	}
	if err := prepare("micromamba", "create", "--yes", "--prefix", b.path("hugo"), "--channel", "conda-forge", "hugo"); err != nil {
		return "", fmt.Errorf("hugo is not on the PATH (apt install hugo), and could not be fetched: %w", err)
	}
	return b.path("hugo", "bin", "hugo"), nil
}
