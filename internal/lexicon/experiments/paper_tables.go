package experiments

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/learn"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

// paperExperiments are the tables of Uçan et al., who measure their lexicons on all the rows.
func (s *Setup) paperExperiments() (experiments []experiment) {
	onAllRows := func(run release.Run, lexicon engine.Lexicon) {
		run.Model, run.Rows = lexicon.Name, allRows
		experiments = append(experiments, func() []release.Run { return measure(run, engine.NewModel(s.Language, lexicon), s.benchmarks()) })
	}
	for _, c := range s.benchmarks() {
		experiments = append(experiments, func() []release.Run { return s.baseline(c) })
	}
	for _, lexicon := range s.Models {
		if lexicon.Plain {
			onAllRows(release.Run{Experiment: release.Paper}, lexicon)
		}
	}
	// Two dictionaries must agree on a term, so there must be a third to leave out.
	if parallel, ok := s.model(release.Parallel); ok && len(s.ParallelWithout) > 2 {
		onAllRows(release.Run{Experiment: release.DictionaryAblation}, parallel)
		for _, without := range s.ParallelWithout {
			onAllRows(release.Run{Experiment: release.DictionaryAblation, Variant: without.LeftOut}, without.Lexicon)
		}
	}
	return experiments
}

// baseline trains the paper's SVM on a corpus's train half.
func (s *Setup) baseline(c corpus.Split) []release.Run {
	var ids []reading.LemmaID
	lemmasOf := func(review *corpus.Review) []string {
		ids = ids[:0]
		for sentence := range review.Read.Sentences {
			for _, token := range sentence {
				if token.Lemma != reading.Unknown {
					ids = append(ids, token.Lemma)
				}
			}
		}
		slices.Sort(ids)
		ids = slices.Compact(ids)
		lemmas := make([]string, len(ids))
		for i, id := range ids {
			lemmas[i] = s.Language.Lemma(id)
		}
		return lemmas
	}
	var documents []learn.Document
	for _, review := range c.Train {
		if review.Class != eval.Neutral {
			documents = append(documents, learn.Document{Lemmas: lemmasOf(&review), Class: review.Class})
		}
	}
	svm := learn.TrainBaseline(documents, learn.BaselineFeatures, s.Grammar.StopWords)
	run := release.Run{Experiment: release.Paper, Model: "svm", Corpus: c.Name, Rows: testRows}
	for review := range twoWay(c, testRows) {
		run.Counts.Add(review.Class, svm.Classify(lemmasOf(review)))
	}
	return []release.Run{run}
}
