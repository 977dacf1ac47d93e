package pipeline

import (
	"slices"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// The reviews are the real ones that are set aside, and nothing has learnt from these sentences.
func TestVerdictsRestOnOpinions(t *testing.T) {
	narration := []string{
		"Geçen hafta sipariş verdim.", "Eşimle birlikte gittik.", "Kardeşim için aldım.", "Salı günü şubeyi aradım.",
		"Ankara'da oturuyorum.", "Bunu akşam saatlerinde yazıyorum.", "Temmuz ayında üç gece kaldık.",
	}
	p, in := fullInputs(t)
	model, err := p.Model("")
	if err != nil {
		t.Fatal(err)
	}
	var grounded, unchanged release.Tally
	for _, set := range corpus.SetAside(in.Points) {
		for i, r := range set.Reviews {
			verdict, opinions := model.Opinions(r.Text)
			if side := engine.Weight(verdict.Label.Sign()); side != 0 {
				grounded.Add(slices.ContainsFunc(opinions, func(o engine.Opinion) bool { return o.Label == verdict.Label }) ||
					slices.ContainsFunc(model.Explain(r.Text).Matches, func(m engine.Match) bool { return m.Kind == engine.RatingMatch && m.Contribution*side > 0 }))
			}
			unchanged.Add(model.Classify(narration[i%len(narration)]+" "+r.Text).Label == verdict.Label)
		}
	}
	t.Logf("%.2f%% of sided verdicts have an opinion or rating on their side; narration leaves %.2f%% of labels", 100*grounded.Share(), 100*unchanged.Share())
	if grounded.Share() < 0.99 || unchanged.Share() < 0.98 {
		t.Fail()
	}
}
