package experiments

import (
	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// modelChecks ask how general and tuned do on a new domain, without ratings, and with three labels.
func (s *Setup) modelChecks() (experiments []experiment) {
	for domain, c := range s.Corpora {
		if c.HoldOut && s.LeansWithout != nil {
			experiments = append(experiments, func() []release.Run {
				lexicon := s.LeansWithout(domain)
				run := release.Run{Experiment: release.HeldOut, Model: release.Tuned, Rows: testRows}
				return measure(run, s.published(s.Language, lexicon), []corpus.Split{c})
			})
		}
	}
	for _, lexicon := range s.Models {
		if lexicon.Plain {
			continue
		}
		experiments = append(experiments, func() []release.Run {
			run := release.Run{Experiment: release.RatingsIgnored, Model: lexicon.Name, Rows: testRows}
			runs := measure(run, s.published(s.Language.Without(engine.Rating), lexicon), s.benchmarks())
			return append(runs, measureLabels(lexicon.Name, s.judged[lexicon.Name](), s.Corpora)...)
		})
	}
	return experiments
}
