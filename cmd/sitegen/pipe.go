package main

import (
	"os"
	"sync"

	"github.com/duygu-lexicon/duygu/internal/reviews/classify"
	"github.com/duygu-lexicon/duygu/internal/reviews/findings"
)

// pipeCmd is hidden: a wheel carries both ends of its protocol, which is therefore free to change.
type pipeCmd struct{ modelFlag }

func (c *pipeCmd) Run(g *globals) error {
	model, err := c.load(g)
	if err != nil {
		return err
	}
	p, err := g.project()
	if err != nil {
		return err
	}
	names, err := p.ModelNames()
	if err != nil {
		return err
	}
	catalogue := sync.OnceValues(func() (findings.Catalogue, error) {
		finder, err := g.finder(model)
		return finder.Catalogue, err
	})
	return classify.Serve(model, names, catalogue, os.Stdin, os.Stdout)
}
