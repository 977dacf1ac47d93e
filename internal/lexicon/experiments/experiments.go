// Package experiments measures what the pipeline built. Nothing that it finds goes back into a model.
package experiments

import (
	"slices"
	"sync"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/vocabulary"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/support/parallel"
)

// Setup is the models, the data to measure them on, and the ways to build them again with something left out.
type Setup struct {
	// Grammar has the project's word lists, and no stems.
	Grammar engine.Grammar
	// Vocabulary has every root, and Language only the stems that the release ships.
	Vocabulary *vocabulary.Vocabulary
	Language   *engine.Language
	// Models are the release's, the default first. Corrections have the last word in them.
	Models      []engine.Lexicon
	Corrections []engine.Entry
	// Confidence is that of each term that general scores.
	Confidence map[string]engine.Weight
	Terms      []release.Term

	// Corpora have been read by Language.
	Corpora     []corpus.Split
	Comparisons []lexical.Comparison
	Treebanks   []lexical.Treebank
	Emotions    []lexical.EmotionCorpus
	Opinions    []lexical.OpinionCorpus
	// Points has only the reviews that are set aside.
	Points []lexical.PointSet

	// ParallelWithout has tsd-p once for each dictionary, made without it.
	ParallelWithout []Variant
	// GeneralWithout makes general again without each of its inputs.
	GeneralWithout []Rebuild
	// LeansWithout and TargetsWithout train those tables of tuned again, without the corpus or the opinion corpus at an index.
	// They are nil where there is no tuned model.
	LeansWithout, TargetsWithout func(corpus int) engine.Lexicon

	// ready has each of Models by name, published in Language when it is first asked for.
	ready map[string]func() *engine.Model
	// judged has their verdicts on the test halves, which several experiments count.
	judged map[string]func() verdicts
}

// Variant is a model that was made with one input left out.
type Variant struct {
	LeftOut string
	Lexicon engine.Lexicon
}

// experiment measures one model, and returns a run for each corpus.
type experiment func() []release.Run

// Run does every experiment that the setup has the data for.
func Run(s *Setup) (results release.Results, err error) {
	for _, c := range s.Corpora {
		results.Corpora = append(results.Corpora, summary(c))
	}
	s.ready, s.judged = map[string]func() *engine.Model{}, map[string]func() verdicts{}
	for _, lexicon := range s.Models {
		s.ready[lexicon.Name] = sync.OnceValue(func() *engine.Model { return s.published(s.Language, lexicon) })
		s.judged[lexicon.Name] = sync.OnceValue(func() verdicts { return judgeTests(s.ready[lexicon.Name](), s.Corpora) })
	}
	board, err := s.leaderboard()
	if err != nil {
		return results, err
	}

	// The longest tasks come first, so that the cores finish together.
	var ablations []release.Run
	tasks := []func(){
		func() { ablations, err = s.inputAblations() },
		func() { results.Opinions = s.opinionRuns() },
		func() { results.Points = s.pointRuns() },
		func() { results.Reliability = reliability(s.judged[s.Models[0].Name](), s.Corpora) },
		func() { results.Emotions = emotions(s.ready[release.General](), s.Terms, s.Emotions) },
		func() { results.Morphology = s.morphology() },
		func() { results.Words, results.Bands = s.wordQuality(), s.confidenceBands() },
	}
	experiments := slices.Concat(s.modelChecks(), s.ruleAblations(), s.paperExperiments(), board)
	runs := make([][]release.Run, len(experiments))
	for i, experiment := range experiments {
		tasks = append(tasks, func() { runs[i] = experiment() })
	}
	parallel.Do(tasks...)
	results.Runs = append(slices.Concat(runs...), ablations...)
	return results, err
}

func summary(c corpus.Split) release.Corpus {
	summary := release.Corpus{Name: c.Name, Split: "hash", Benchmark: c.Benchmark, Leaked: c.Leaked}
	if c.OwnSplit {
		summary.Split = "own"
	}
	for _, review := range slices.Concat(c.Train, c.Dropped) {
		summary.Train[review.Class]++
	}
	for _, review := range c.Test {
		summary.Test[review.Class]++
	}
	return summary
}

// model finds one of the release's models by name.
func (s *Setup) model(name string) (engine.Lexicon, bool) {
	at := slices.IndexFunc(s.Models, func(l engine.Lexicon) bool { return l.Name == name })
	if at < 0 {
		return engine.Lexicon{}, false
	}
	return s.Models[at], true
}

// published is a lexicon as users get it, with the overrides.
func (s *Setup) published(language *engine.Language, lexicon engine.Lexicon) *engine.Model {
	return engine.NewModel(language, lexicon.Overriding(language, s.Corrections))
}

// withRules is a plain lexicon's scores under the rules. Its stop words stay out.
func (s *Setup) withRules(lexicon engine.Lexicon) engine.Lexicon {
	stop := map[string]bool{}
	for _, word := range s.Grammar.StopWords {
		stop[word] = true
	}
	lexicon.Plain = false
	lexicon.Entries = slices.DeleteFunc(slices.Clone(lexicon.Entries), func(e engine.Entry) bool { return stop[e.Term] })
	return lexicon
}

func (s *Setup) benchmarks() []corpus.Split {
	return slices.DeleteFunc(slices.Clone(s.Corpora), func(c corpus.Split) bool { return !c.Benchmark })
}
