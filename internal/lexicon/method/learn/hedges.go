package learn

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

// hedgeTextsOf returns the reviews of the corpora that have lukewarm ones, and of those that are known to have none.
func hedgeTextsOf(data corpus.TrainingData) (reviews []corpus.Review) {
	for _, c := range data.Rated {
		if c.Opinionated || !c.Factual && slices.ContainsFunc(c.Reviews, func(r corpus.Review) bool { return r.Class == eval.Neutral }) {
			reviews = append(reviews, c.Reviews...)
		}
	}
	return reviews
}

func hedgeChoices(p *learnt.Passage, r *corpus.Review) []choice {
	if keys := p.AppendHedgeFeatures(nil); len(keys) > 0 {
		return []choice{yesOrNo(keys, r.Class == eval.Neutral)}
	}
	return nil
}
