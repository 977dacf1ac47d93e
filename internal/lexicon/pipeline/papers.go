package pipeline

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/support/parallel"
)

// papers is what the two papers' methods gave. A method that lacks its inputs leaves its part zero.
type papers struct {
	Translation translation
	Growth      growth
}

func followPapers(cfg config.Config, seeds []engine.Entry, in *Inputs) papers {
	grown := parallel.Start(func() growth { return growSeeds(cfg, seeds, in) })
	return papers{translateWordNet(in), grown()}
}

func (p papers) models() []engine.Lexicon {
	models := slices.Clone(p.Translation.Lexicons)
	if p.Growth.Counts != nil {
		models = append(models, p.Growth.Lexicon)
	}
	return models
}
