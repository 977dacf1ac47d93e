package pipeline

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/catalogue"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/learn"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/reviews/findings"
)

// trainModels returns general with tuned and open, where there is data to train them on. The first is the default.
// Neither sees the overrides or the topic list, so an edit to those gives the same models with a compile as without.
func trainModels(cfg config.Config, language *engine.Language, general engine.Lexicon, all, open corpus.TrainingData) []engine.Lexicon {
	train := func(name string, data corpus.TrainingData) engine.Lexicon {
		lexicon := learn.Trainer{Settings: learn.Chosen, Language: language, Lexicon: general, Data: data}.Train()
		lexicon.Name = name
		return lexicon
	}
	tuned := train(release.Tuned, all)
	if tuned.Learnt.Leans.IsEmpty() && tuned.Learnt.Kinds.IsEmpty() {
		return []engine.Lexicon{general}
	}
	switch {
	case len(open.Pointed) == 0 && cfg.OpenOnly:
		return []engine.Lexicon{general, tuned}
	case len(open.Pointed) == 0:
		return []engine.Lexicon{tuned, general}
	case cfg.OpenOnly:
		same := tuned
		same.Name = release.OpenModel
		return []engine.Lexicon{same, tuned, general}
	}
	return []engine.Lexicon{tuned, train(release.OpenModel, open), general}
}

// trainCatalogues returns the encoded catalogues of findings, if the project lists any issues.
func trainCatalogues(cfg config.Config, language *engine.Language, issues []findings.Issue, all, open corpus.TrainingData) map[string][]byte {
	if len(issues) == 0 {
		return nil
	}
	encoded := map[string][]byte{findings.Open: catalogue.Learn(language, issues, open.Pointed).Encode()}
	if !cfg.OpenOnly {
		encoded[findings.Full] = catalogue.Learn(language, issues, all.Pointed).Encode()
	}
	return encoded
}

// openData returns the part from the openly licensed sources.
func openData(cfg config.Config, all corpus.TrainingData) (open corpus.TrainingData) {
	openCfg, _ := cfg.OpenPart()
	for _, c := range all.Rated {
		if slices.ContainsFunc(openCfg.Corpora, func(o config.Corpus) bool { return o.Name == c.Name }) {
			open.Rated = append(open.Rated, c)
		}
	}
	for _, set := range all.Pointed {
		if slices.ContainsFunc(openCfg.Points, func(o config.PointSet) bool { return o.Name == set.Name }) {
			open.Pointed = append(open.Pointed, set)
		}
	}
	for i, sentences := range all.Targeted {
		if slices.ContainsFunc(openCfg.Opinions, func(o config.OpinionCorpus) bool { return o.Name == cfg.Opinions[i].Name }) {
			open.Targeted = append(open.Targeted, sentences)
		}
	}
	return open
}

// retrainer trains one table of a model again, with one corpus left out.
type retrainer learn.Trainer

func (t retrainer) leansWithout(corpus int) engine.Lexicon {
	whole := t.Lexicon
	t.Data.Rated = slices.Delete(slices.Clone(t.Data.Rated), corpus, corpus+1)
	(*learn.Trainer)(&t).LearnLeans()
	whole.Learnt.Leans = t.Lexicon.Learnt.Leans
	return whole
}

func (t retrainer) targetsWithout(corpus int) engine.Lexicon {
	t.Data.Targeted = slices.Delete(slices.Clone(t.Data.Targeted), corpus, corpus+1)
	(*learn.Trainer)(&t).LearnTargets()
	return t.Lexicon
}
