package pipeline

import (
	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/catalogue"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/reviews/findings"
)

// teachCatalogues returns the encoded catalogues of findings, if the project lists any issues.
func teachCatalogues(cfg config.Config, language *engine.Language, issues []findings.Issue, lessons corpus.Lessons) map[string][]byte {
	if len(issues) == 0 {
		return nil
	}
	encoded := map[string][]byte{findings.Open: catalogue.Learn(language, issues, OpenLessons(cfg, lessons).Pointed).Encode()}
	if !cfg.OpenOnly {
		encoded[findings.Full] = catalogue.Learn(language, issues, lessons.Pointed).Encode()
	}
	return encoded
}
