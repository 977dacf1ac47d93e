package experiments

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// Rebuild is a way to make a model with one input left out.
type Rebuild struct {
	LeftOut string
	// Build also returns the language, since an input may shape the vocabulary.
	Build func() (*engine.Language, engine.Lexicon, error)
}

// inputAblations measures general as it is, and rebuilt without each input. It takes one rebuild
// at a time, since each holds a whole network of terms in memory.
func (s *Setup) inputAblations() ([]release.Run, error) {
	benchmarks := s.benchmarks()
	if len(benchmarks) == 0 {
		return nil, nil
	}
	run := release.Run{Experiment: release.EvidenceAblation, Model: release.General, Rows: testRows}
	runs := measure(run, s.ready[release.General](), benchmarks)
	for _, without := range s.GeneralWithout {
		language, lexicon, err := without.Build()
		if err != nil {
			return nil, err
		}
		run.Variant = without.LeftOut
		runs = append(runs, measure(run, s.published(language, lexicon), benchmarks)...)
	}
	return runs, nil
}

// ruleAblations leave out one rule at a time.
func (s *Setup) ruleAblations() (experiments []experiment) {
	add := func(variant string, model func() *engine.Model) {
		experiments = append(experiments, func() []release.Run {
			m := model()
			return measure(release.Run{Experiment: release.RuleAblation, Model: m.Name(), Variant: variant, Rows: testRows}, m, s.benchmarks())
		})
	}
	if len(s.benchmarks()) == 0 {
		return nil
	}
	general, _ := s.model(release.General)
	lexicons := []engine.Lexicon{general.Overriding(s.Language, s.Corrections)}
	if translated, ok := s.model(release.Parallel); ok {
		lexicons = slices.Insert(lexicons, 0, s.withRules(translated))
	}
	for _, lexicon := range lexicons {
		plain := lexicon
		plain.Plain = true
		add("plain", func() *engine.Model { return engine.NewModel(s.Language, plain) })
		add("all", func() *engine.Model { return engine.NewModel(s.Language, lexicon) })
		for _, rule := range engine.RuleNames {
			if s.Grammar.HasRule(rule) {
				add(rule, func() *engine.Model { return engine.NewModel(s.Language.Without(rule), lexicon) })
			}
		}
	}
	return experiments
}
