package pipeline

import (
	"maps"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/method/translate"
	"github.com/duygu-lexicon/duygu/internal/release"
)

// leaderboard measures every model and comparison on every test half, against the default model.
func (r *run) leaderboard() ([]experiment, error) {
	best := r.published(r.language, r.release.Models[0])
	bestIsRight := make([][]bool, len(r.corpora))
	for i, c := range r.corpora {
		for review := range c.twoWay(testRows) {
			bestIsRight[i] = append(bestIsRight[i], choice(best, review) == review.Class)
		}
	}

	var experiments []experiment
	enter := func(variant string, corpora []*corpus, model func() *engine.Model) {
		experiments = append(experiments, func() (runs []release.Run) {
			m := model()
			for i, c := range corpora {
				run := release.Run{Experiment: release.Leaderboard, Model: m.Name(), Variant: variant, Corpus: c.Name, Rows: testRows}
				for review := range c.twoWay(testRows) {
					chosen := choice(m, review)
					run.Versus.Add(chosen == review.Class, bestIsRight[i][run.Counts.Total()])
					run.Counts.Add(review.Class, chosen)
				}
				runs = append(runs, run)
			}
			return runs
		})
	}
	enterPlain := func(language *engine.Language, corpora []*corpus, lexicon engine.Lexicon) {
		enter("plain", corpora, func() *engine.Model { return engine.NewModel(language, lexicon) })
		enter("rules", corpora, func() *engine.Model { return engine.NewModel(language, r.withRules(lexicon)) })
	}

	for _, lexicon := range r.release.Models {
		if lexicon.Plain {
			enterPlain(r.language, r.corpora, lexicon)
		} else {
			enter("rules", r.corpora, func() *engine.Model { return r.published(r.language, lexicon) })
		}
	}
	if len(r.in.Comparisons) == 0 || len(r.corpora) == 0 {
		return experiments, nil
	}
	language, lexicons, err := r.comparisons()
	if err != nil {
		return nil, err
	}
	corpora := make([]*corpus, len(r.corpora))
	for i, c := range r.corpora {
		corpora[i] = c.readWith(language, func(row *Row) bool { return row.Test })
	}
	for _, lexicon := range lexicons {
		enterPlain(language, corpora, lexicon)
	}
	return experiments, nil
}

// comparisons makes models of other people's lexicons. They get a vocabulary of
// their own, so that their words are all matched and none of them reaches ours.
func (r *run) comparisons() (*engine.Language, []engine.Lexicon, error) {
	var lexicons []engine.Lexicon
	var terms []string
	for _, c := range r.in.Comparisons {
		// A lemma's own score wins over those of its inflected forms.
		scores := maps.Clone(c.Scores)
		for _, term := range slices.Sorted(maps.Keys(c.Scores)) {
			if lemma := r.vocabulary.Citation(term); scores[lemma] == 0 {
				scores[lemma] = scores[term]
			}
		}
		var scored []translate.Scored
		for _, term := range slices.Sorted(maps.Keys(scores)) {
			scored = append(scored, translate.Scored{Term: term, Score: scores[term]})
			terms = append(terms, term)
		}
		lexicons = append(lexicons, plainLexicon(c.Name, scored))
	}
	grammar := r.grammar
	grammar.Stems = r.vocabulary.Extended(terms).Stems()
	language, err := engine.NewLanguage(grammar)
	return language, lexicons, err
}
