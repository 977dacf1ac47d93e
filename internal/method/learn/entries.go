package learn

import (
	"math"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
)

const (
	// step is what learnt weights are rounded to.
	step = 0.02
	// newOpinion is the correction that makes an opinion of a topic word in a user's own domain.
	newOpinion = 0.4
)

// corrected writes the corrections into the prior's entries.
func (t *Trainer) corrected(name string, corrections []float64) engine.Lexicon {
	learnt := map[engine.Feature]engine.Entry{}
	for i, f := range t.features {
		correction := corrections[i]
		if f.parent >= 0 {
			if correction == 0 && f.prior == t.features[f.parent].prior {
				continue // its parent speaks for it
			}
			correction += corrections[f.parent]
		}
		if correction != 0 {
			isOpinion := f.opinion || t.adapting && f.Next == "" && math.Abs(correction) >= newOpinion
			learnt[t.canonical(f.Feature)] = engine.Entry{Feature: f.Feature, Weight: f.weight(correction, !t.adapting), Context: !isOpinion}
		}
	}

	lexicon := engine.Lexicon{Name: name, Scale: t.prior.Scale}
	for _, e := range t.prior.Entries {
		if _, replaced := learnt[t.canonical(e.Feature)]; !replaced {
			lexicon.Entries = append(lexicon.Entries, e)
		}
	}
	for _, e := range learnt {
		// A form's 0 stops the rules from deriving a weight for it; any other 0 says nothing.
		if e.Weight != 0 || e.Form != 0 && e.Next == "" {
			lexicon.Entries = append(lexicon.Entries, e)
		}
	}
	slices.SortStableFunc(lexicon.Entries, func(a, b engine.Entry) int { return a.Compare(b.Feature) })
	return lexicon
}

// canonical is the same for all the ways to write one feature.
func (t *Trainer) canonical(f engine.Feature) engine.Feature {
	key, written := t.language.Key(f.Term)
	if f.Term = key; f.Form == 0 && f.Next == "" {
		f.Form = written
	}
	return f
}

// weight corrects the prior. With keepSigns an opinion word keeps its sign and most of its strength:
// the reviews of a few domains are not enough to say that it means nothing in others.
func (f feature) weight(correction float64, keepSigns bool) engine.Weight {
	weight := f.prior + correction
	if f.opinion && f.prior != 0 && keepSigns {
		sign := math.Copysign(1, f.prior)
		weight = sign * max(sign*weight, math.Abs(f.prior)*2/3, step)
	}
	return engine.WeightOf(math.Round(weight/step) * step)
}
