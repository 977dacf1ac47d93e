package main

import (
	"fmt"

	"github.com/duygu-lexicon/duygu/internal/classify"
	"github.com/duygu-lexicon/duygu/internal/method/learn"
)

type tuneCmd struct {
	labelledFlags
	Name string `required:"" placeholder:"NAME" help:"The new model's name."`
}

func (*tuneCmd) Help() string {
	return `Adapts the default model to your labelled reviews, with no download. The new model was learnt from
private text, so git ignores it, and a built site has it only if publish_models in site.toml lists it.

Examples:

	sitegen tune labelled.csv --name shop
	sitegen classify new-reviews.xlsx --model shop -o scored.xlsx`
}

func (c *tuneCmd) Run(g *globals) error {
	p, err := g.project()
	if err != nil {
		return err
	}
	if err := p.CheckNewModelName(c.Name); err != nil {
		return err
	}
	grammar, base, err := p.Lexicon("")
	if err != nil {
		return err
	}
	labelled, err := c.read()
	if err != nil {
		return err
	}
	examples := make([]learn.Example, len(labelled.Examples))
	for i, example := range labelled.Examples {
		examples[i] = learn.Example{Text: example.Text, Class: example.Class}
	}
	logf("Learning from %s in the columns %q and %q", plural(len(examples), "text"), labelled.Column, labelled.LabelColumn)
	adapted, err := learn.Adapt(grammar, base, c.Name, examples)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	if err := p.SaveTuned(adapted.Lexicon); err != nil {
		return err
	}
	flags := "--model " + c.Name
	if g.Content != "" {
		flags += " --content " + g.Content
	}
	_, err = fmt.Printf("Held-out accuracy, on %s\n  before  %s  %s\n  after   %s  %s\nSaved as %s; use it with %s\n",
		plural(adapted.After.Total(), "text"),
		classify.Accuracy(adapted.Before), base.Name,
		classify.Accuracy(adapted.After), c.Name,
		p.TunedPath(c.Name), flags)
	if adapted.After.Correct() <= adapted.Before.Correct() {
		logf("On these texts it is no better than %s; more labelled reviews may help.", base.Name)
	}
	return err
}
