package pipeline

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/eval"
	"github.com/duygu-lexicon/duygu/internal/method/learn"
	"github.com/duygu-lexicon/duygu/internal/release"
)

// tuning is the tuned model, and what made it.
type tuning struct {
	lexicon engine.Lexicon
	trainer *learn.Trainer
}

// calibrationFold is held back from one training, to fit the scale on.
const calibrationFold = 0

// trainTuned also settles the release's models. Without corpora there is no tuned one.
func (r *run) trainTuned() error {
	r.release.Models = append([]engine.Lexicon{r.general}, r.paperModels()...)
	samples := r.samples()
	if len(samples) == 0 {
		return nil
	}
	trainer := learn.NewTrainer(r.language, r.prior(), samples)
	scale := make(chan engine.Scale)
	go func() { scale <- learn.Calibrate(engine.DefaultScale, trainer.CrossValidate(calibrationFold)) }()
	lexicon := trainer.Fit(release.Tuned, func(*learn.Sample) bool { return true })
	lexicon.Scale = <-scale
	r.tuned = &tuning{lexicon, trainer}

	place := 0
	if r.config.OpenOnly {
		place = 1
	}
	r.release.Models = slices.Insert(r.release.Models, place, lexicon)
	return nil
}

func (r *run) samples() (samples []learn.Sample) {
	for domain, c := range r.corpora {
		for review := range c.train {
			samples = append(samples, learn.Sample{Text: review.read, Class: review.Class, Domain: domain, Fold: eval.Fold(review.Text)})
		}
	}
	return samples
}

// prior is general less what would only add to the download: the terms
// that the engine reads as others, and the doubtful ones.
func (r *run) prior() engine.Lexicon {
	const sureWord, surePhrase = 0.5, 0.6
	needless := map[string]bool{}
	for _, t := range r.fused {
		isDoubtful := t.Confidence < sureWord || isPhrase(t.Text) && t.Confidence < surePhrase
		needless[t.Text] = t.ReadAsOther || isDoubtful && !t.Curated
	}
	prior := r.general
	prior.Entries = slices.DeleteFunc(slices.Clone(prior.Entries), func(e engine.Entry) bool { return needless[e.Term] })
	return prior
}
