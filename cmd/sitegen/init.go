package main

import (
	"cmp"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/support/diagnostic"
)

type initCmd struct {
	Dir       string `arg:"" help:"A new or empty folder."`
	Language  string `help:"Start from the project for this language (default: tr)." placeholder:"TAG" xor:"start"`
	Example   string `help:"Start from an example: \"local\" is small, and needs no download." placeholder:"NAME" xor:"start"`
	Interface string `help:"The language of the site's own words: en or tr (default: the starting project's)." placeholder:"TAG"`
}

func (*initCmd) Help() string {
	return `Writes DIR/content and a workflow that publishes it on GitHub Pages.

Examples:

	sitegen init my-lexicon && cd my-lexicon && sitegen serve
	sitegen init sozluk --interface tr
	sitegen init de --language de
	sitegen init small --example local`
}

func (c *initCmd) Run() error {
	starter, err := project.Starter(cmp.Or(c.Example, c.Language))
	if err != nil {
		return usagef("%w\nFor a new language, start from one of these and follow docs/new-language.md", err)
	}
	if c.Interface != "" && !slices.Contains(config.Interfaces, c.Interface) {
		return usageError{diagnostic.Unknown("interface", c.Interface, config.Interfaces)}
	}
	p, err := project.Create(c.Dir, starter, c.Interface)
	if err != nil {
		return err
	}
	logf("Started a project in %s. Its settings are in %s. Next, in that folder:\n", c.Dir, p.Path("site.toml"))
	if !p.HasRelease() && len(p.Config.Downloads()) > 0 {
		logf("  sitegen fetch   # download its sources")
	}
	logf("  sitegen serve   # preview while you edit\n  sitegen build   # write the site to public/\n")
	logf("To publish on GitHub Pages, follow the steps at the top of .github/workflows/pages.yml.")
	return nil
}
