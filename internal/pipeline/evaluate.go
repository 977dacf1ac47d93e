package pipeline

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/parallel"
	"github.com/duygu-lexicon/duygu/internal/release"
)

// experiment measures one model, and returns a run for each corpus.
type experiment func() []release.Run

func (r *run) evaluate() error {
	results := &r.release.Results
	for _, c := range r.corpora {
		results.Corpora = append(results.Corpora, c.summary())
	}
	board, err := r.leaderboard()
	if err != nil {
		return err
	}
	experiments := slices.Concat(r.modelChecks(), r.ablations(), r.paperExperiments(), board)
	results.Runs = slices.Concat(parallel.Map(experiments, func(e experiment) []release.Run { return e() })...)
	results.Reliability = reliability(r.published(r.language, r.release.Models[0]), r.corpora)
	results.Words = r.wordQuality()
	results.Morphology = r.morphology()
	return nil
}

// published is a lexicon as users get it, with the overrides.
func (r *run) published(language *engine.Language, lexicon engine.Lexicon) *engine.Model {
	return engine.NewModel(language, lexicon.Overriding(language, r.corrections))
}

// withRules is a plain lexicon's scores under the rules. Its stop words stay out.
func (r *run) withRules(lexicon engine.Lexicon) engine.Lexicon {
	stop := map[string]bool{}
	for _, word := range r.grammar.StopWords {
		stop[word] = true
	}
	lexicon.Plain = false
	lexicon.Entries = slices.DeleteFunc(slices.Clone(lexicon.Entries), func(e engine.Entry) bool { return stop[e.Term] })
	return lexicon
}

func (r *run) benchmarks() []*corpus {
	return slices.DeleteFunc(slices.Clone(r.corpora), func(c *corpus) bool { return !c.Benchmark })
}
