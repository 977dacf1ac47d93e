package experiments

import (
	"maps"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/translate"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// leaderboard measures every model and comparison on every test half, against the default model.
func (s *Setup) leaderboard() ([]experiment, error) {
	best := s.ready[s.Models[0].Name]()
	bestIsRight := make([][]bool, len(s.Corpora))
	for i, c := range s.Corpora {
		for review := range twoWay(c, testRows) {
			bestIsRight[i] = append(bestIsRight[i], choice(best, review) == review.Class)
		}
	}

	var experiments []experiment
	enter := func(variant string, corpora []corpus.Split, model func() *engine.Model) {
		experiments = append(experiments, func() (runs []release.Run) {
			m := model()
			for i, c := range corpora {
				run := release.Run{Experiment: release.Leaderboard, Model: m.Name(), Variant: variant, Corpus: c.Name, Rows: testRows}
				for review := range twoWay(c, testRows) {
					chosen := choice(m, review)
					run.Versus.Add(chosen == review.Class, bestIsRight[i][run.Counts.Total()])
					run.Counts.Add(review.Class, chosen)
				}
				if run.Counts.Total() > 0 {
					runs = append(runs, run)
				}
			}
			return runs
		})
	}
	enterPlain := func(language *engine.Language, corpora []corpus.Split, lexicon engine.Lexicon) {
		enter("plain", corpora, func() *engine.Model { return engine.NewModel(language, lexicon) })
		enter("rules", corpora, func() *engine.Model { return engine.NewModel(language, s.withRules(lexicon)) })
	}

	for _, lexicon := range s.Models {
		if lexicon.Plain {
			enterPlain(s.Language, s.Corpora, lexicon)
		} else {
			enter("rules", s.Corpora, s.ready[lexicon.Name])
		}
	}
	if len(s.Comparisons) == 0 || len(s.Corpora) == 0 {
		return experiments, nil
	}
	language, lexicons, err := s.comparisons()
	if err != nil {
		return nil, err
	}
	corpora := corpus.ReadTests(language, s.Corpora)
	for _, lexicon := range lexicons {
		enterPlain(language, corpora, lexicon)
	}
	return experiments, nil
}

// comparisons makes models of other people's lexicons. They get a vocabulary of
// their own, so that their words are all matched and none of them reaches ours.
func (s *Setup) comparisons() (*engine.Language, []engine.Lexicon, error) {
	var lexicons []engine.Lexicon
	var terms []string
	for _, c := range s.Comparisons {
		// A lemma's own score wins over those of its inflected forms.
		scores := maps.Clone(c.Scores)
		for _, term := range slices.Sorted(maps.Keys(c.Scores)) {
			if lemma := s.Vocabulary.Citation(term); scores[lemma] == 0 {
				scores[lemma] = scores[term]
			}
		}
		var scored []translate.Scored
		for _, term := range slices.Sorted(maps.Keys(scores)) {
			scored = append(scored, translate.Scored{Term: term, Score: scores[term]})
			terms = append(terms, term)
		}
		lexicons = append(lexicons, translate.Lexicon(c.Name, scored))
	}
	grammar := s.Grammar
	grammar.Stems = s.Vocabulary.Extended(terms).Stems()
	language, err := engine.NewLanguage(grammar)
	return language, lexicons, err
}
