package learn

import (
	"math"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
)

// step is what learnt weights are rounded to.
const step = 0.02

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
			learnt[t.canonical(f.Feature)] = engine.Entry{Feature: f.Feature, Weight: f.weight(correction), Context: !f.opinion}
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

// weight corrects the prior. An opinion word keeps its sign and half its strength:
// the reviews of a few domains are not enough to say that it means nothing in others.
func (f feature) weight(correction float64) engine.Weight {
	weight := f.prior + correction
	if f.opinion && f.Form&engine.Not == 0 && f.parent < 0 {
		sign := math.Copysign(1, f.prior)
		weight = sign * max(sign*weight, math.Abs(f.prior)/2, step)
	}
	return engine.WeightOf(math.Round(weight/step) * step)
}
