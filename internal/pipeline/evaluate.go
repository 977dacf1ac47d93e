package pipeline

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/eval"
	"github.com/duygu-lexicon/duygu/internal/method/learn"
	"github.com/duygu-lexicon/duygu/internal/parallel"
	"github.com/duygu-lexicon/duygu/internal/release"
)

// experiment measures one model, and returns a run for each corpus.
type experiment func() []release.Run

func (r *run) evaluate() error {
	results := &r.release.Results
	for _, c := range r.corpora {
		results.Corpora = append(results.Corpora, c.summary())
	}
	board, err := r.leaderboard()
	if err != nil {
		return err
	}
	experiments := slices.Concat(r.modelChecks(), r.ablations(), r.paperExperiments(), board)
	results.Runs = slices.Concat(parallel.Map(experiments, func(e experiment) []release.Run { return e() })...)
	results.Reliability = reliability(r.published(r.language, r.release.Models[0]), r.corpora)
	results.Words = r.wordQuality()
	results.Morphology = r.morphology()
	return nil
}

// published is a lexicon as users get it, with the overrides.
func (r *run) published(language *engine.Language, lexicon engine.Lexicon) *engine.Model {
	if !lexicon.Plain {
		lexicon = lexicon.Overriding(language, r.corrections)
	}
	return engine.NewModel(language, lexicon)
}

// withRules is a plain lexicon's scores under the rules. Its stop words stay out.
func (r *run) withRules(lexicon engine.Lexicon) engine.Lexicon {
	stop := map[string]bool{}
	for _, word := range r.grammar.StopWords {
		stop[word] = true
	}
	lexicon.Plain = false
	lexicon.Entries = slices.DeleteFunc(slices.Clone(lexicon.Entries), func(e engine.Entry) bool { return stop[e.Term] })
	return lexicon
}

func (r *run) benchmarks() []*corpus {
	return slices.DeleteFunc(slices.Clone(r.corpora), func(c *corpus) bool { return !c.Benchmark })
}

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

// ablations leave out one kind of evidence, or one rule, at a time.
func (r *run) ablations() (experiments []experiment) {
	add := func(kind release.Experiment, variant string, model func() *engine.Model) {
		experiments = append(experiments, func() []release.Run {
			m := model()
			return measure(release.Run{Experiment: kind, Model: m.Name(), Variant: variant, Rows: testRows}, m, r.benchmarks())
		})
	}
	if len(r.benchmarks()) == 0 {
		return nil
	}
	add(release.EvidenceAblation, "", func() *engine.Model { return r.published(r.language, r.general) })
	for _, kind := range r.network.Kinds() {
		add(release.EvidenceAblation, kind, func() *engine.Model {
			return r.published(r.language, r.generalLexicon(r.fuse(kind)))
		})
	}

	lexicons := []engine.Lexicon{r.general.Overriding(r.language, r.corrections)}
	if r.translation != nil {
		lexicons = slices.Insert(lexicons, 0, r.withRules(r.parallelLexicon()))
	}
	for _, lexicon := range lexicons {
		plain := lexicon
		plain.Plain = true
		add(release.RuleAblation, "plain", func() *engine.Model { return engine.NewModel(r.language, plain) })
		add(release.RuleAblation, "all", func() *engine.Model { return engine.NewModel(r.language, lexicon) })
		for _, rule := range engine.RuleNames {
			if slices.ContainsFunc(r.grammar.Cues, func(c engine.Cue) bool { return c.Rule == rule }) {
				add(release.RuleAblation, rule, func() *engine.Model { return engine.NewModel(r.language.Without(rule), lexicon) })
			}
		}
	}
	return experiments
}

// modelChecks ask how general and tuned do on a new domain, without ratings, and with three labels.
func (r *run) modelChecks() (experiments []experiment) {
	for domain, c := range r.corpora {
		if c.HoldOut && r.tuned != nil {
			experiments = append(experiments, func() []release.Run {
				lexicon := r.tuned.trainer.Fit(release.Tuned, func(s *learn.Sample) bool { return s.Domain != domain })
				run := release.Run{Experiment: release.HeldOut, Model: release.Tuned, Rows: testRows}
				return measure(run, r.published(r.language, lexicon), []*corpus{c})
			})
		}
	}
	for _, lexicon := range r.release.Models {
		if lexicon.Plain {
			continue
		}
		experiments = append(experiments, func() []release.Run {
			run := release.Run{Experiment: release.RatingsIgnored, Model: lexicon.Name, Rows: testRows}
			runs := measure(run, r.published(r.language.Without(engine.Rating), lexicon), r.benchmarks())
			return append(runs, measureLabels(r.published(r.language, lexicon), r.corpora)...)
		})
	}
	return experiments
}
