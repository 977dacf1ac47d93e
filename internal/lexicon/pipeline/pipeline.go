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
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/support/parallel"
)

// Run computes a release, and reports each stage as it ends. A stage whose inputs are missing returns nothing.
// Only the experiments are given the test halves. Work that can use only one core is started beside other work.
func Run(ctx context.Context, p *project.Project, in *Inputs, report func(stage string, took time.Duration)) (*release.Release, *release.Extras, error) {
	lists, err := readLists(p)
	if err != nil {
		return nil, nil, err
	}
	progress := progress{ctx, report, time.Now()}

	split := parallel.Start(func() []corpus.Split { return corpus.SplitAll(in.Corpora) })
	open := prepareGeneral(lists, in.Open)
	if err := progress.done("count the stems in use"); err != nil {
		return nil, nil, err
	}

	followed := parallel.Start(func() papers { return followPapers(p.Config, lists.Seeds, in.inDictionaryForm(open.Words)) })
	general, err := fuseGeneral(open, linkTerms(open))
	if err != nil {
		return nil, nil, err
	}
	papers, corpora := followed(), split()
	if err := progress.done("fuse the general lexicon, translate SentiWordNet and grow the seeds"); err != nil {
		return nil, nil, err
	}

	ship := shipper(papers.models(), corpus.TrainingOf(corpora))
	shipped, err := ship(open, general)
	if err != nil {
		return nil, nil, err
	}
	corpora = corpus.Read(shipped.Language, corpora)
	training := corpus.TrainingOf(corpora)

	generalModel := engine.NewModel(shipped.Language, general.Lexicon.Overriding(shipped.Language, lists.Corrections))
	ablated := parallel.StartValues(func() ([]release.Run, error) {
		return experiments.InputAblations(generalModel, generalRebuilds(open, general.Network, ship), lists.Corrections, corpora)
	})
	described := parallel.Start(func() description { return describeTerms(open, general, papers, shipped.Language, training) })

	lessons := corpus.NewLessons(corpora, in.Points, in.Opinions, in.Cases)
	catalogues := parallel.Start(func() map[string][]byte { return teachCatalogues(p.Config, shipped.Language, lists.Issues, lessons) })
	setup := &experiments.Setup{
		Grammar: lists.Grammar, Vocabulary: shipped.Vocabulary, Language: shipped.Language,
		Models: append(trainModels(p.Config, shipped.Language, general.Lexicon, lessons), papers.models()...), Corrections: lists.Corrections,
		Corpora: corpora, Confidence: general.confidences(), Comparisons: in.Comparisons, Treebanks: in.Treebanks, Opinions: in.Opinions,
		Points: corpus.SetAside(in.Points), ParallelWithout: papers.Translation.Without,
	}
	if at := slices.IndexFunc(setup.Models, func(m engine.Lexicon) bool { return m.Name == release.Tuned }); at >= 0 {
		again := retrainer{Settings: learn.Chosen, Language: shipped.Language, Lexicon: setup.Models[at], Lessons: lessons}
		setup.LeansWithout, setup.TargetsWithout = again.leansWithout, again.targetsWithout
	}
	if err := progress.done("train the models, and describe the terms"); err != nil {
		return nil, nil, err
	}

	said := parallel.Start(func() []release.SaidOf {
		return countSaid(shipped.Language, setup.Models[0], lists.Corrections, training)
	})
	results, err := experiments.Run(setup)
	if err != nil {
		return nil, nil, err
	}
	ablations, err := ablated()
	if err != nil {
		return nil, nil, err
	}
	results.Runs = append(results.Runs, ablations...)
	results.Emotions = experiments.Emotions(generalModel, described().Terms, in.Emotions)
	results.Translation, results.Growth = papers.Translation.Counts, papers.Growth.Counts
	rel := &release.Release{
		Version: release.FormatVersion, Stems: shipped.Stems, Models: setup.Models,
		Terms: described().Terms, SaidOf: said(), Trees: papers.Growth.Trees, Results: results, Catalogues: catalogues(),
	}
	return rel, described().Extras, progress.done("evaluate")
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

func termsOfModels(models []engine.Lexicon) (terms []string) {
	for _, model := range models {
		terms = append(terms, termsOf(model.Entries)...)
	}
	return terms
}

func termsOf(entries []engine.Entry) []string {
	terms := make([]string, len(entries))
	for i, e := range entries {
		terms[i] = e.Term
	}
	return terms
}
