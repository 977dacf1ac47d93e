// Package pipeline runs the methods in order, from a project's inputs to its release.
package pipeline

import (
	"context"
	"slices"
	"time"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/lexicon/experiments"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/learn"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/support/parallel"
)

// Run computes a release, and reports each stage as it ends. A method whose inputs are missing returns nothing.
func Run(ctx context.Context, p *project.Project, in *Inputs, report func(stage string, took time.Duration)) (*release.Release, *release.Extras, error) {
	progress := progress{ctx, report, time.Now()}
	lists, err := readLists(p)
	if err != nil {
		return nil, nil, err
	}

	open, corpora := prepare(lists, in)
	if err := progress.done("count the stems in use"); err != nil {
		return nil, nil, err
	}

	built, err := buildLexicons(p.Config, open, in, corpus.TrainingOf(corpora))
	if err != nil {
		return nil, nil, err
	}
	if err := progress.done("fuse the general lexicon, translate SentiWordNet and grow the seeds"); err != nil {
		return nil, nil, err
	}

	corpora = corpus.Read(built.Language, corpora)
	data := corpus.NewTrainingData(corpora, in.Points, in.Opinions, in.Cases)
	trained := train(p.Config, built, data, corpus.TrainingOf(corpora))
	if err := progress.done("train the models, and describe the terms"); err != nil {
		return nil, nil, err
	}

	results, err := evaluate(built, trained, data, corpora, in)
	if err != nil {
		return nil, nil, err
	}
	return &release.Release{
		Version: release.FormatVersion, Stems: built.Stems, Trees: built.Papers.Growth.Trees, Models: trained.Models,
		Terms: trained.Terms, SaidOf: trained.SaidOf, Catalogues: trained.Catalogues, Results: results,
	}, trained.Extras, progress.done("evaluate")
}

// prepare counts the stems of the open inputs, and splits the corpora into train and test halves.
func prepare(lists lists, in *Inputs) (generalInputs, []corpus.Split) {
	split := parallel.Start(func() []corpus.Split { return corpus.SplitAll(in.Corpora) })
	return prepareGeneral(lists, in.Open), split()
}

// lexicons is what the methods make of dictionaries and word lists, with no label of a review.
type lexicons struct {
	Inputs  generalInputs
	General general
	Papers  papers
	// shipped is the vocabulary that all the models share.
	shipped
}

func buildLexicons(cfg config.Config, open generalInputs, in *Inputs, training []corpus.Training) (l lexicons, err error) {
	l.Inputs = open
	parallel.Do(
		func() { l.General, err = fuseGeneral(open, linkTerms(open)) },
		func() { l.Papers = followPapers(cfg, open.Lists.Seeds, in.inDictionaryForm(open.Words)) },
	)
	if err == nil {
		l.shipped, err = releaseStems(open, l.General, l.Papers.models(), training)
	}
	return l, err
}

// trained is all that draws on the train halves.
type trained struct {
	// Models are all of the release's, the default first.
	Models     []engine.Lexicon
	Catalogues map[string][]byte
	SaidOf     []release.SaidOf
	description
}

func train(cfg config.Config, l lexicons, all corpus.TrainingData, training []corpus.Training) (t trained) {
	open, lists := openData(cfg, all), l.Inputs.Lists
	parallel.Do(
		func() {
			t.Models = append(trainModels(cfg, l.Language, l.General.Lexicon, all, open), l.Papers.models()...)
		},
		func() { t.Catalogues = trainCatalogues(cfg, l.Language, lists.Issues, all, open) },
		func() { t.description = describeTerms(l, training) },
	)
	t.SaidOf = countSaid(l.Language, t.Models[0], lists.Corrections, training)
	return t
}

// evaluate is the only stage that scores the test halves.
func evaluate(l lexicons, t trained, data corpus.TrainingData, corpora []corpus.Split, in *Inputs) (release.Results, error) {
	setup := &experiments.Setup{
		Grammar: l.Inputs.Lists.Grammar, Vocabulary: l.Vocabulary, Language: l.Language,
		Models: t.Models, Corrections: l.Inputs.Lists.Corrections, Confidence: l.General.confidences(), Terms: t.Terms,
		Corpora: corpora, Comparisons: in.Comparisons, Treebanks: in.Treebanks, Emotions: in.Emotions,
		Opinions: in.Opinions, Points: corpus.SetAside(in.Points),
		ParallelWithout: l.Papers.Translation.Without, GeneralWithout: generalRebuilds(l, corpus.TrainingOf(corpora)),
	}
	if at := slices.IndexFunc(t.Models, func(m engine.Lexicon) bool { return m.Name == release.Tuned }); at >= 0 {
		again := retrainer{Settings: learn.Chosen, Language: l.Language, Lexicon: t.Models[at], Data: data}
		setup.LeansWithout, setup.TargetsWithout = again.leansWithout, again.targetsWithout
	}
	results, err := experiments.Run(setup)
	results.Translation, results.Growth = l.Papers.Translation.Counts, l.Papers.Growth.Counts
	return results, err
}

// progress times the stages.
type progress struct {
	ctx    context.Context
	report func(stage string, took time.Duration)
	since  time.Time
}

// done reports a stage, and returns an error if the run has been cancelled.
func (p *progress) done(stage string) error {
	p.report(stage, time.Since(p.since))
	p.since = time.Now()
	return p.ctx.Err()
}
