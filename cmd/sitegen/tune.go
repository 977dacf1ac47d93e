package main

import (
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/learn"
	"github.com/duygu-lexicon/duygu/internal/reviews/classify"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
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
	debug.SetGCPercent(40) // Every review and its features stay in memory, and the heap need not grow to twice that.
	p, err := g.project()
	if err != nil {
		return err
	}
	if err := p.CheckNewModelName(c.Name); err != nil {
		return err
	}
	grammar, base, err := p.TuningBase()
	if err != nil {
		return err
	}
	labelled, err := c.read()
	if err != nil {
		return err
	}
	samples := make([]corpus.Review, len(labelled.Examples))
	for i, example := range labelled.Examples {
		samples[i] = corpus.Review{Text: example.Text, Class: example.Class}
	}
	logf("Learning from %s", plural(len(samples), "text"))
	if slices.ContainsFunc(labelled.Examples, func(e table.Example) bool { return len(e.Sided) > 0 }) {
		logf("Liked and disliked answers teach by their words alone, and the figures below do not use their sides; those of eval do.")
	}
	adapted, err := learn.Adapt(grammar, base, c.Name, samples)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	if _, err := fmt.Print(comparison(adapted, base.Name, c.Name)); err != nil {
		return err
	}
	if err := checkImproved(base.Name, adapted.Before, adapted.After); err != nil {
		return fmt.Errorf("nothing was saved, since %w", err)
	}
	if err := p.SaveTuned(adapted.Corrections); err != nil {
		return err
	}
	flags := "--model " + c.Name
	if g.Content != "" {
		flags += " --content " + g.Content
	}
	_, err = fmt.Printf("Saved as %s; use it with %s\n", p.TunedPath(c.Name), flags)
	return err
}

// comparison gives each class's recall too, since accuracy hides what happens to a rare class.
func comparison(adapted learn.Adapted, before, after string) string {
	var out strings.Builder
	test := "two-way"
	if adapted.After.Actual(eval.Neutral) > 0 {
		test = "three-way, with mixed as neutral"
	}
	fmt.Fprintf(&out, "Held-out accuracy, on %s, %s\n", plural(adapted.After.Total(), "text"), test)
	fmt.Fprintf(&out, "  before  %s  %s\n  after   %s  %s\n", classify.Accuracy(adapted.Before), before, classify.Accuracy(adapted.After), after)
	fmt.Fprintf(&out, "%-12s%8s%8s%8s\n", "Recall", "before", "after", "texts")
	for _, class := range eval.Classes {
		if texts := adapted.After.Actual(class); texts > 0 {
			fmt.Fprintf(&out, "  %-10s%8.3f%8.3f%8d\n", class, adapted.Before.Recall(class), adapted.After.Recall(class), texts)
		}
	}
	return out.String()
}
