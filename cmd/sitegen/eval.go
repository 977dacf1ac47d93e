package main

import (
	"fmt"

	"github.com/duygu-lexicon/duygu/internal/reviews/classify"
)

type evalCmd struct {
	labelledFlags
	modelFlag
}

func (*evalCmd) Help() string {
	return `Prints the accuracy, the rates per class, the confusion matrix and the worst misses.

Examples:

	sitegen eval labelled.csv
	sitegen eval reviews.xlsx --column Yorum --label-column Yıldız --model general
	sitegen eval corpus.tsv --labels 0=negative,1=neutral,2=positive`
}

func (c *evalCmd) Run(g *globals) error {
	model, err := c.load(g)
	if err != nil {
		return err
	}
	labelled, err := c.read()
	if err != nil {
		return err
	}
	_, err = fmt.Print(classify.Measure(model, labelled))
	return err
}
