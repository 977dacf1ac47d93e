package experiments

import (
	"maps"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/translate"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

// leaderboard measures every model and comparison on every test half, against the default model.
func (s *Setup) leaderboard() ([]experiment, error) {
	var experiments []experiment
	enter := func(model, variant string, judge func() verdicts) {
		experiments = append(experiments, func() (runs []release.Run) {
			judged, best := judge(), s.judged[s.Models[0].Name]()
			for i, c := range s.Corpora {
				run := release.Run{Experiment: release.Leaderboard, Model: model, Variant: variant, Corpus: c.Name, Rows: testRows}
				for j, review := range c.Test {
					if chosen := choice(judged[i][j]); review.Class != eval.Neutral {
						run.Versus.Add(chosen == review.Class, choice(best[i][j]) == review.Class)
						run.Counts.Add(review.Class, chosen)
					}
				}
				if run.Counts.Total() > 0 {
					runs = append(runs, run)
				}
			}
			return runs
		})
	}
	enterPlain := func(language *engine.Language, corpora []corpus.Split, lexicon engine.Lexicon) {
		enter(lexicon.Name, "plain", func() verdicts { return judgeTests(engine.NewModel(language, lexicon), corpora) })
		enter(lexicon.Name, "rules", func() verdicts { return judgeTests(engine.NewModel(language, s.withRules(lexicon)), corpora) })
	}

	for _, lexicon := range s.Models {
		if lexicon.Plain {
			enterPlain(s.Language, s.Corpora, lexicon)
		} else {
			enter(lexicon.Name, "rules", s.judged[lexicon.Name])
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
