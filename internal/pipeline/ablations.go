package pipeline

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/method/learn"
	"github.com/duygu-lexicon/duygu/internal/release"
)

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
