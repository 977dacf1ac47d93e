package pipeline

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/corpus"
	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/eval"
	"github.com/duygu-lexicon/duygu/internal/lexical"
	"github.com/duygu-lexicon/duygu/internal/method/targets"
	"github.com/duygu-lexicon/duygu/internal/release"
)

// withTargetScores returns general as tuned starts from it: with the target scores that its model finds in the reviews.
func withTargetScores(general engine.Lexicon, model *engine.Model, corrections []engine.Entry, training []corpus.Training) engine.Lexicon {
	general.TargetScores = targets.LearnScores(model, training, weightless(corrections))
	return general
}

func countSaid(language *engine.Language, lexicon engine.Lexicon, corrections []engine.Entry, training []corpus.Training) []release.SaidOf {
	return targets.CountSaid(engine.NewModel(language, lexicon.Overriding(language, corrections)), training, weightless(corrections))
}

// weightless are the words that are held at 0, such as those for nationalities. Nothing is learnt or published about them.
func weightless(corrections []engine.Entry) map[string]bool {
	words := map[string]bool{}
	for _, c := range corrections {
		words[c.Term] = c.Weight == 0
	}
	return words
}

// rankerLearner gives a lexicon its ranker. It holds the train parts of the opinion corpora, less any sentence that a test part has too.
type rankerLearner struct {
	lexicon engine.Lexicon
	model   *engine.Model
	train   [][]lexical.OpinionSentence
}

func newRankerLearner(language *engine.Language, lexicon engine.Lexicon, corrections []engine.Entry, corpora []lexical.OpinionCorpus) rankerLearner {
	tested := map[string]bool{}
	for _, c := range corpora {
		for _, s := range c.Test {
			tested[eval.Normalise(s.Text)] = true
		}
	}
	r := rankerLearner{lexicon: lexicon, model: engine.NewModel(language, lexicon.Overriding(language, corrections))}
	for _, c := range corpora {
		isTested := func(s lexical.OpinionSentence) bool { return tested[eval.Normalise(s.Text)] }
		r.train = append(r.train, slices.DeleteFunc(slices.Clone(c.Train), isTested))
	}
	return r
}

// everyCorpus is the index that leaves none out.
const everyCorpus = -1

// without returns the lexicon with a ranker that was learnt from all the corpora but one.
func (r rankerLearner) without(leftOut int) engine.Lexicon {
	var sentences []lexical.OpinionSentence
	for i, train := range r.train {
		if i != leftOut {
			sentences = append(sentences, train...)
		}
	}
	if len(sentences) > 0 {
		r.lexicon.Ranker = targets.LearnRanker(r.model, sentences)
	}
	return r.lexicon
}
