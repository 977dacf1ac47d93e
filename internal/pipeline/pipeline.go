// Package pipeline runs the methods in order, from a project's inputs to its release.
package pipeline

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/duygu-lexicon/duygu/internal/config"
	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/method/fuse"
	"github.com/duygu-lexicon/duygu/internal/method/vocabulary"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/release"
)

// Run computes a release, and reports each stage as it ends. A stage whose inputs are missing does nothing.
func Run(ctx context.Context, p *project.Project, in *Inputs, report func(stage string, took time.Duration)) (*release.Release, *release.Extras, error) {
	r, err := newRun(p, in)
	if err != nil {
		return nil, nil, err
	}
	for _, stage := range []struct {
		name string
		run  func() error
	}{
		{"count the stems in use", r.countStems},
		{"translate SentiWordNet and grow the seeds", r.followPapers},
		{"gather the evidence", r.gatherEvidence},
		{"read the reviews", r.readReviews},
		{"fuse the general lexicon", r.fuseGeneral},
		{"train the tuned model", r.trainTuned},
		{"evaluate", r.evaluate},
		{"describe the terms", r.describeTerms},
	} {
		start := time.Now()
		if err := errors.Join(ctx.Err(), stage.run()); err != nil {
			return nil, nil, err
		}
		report(stage.name, time.Since(start))
	}
	return &r.release, &r.extras, nil
}

// run is what the stages share, in the order in which they make it.
type run struct {
	config config.Config
	// in is a copy, whose words countStems puts in dictionary form.
	in Inputs

	grammar                     engine.Grammar
	seeds, curated, corrections []engine.Entry
	identity                    []string
	derivations                 []fuse.Derivation

	corpora     []*corpus
	forms       []vocabulary.Form
	vocabulary  *vocabulary.Vocabulary
	translation *translation
	growth      *growth
	network     *fuse.Network
	// language has only the stems that the release ships.
	language *engine.Language
	fused    []fuse.Term
	general  engine.Lexicon
	tuned    *tuning

	release release.Release
	extras  release.Extras
}

func newRun(p *project.Project, in *Inputs) (*run, error) {
	r := &run{config: p.Config, in: *in, corpora: splitCorpora(in.Corpora)}
	var errs [6]error
	r.grammar, errs[0] = p.Grammar(nil)
	r.seeds, errs[1] = p.Seeds()
	r.curated, errs[2] = p.Curated()
	r.corrections, errs[3] = p.Corrections()
	r.identity, errs[4] = p.Identity()
	r.derivations, errs[5] = p.Derivations()
	return r, errors.Join(errs[:]...)
}

func (r *run) followPapers() error {
	grown := make(chan *growth)
	go func() { grown <- growSeeds(r.config, r.seeds, &r.in) }()
	r.translation, r.growth = translateWordNet(&r.in), <-grown
	if r.translation != nil {
		r.release.Results.Translation = r.translation.Counts
	}
	if r.growth != nil {
		r.release.Trees, r.release.Results.Growth = r.growth.Trees, r.growth.Counts
	}
	return nil
}

// paperModels are the lexicons that the two papers' methods gave.
func (r *run) paperModels() (models []engine.Lexicon) {
	if r.translation != nil {
		models = slices.Clone(r.translation.Lexicons)
	}
	if r.growth != nil {
		models = append(models, r.growth.Lexicon)
	}
	return models
}

func termsOf(entries []engine.Entry) []string {
	terms := make([]string, len(entries))
	for i, e := range entries {
		terms[i] = e.Term
	}
	return terms
}
