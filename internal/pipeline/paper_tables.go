package pipeline

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/eval"
	"github.com/duygu-lexicon/duygu/internal/method/learn"
	"github.com/duygu-lexicon/duygu/internal/release"
)

// paperExperiments are the tables of Uçan et al., who measure their lexicons on all the rows.
func (r *run) paperExperiments() (experiments []experiment) {
	onAllRows := func(run release.Run, lexicon engine.Lexicon) {
		run.Model, run.Rows = lexicon.Name, allRows
		experiments = append(experiments, func() []release.Run { return measure(run, engine.NewModel(r.language, lexicon), r.benchmarks()) })
	}
	for _, c := range r.benchmarks() {
		experiments = append(experiments, func() []release.Run { return r.baseline(c) })
	}
	for _, lexicon := range r.paperModels() {
		onAllRows(release.Run{Experiment: release.Paper}, lexicon)
	}
	// Two dictionaries must agree on a term, so there must be a third to leave out.
	if r.translation != nil && len(r.translation.Without) > 2 {
		onAllRows(release.Run{Experiment: release.DictionaryAblation}, r.parallelLexicon())
		for _, without := range r.translation.Without {
			onAllRows(release.Run{Experiment: release.DictionaryAblation, Variant: without.Dictionary}, without.Lexicon)
		}
	}
	return experiments
}

func (r *run) parallelLexicon() engine.Lexicon {
	lexicons := r.translation.Lexicons
	return lexicons[slices.IndexFunc(lexicons, func(l engine.Lexicon) bool { return l.Name == "tsd-p" })]
}

// baseline trains the paper's SVM on a corpus's train half.
func (r *run) baseline(c *corpus) []release.Run {
	lemmasOf := func(review *review) (lemmas []string) {
		for _, word := range r.language.Words(review.read) {
			lemmas = append(lemmas, word.Lemma)
		}
		slices.Sort(lemmas)
		return slices.DeleteFunc(slices.Compact(lemmas), func(lemma string) bool { return lemma == "" })
	}
	var documents []learn.Document
	for review := range c.train {
		if review.Class != eval.Neutral {
			documents = append(documents, learn.Document{Lemmas: lemmasOf(review), Class: review.Class})
		}
	}
	svm := learn.TrainBaseline(documents, learn.BaselineFeatures, r.grammar.StopWords)
	run := release.Run{Experiment: release.Paper, Model: "svm", Corpus: c.Name, Rows: testRows}
	for review := range c.twoWay(testRows) {
		run.Counts.Add(review.Class, svm.Classify(lemmasOf(review)))
	}
	return []release.Run{run}
}
