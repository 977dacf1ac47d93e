package pipeline

import (
	"cmp"

	"github.com/duygu-lexicon/duygu/internal/config"
	"github.com/duygu-lexicon/duygu/internal/corpus"
	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/method/learn"
	"github.com/duygu-lexicon/duygu/internal/release"
)

// tuning is the tuned model, and what made it.
type tuning struct {
	Lexicon engine.Lexicon
	trainer *learn.Trainer
}

// trainTuned returns nil where there is nothing to learn from.
func trainTuned(language *engine.Language, general engine.Lexicon, training []corpus.Training) *tuning {
	samples := samplesOf(training)
	if len(samples) == 0 {
		return nil
	}
	corpora := make([]learn.Corpus, len(training))
	for i, c := range training {
		corpora[i] = learn.Corpus{Domain: cmp.Or(c.Domain, c.Name), Factual: c.Factual, Weight: c.Weight, MinTexts: c.MinTexts}
	}
	trainer := learn.NewTrainer(language, general, corpora, samples)
	return &tuning{trainer.Fit(release.Tuned, func(int) bool { return true }), trainer}
}

// without trains the model's sides again, on all the corpora but one.
func (t *tuning) without(leftOut int) engine.Lexicon {
	return t.trainer.FitSides(release.Tuned, func(corpus int) bool { return corpus != leftOut })
}

// tunedPlace is where tuned stands among the models, of which the first is the default.
func tunedPlace(cfg config.Config) int {
	if cfg.OpenOnly {
		return 1
	}
	return 0
}

func samplesOf(training []corpus.Training) (samples []learn.Sample) {
	for i, c := range training {
		for _, review := range c.Reviews {
			samples = append(samples, learn.Sample{Text: review.Text, Read: review.Read, Class: review.Class, Corpus: i})
		}
	}
	return samples
}
