package termpage

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/dictionary"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

// paperModels are the papers' lexicons, the most trusted first.
var paperModels = []string{"tsd-p", "tsd-h", "tsd-s", release.Beam}

// paper finds the score to lead with where general has none. A word for a group of people gets none.
func (p *Pages) paper(entry *dictionary.Entry) *view.PaperScore {
	if entry.Basis != dictionary.Unlisted || entry.Computed.Known || entry.DependsOnTarget() || entry.Unscored == release.Identity {
		return nil
	}
	at := slices.IndexFunc(paperModels, func(model string) bool { return p.index.ScoreOf(entry, model).Weight != 0 })
	if at < 0 {
		return nil
	}
	model := paperModels[at]
	score := p.index.ScoreOf(entry, model).Weight
	return &view.PaperScore{
		Score: score, Feeling: p.site.T("term.in_paper", p.feeling(score), p.site.Name("model", model)), Source: p.site.T("term.paper_source", p.site.MethodOf(model)),
	}
}
