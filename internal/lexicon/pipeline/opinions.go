package pipeline

import (
	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/targets"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// countSaid publishes nothing about the words that are held at 0, such as those for nationalities.
func countSaid(language *engine.Language, lexicon engine.Lexicon, corrections []engine.Entry, training []corpus.Training) []release.SaidOf {
	weightless := map[string]bool{}
	for _, c := range corrections {
		weightless[c.Term] = c.Weight == 0
	}
	return targets.CountSaid(engine.NewModel(language, lexicon.Overriding(language, corrections)), training, weightless)
}
