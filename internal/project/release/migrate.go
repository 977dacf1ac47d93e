package release

import "github.com/duygu-lexicon/duygu/internal/engine"

// addPriors completes the evidence in a release of format version 1. That format shares the whole
// among the sources; the gap between their mean and the term's score tells the prior's weight.
func (r *Release) addPriors() {
	scores := map[string]engine.Weight{}
	for _, model := range r.Models {
		for _, e := range model.Entries {
			if model.Name == General && e.Form == 0 {
				scores[e.Term] = e.Weight
			}
		}
	}
	for i := range r.Terms {
		term := &r.Terms[i]
		var mean, shares float64
		for _, piece := range term.Evidence {
			mean += float64(piece.Share.Float() * piece.Score.Float())
			shares += piece.Share.Float()
		}
		kept := scores[term.Text].Float() / mean
		if rest := 1 - float64(kept*shares); kept > 0 && rest >= 0.005 {
			for j, piece := range term.Evidence {
				term.Evidence[j].Share = engine.WeightOf(piece.Share.Float() * kept)
			}
			term.Evidence = append(term.Evidence, Evidence{Kind: Prior, Share: engine.WeightOf(rest)})
		}
	}
}
