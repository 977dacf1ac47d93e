// Search measures the choices behind the learnt models, from the repository's root, with the sources in $SITEGEN_DATA:
//
//	go run ./scripts/search settings [NAME...]   each setting's values, on a development fold of the training text
//	go run ./scripts/search roles                what each role of rules.tsv adds to general, on the training text
//	go run ./scripts/search left-out             each source's set-aside fifth, read by a model that never saw that source
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/lexicon/experiments"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/learn"
	"github.com/duygu-lexicon/duygu/internal/lexicon/pipeline"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	if len(args) == 0 || !slices.Contains([]string{"settings", "roles", "left-out"}, args[0]) {
		return errors.New("give settings, roles or left-out")
	}
	trainer, setAside, err := load()
	if err != nil {
		return err
	}
	switch args[0] {
	case "settings":
		searchSettings(trainer, args[1:])
	case "roles":
		measureRoles(trainer)
	default:
		measureLeftOut(trainer, setAside)
	}
	return nil
}

// load returns a trainer of the released general, and the marked reviews that it may not learn from.
func load() (learn.Trainer, []lexical.PointSet, error) {
	p, err := project.Open("content")
	if err != nil {
		return learn.Trainer{}, nil, err
	}
	in, err := pipeline.Load(context.Background(), p, os.Getenv("SITEGEN_DATA"))
	if err != nil {
		return learn.Trainer{}, nil, err
	}
	// The release may be stale, since new labels are a reason to search.
	stored, err := release.Open(p.FS, p.ReleaseDir())
	if err != nil {
		return learn.Trainer{}, nil, err
	}
	stems, stemsErr := stored.Stems()
	general, modelErr := stored.Model(release.General)
	grammar, grammarErr := p.Grammar(stems)
	language, err := engine.NewLanguage(grammar)
	if err := errors.Join(stemsErr, modelErr, grammarErr, err); err != nil {
		return learn.Trainer{}, nil, err
	}
	data := corpus.NewTrainingData(corpus.SplitAll(in.Corpora), in.Points, in.Opinions, in.Cases)
	for i := range data.Rated {
		data.Rated[i].Reviews = corpus.ReadReviews(language, data.Rated[i].Reviews)
	}
	return learn.Trainer{Settings: learn.Chosen, Language: language, Lexicon: general, Data: data}, corpus.SetAside(in.Points), nil
}

// measureLeftOut stands in for a trade that we have no labels from.
func measureLeftOut(all learn.Trainer, setAside []lexical.PointSet) {
	sources := []string{"shop-ratings", "electronics", "food-delivery", "hotel-texts", "telecom-posts", "vitamins"}
	var complaints, counts float64
	for _, set := range setAside {
		if !slices.Contains(sources, set.Name) {
			continue
		}
		t := all
		t.Data.Pointed = slices.DeleteFunc(slices.Clone(t.Data.Pointed), func(s lexical.PointSet) bool { return s.Name == set.Name })
		run := experiments.MeasurePoints(engine.NewModel(t.Language, t.Train()), set.Reviews)
		fmt.Printf("%-14s complaints %.1f  counts %.1f\n", set.Name, 100*run.Complaints.F(), 100*run.Counts.F())
		complaints, counts = complaints+run.Complaints.F(), counts+run.Counts.F()
	}
	fmt.Printf("%-14s complaints %.1f  counts %.1f\n", "mean", 100*complaints/float64(len(sources)), 100*counts/float64(len(sources)))
}

// measureRoles prints how many more rated reviews have the right sign with each role than without it.
func measureRoles(t learn.Trainer) {
	right := func(cues []engine.Cue) (count int) {
		model := engine.NewModel(t.Language.WithCues(cues), t.Lexicon)
		for _, c := range t.Data.Rated {
			for _, r := range c.Reviews {
				if r.Class != eval.Neutral && eval.ClassOf(int(model.Judge(r.Read).Score)) == r.Class {
					count++
				}
			}
		}
		return count
	}
	cues := t.Language.Grammar().Cues
	withAll := right(cues)
	for i, cue := range cues {
		isAlike := func(c engine.Cue) bool { return c.Rule == cue.Rule && c.Role == cue.Role }
		if slices.IndexFunc(cues, isAlike) == i {
			fmt.Printf("%-10s %-20s %+d\n", cue.Rule, cue.Role, withAll-right(slices.DeleteFunc(slices.Clone(cues), isAlike)))
		}
	}
}
