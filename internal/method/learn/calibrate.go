package learn

import (
	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/eval"
	"github.com/duygu-lexicon/duygu/internal/parallel"
)

// Trial is what a model made of a sample that it was not trained on.
type Trial struct {
	*Sample
	engine.Evidence
}

// CrossValidate judges the samples of each of the folds by a model trained on all the others.
func (t *Trainer) CrossValidate(folds ...int) []Trial {
	models := parallel.Map(folds, func(fold int) *engine.Model {
		return engine.NewModel(t.language, t.Fit("", func(s *Sample) bool { return s.Fold != fold }))
	})
	var trials []Trial
	for i, fold := range folds {
		for _, r := range t.rows {
			if r.Fold == fold {
				trials = append(trials, Trial{r.Sample, models[i].Judge(r.Text).Evidence})
			}
		}
	}
	return trials
}

// enoughTrials is the number below which a fitted setting would be worse than the default.
const enoughTrials = 200

// Calibrate fits a scale to the trials, so that (score + 1) / 2 is the chance that
// a review is positive, and labels agree with the corpora that have neutral reviews.
func Calibrate(scale engine.Scale, trials []Trial) engine.Scale {
	var polar []Trial
	byDomain, neutrals := map[int][]Trial{}, map[int]int{}
	for _, t := range trials {
		byDomain[t.Domain] = append(byDomain[t.Domain], t)
		if t.Class == eval.Neutral {
			neutrals[t.Domain]++
		} else {
			polar = append(polar, t)
		}
	}
	if len(polar) >= enoughTrials {
		choose(&scale.Half, 0.1, 4, func() engine.Weight { return -squaredError(scale, polar) })
	}

	agreement := func() (sum engine.Weight) {
		for domain, count := range neutrals {
			if count >= enoughTrials {
				sum += engine.WeightOf(threeWay(scale, byDomain[domain]).MacroF())
			}
		}
		return sum
	}
	// The ranges keep each label true to its name, whatever the corpora call neutral:
	// one plain opinion word is enough for a verdict, and equal praise and complaint are mixed.
	for range 2 {
		choose(&scale.Opinion, 0.15, 0.18, agreement)
		choose(&scale.Neutral, 0.25, 0.5, agreement)
		choose(&scale.Mixed, 0.2, 0.3, agreement)
	}
	return scale
}

// choose sets a setting to the hundredth within a range that has the most merit, if that beats its present value.
func choose(setting *engine.Weight, from, to float64, merit func() engine.Weight) {
	best, most := *setting, merit()
	for *setting = engine.WeightOf(from); *setting <= engine.WeightOf(to); *setting += engine.One / 100 {
		if m := merit(); m > most {
			best, most = *setting, m
		}
	}
	*setting = best
}

func squaredError(scale engine.Scale, trials []Trial) (sum engine.Weight) {
	for _, t := range trials {
		miss := scale.Verdict(t.Evidence).Score - engine.Weight(t.Class.Sign())*engine.One
		sum += miss * miss
	}
	return sum
}

func threeWay(scale engine.Scale, trials []Trial) (counts eval.Confusion) {
	for _, t := range trials {
		counts.Add(t.Class, eval.ClassOf(scale.Verdict(t.Evidence).Label.Sign()))
	}
	return counts
}
