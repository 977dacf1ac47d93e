package main

import (
	"fmt"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/lexicon/experiments"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/learn"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

// setting is one number to search.
type setting struct {
	name   string
	values []float64
	// set gives it a value, and returns a function that puts the old one back.
	set func(float64) (undo func())
}

func among[N ~int | ~int16 | ~int32 | ~int64 | ~float32 | ~float64](name string, field *N, values ...float64) setting {
	return setting{name, values, func(value float64) func() {
		old := *field
		*field = N(value)
		return func() { *field = old }
	}}
}

func settingsOf(s *learn.Settings, scale *engine.Scale) []setting {
	return []setting{
		among("cut-shift", &s.CutShift, -80, -50, -20),
		among("lean-cost", &s.Leans.Cost, 0.12, 0.25, 0.5),
		among("lean-start", &s.Leans.Start, 0.3, 0.6),
		among("lean-limit", &s.Leans.Limit, 0.7, 1),
		among("kind-rate", &s.Kinds.Rate, 0.04, 0.07, 0.12),
		among("kind-dropout", &s.Kinds.Dropout, 0.15, 0.3, 0.45),
		among("complaint-shift", &s.Shifts[0], -45, -30, -15, 0),
		among("praise-shift", &s.Shifts[1], -50, -35, -20, 0),
		among("request-shift", &s.Shifts[2], 0, 20, 40),
		among("hedge-shift", &s.HedgeShift, 50, 80, 110, 150),
		among("topic-rate", &s.Topics.Rate, 0.12, 0.2, 0.3),
		among("topic-dropout", &s.Topics.Dropout, 0.15, 0.25, 0.4),
		among("target-shift", &s.TargetShift, 25, 55, 70, 85),
		among("base", &scale.Base, 0, 1000, 2000, 4000),
		among("sureness", &scale.Sureness, 500, 1000, 2000, 3000),
		among("close", &scale.Close, 2500, 4000, 5500),
	}
}

// searchSettings tries one setting at a time, and keeps a value that is clearly better than the one it has.
func searchSettings(t learn.Trainer, names []string) {
	const clearly = 0.02 // points
	isDevelopment := func(text string) bool { return eval.Fold(text) == 1 }
	development := where(t.Data, isDevelopment)
	t.Data = where(t.Data, func(text string) bool { return !isDevelopment(text) })

	scale, trained := engine.DefaultScale, map[learn.Settings]*engine.Model{}
	try := func(name string) float64 {
		if trained[t.Settings] == nil {
			trained[t.Settings] = engine.NewModel(t.Language, t.Train())
		}
		figures, mean := measure(trained[t.Settings].WithScale(scale), development), 0.0
		for _, figure := range figures {
			mean += 100 * figure / float64(len(figures))
			name += fmt.Sprintf(" %5.1f", 100*figure)
		}
		fmt.Printf("%s  %.2f\n", name, mean)
		return mean
	}
	fmt.Println("Columns: F of complaints, praise, requests and counts; topics; no false complaint; no false praise; targets; labels; signs; mean")
	best := try(fmt.Sprintf("%-24s", "as chosen"))
	for _, s := range settingsOf(&t.Settings, &scale) {
		for i := 0; i < len(s.values) && (len(names) == 0 || slices.Contains(names, s.name)); i++ {
			undo := s.set(s.values[i])
			if mean := try(fmt.Sprintf("%-16s %7g", s.name, s.values[i])); mean > best+clearly {
				best = mean
			} else {
				undo()
			}
		}
	}
	fmt.Printf("%+v\n%+v\n", t.Settings, scale)
}

func where(all corpus.TrainingData, keep func(text string) bool) corpus.TrainingData {
	some := corpus.TrainingData{Pointed: corpus.WherePointed(all.Pointed, keep)}
	for _, c := range all.Rated {
		c.Reviews = slices.DeleteFunc(slices.Clone(c.Reviews), func(r corpus.Review) bool { return !keep(r.Text) })
		some.Rated = append(some.Rated, c)
	}
	for _, c := range all.Targeted {
		some.Targeted = append(some.Targeted, slices.DeleteFunc(slices.Clone(c), func(s lexical.OpinionSentence) bool { return !keep(s.Text) }))
	}
	return some
}

// measure returns the figures whose mean the search raises. For labels (macro F) and signs, each corpus counts alike.
func measure(model *engine.Model, data corpus.TrainingData) []float64 {
	var points release.PointRun
	for _, set := range data.Pointed {
		if len(set.Reviews) > 0 && !set.Reviews[0].MarksTargets {
			points = points.Plus(experiments.MeasurePoints(model, set.Reviews))
		}
	}
	var labels, signs, corpora float64
	for _, c := range data.Rated {
		var label, sign eval.Confusion
		for _, r := range c.Reviews {
			verdict := model.Judge(r.Read)
			if label.Add(r.Class, eval.ClassOf(verdict.Label.Sign())); r.Class != eval.Neutral {
				sign.Add(r.Class, eval.ClassOf(int(verdict.Score)))
			}
		}
		if sign.Recall(eval.Positive) > 0 && sign.Recall(eval.Negative) > 0 {
			labels, signs, corpora = labels+label.MacroF(), signs+sign.Accuracy(), corpora+1
		}
	}
	return []float64{
		points.Complaints.F(), points.Praise.F(), points.Requests.F(), points.Counts.F(), points.Topics.Share(),
		points.NoComplaint.Share(), points.NoPraise.Share(),
		experiments.MeasureOpinions(model, slices.Concat(data.Targeted...)).Signed.F(),
		labels / corpora, signs / corpora,
	}
}
