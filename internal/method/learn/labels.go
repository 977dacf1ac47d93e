package learn

import (
	"math"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/eval"
	"github.com/duygu-lexicon/duygu/internal/parallel"
)

// question is one of the two that decide whether a text takes a side at all.
type question struct {
	// cost weighs the samples against the pull of each weight towards 0, and neutralShare is the least part in it of the neutral ones.
	cost, neutralShare float64
	// step is what its weights are rounded to.
	step   float64
	bounds func(feature) (low, high float64)
}

// The settings for the label. docs/accuracy.md says how settings were chosen.
var (
	// subjectivity asks whether there is an opinion. It learns from factual texts.
	subjectivity = question{cost: 4, neutralShare: 0.15, step: 0.05, bounds: subjectivityBounds}
	// hedging asks whether an opinion is too lukewarm to be a side. It learns from the other neutral texts.
	hedging = question{cost: 0.02, neutralShare: 0.15, step: 0.02, bounds: hedgeBounds}
)

const subjectivityMargin, hedgeMargin = 0.5, 1.2

// subjectivityBounds leave an opinion word an opinion when it stands alone, and let no thing make one.
func subjectivityBounds(f feature) (low, high float64) {
	limit := engine.MaxLabelWeight.Float()
	switch f.kind {
	case opinionWord:
		spare := max(float64(math.Abs(f.prior)*keptStrength)-0.2, 0)
		return -min(limit, spare*engine.MeanSmoothing/2), limit
	case thing:
		return -limit, 0.3
	}
	return -limit, limit
}

// hedgeBounds let no thing, verb or opinion word be a hedge. The solver's weight is the opposite of the hedge.
func hedgeBounds(f feature) (low, high float64) {
	switch {
	case f.Form != 0 || f.isVerb:
	case f.kind == functionWord:
		return -0.4, 0
	case f.kind == predicate:
		return -0.3, 0
	}
	return 0, 0
}

// trial is what one sample asks of each question. A sign of -1 asks for a neutral label.
type trial struct{ subjectivity, hedging []constraint }

// fitLabels learns both questions from the verdicts that judge's models give.
func (t *Trainer) fitLabels(rows []row, judge func(row) *engine.Model) []engine.LabelEntry {
	var subjective, hedged []constraint
	for _, trial := range inParallel(rows, func(rows []row) []trial {
		trials := make([]trial, len(rows))
		for i, r := range rows {
			trials[i] = t.try(judge(r), r)
		}
		return trials
	}) {
		subjective, hedged = append(subjective, trial.subjectivity...), append(hedged, trial.hedging...)
	}
	var subjectivities, towardsSide []engine.Weight
	parallel.Do(
		func() { subjectivities = subjectivity.fit(subjective, t.features) },
		func() { towardsSide = hedging.fit(hedged, t.features) },
	)

	var entries []engine.LabelEntry
	for i, f := range t.features.list {
		// A hedge works against a side, so its weight is the opposite of what was learnt.
		if e := (engine.LabelEntry{Feature: f.Feature, Subjectivity: subjectivities[i], Hedge: -towardsSide[i]}); e.Subjectivity != 0 || e.Hedge != 0 {
			entries = append(entries, e)
		}
	}
	return entries
}

// try turns a sample into constraints. No sentence of a factual text holds an opinion, and
// some sentence of a review does; its strongest is taken to be that one (multiple-instance learning).
func (t *Trainer) try(model *engine.Model, r row) (result trial) {
	isFactual := r.Class == eval.Neutral && t.corpora[r.Corpus].Factual
	all := make([]cell, 0, r.terms)
	var witness constraint
	var strongest engine.Weight
	verdict := r.observe(model, func(sentence *engine.Observation) {
		first := len(all)
		all = t.appendLabelCells(all, sentence.Occurrences)
		subjectivity := sentence.Subjectivity()
		ask := func(sign float64) constraint {
			cells := append(make([]cell, 0, 2*sentence.Terms), all[first:]...)
			for id := range sentence.Suffixes {
				cells = t.features.appendCell(cells, id, 1)
			}
			length, excess := float64(sentence.Terms+engine.MeanSmoothing), (subjectivity - engine.DefaultScale.Opinion).Float()
			return constraint{summed(cells), sign, float64(length * (subjectivityMargin - sign*excess)), r.weight / length / length}
		}
		if isFactual {
			result.subjectivity = append(result.subjectivity, ask(-1))
		} else if witness.sign == 0 || subjectivity > strongest {
			witness, strongest = ask(1), subjectivity
		}
	})
	if isFactual || witness.sign == 0 {
		return result
	}
	result.subjectivity = append(result.subjectivity, witness)

	// A review on the wrong side is no better decided than undecided, so it teaches nothing here.
	sign, length := 1.0, float64(r.terms+2)
	if r.Class == eval.Neutral {
		sign = -1
	} else if eval.ClassOf(int(verdict.Total)) != r.Class {
		return result
	}
	excess := (verdict.Total.Abs() - verdict.Hedge).Float()
	result.hedging = []constraint{{summed(all), sign, float64(hedgeMargin*math.Sqrt(length)) - sign*excess, r.weight / length}}
	return result
}

// appendLabelCells counts a sentence's terms, each affirmed or negated.
func (t *Trainer) appendLabelCells(cells []cell, occurrences []engine.Occurrence) []cell {
	for _, o := range occurrences {
		if o.ID.IsTerm() {
			cells = t.features.appendCell(cells, o.ID.Polarity(), 1)
		}
	}
	return cells
}

// fit returns a weight for each feature. With no neutral samples, or no others, they are all 0.
func (q question) fit(constraints []constraint, features *features) []engine.Weight {
	var neutral, sided float64
	for _, c := range constraints {
		if c.sign < 0 {
			neutral++
		} else {
			sided++
		}
	}
	weights := make([]engine.Weight, len(features.list))
	if neutral == 0 || sided == 0 {
		return weights
	}
	for i := range constraints {
		c := &constraints[i]
		if c.cost *= q.cost; c.sign < 0 {
			c.cost *= max(q.neutralShare/(1-q.neutralShare)*sided/neutral, 1)
		}
	}
	variables := make([]variable, len(weights))
	for i, f := range features.list {
		low, high := q.bounds(f)
		variables[i] = variable{variance: min(high-low, 1), low: low, high: high}
	}
	for i, w := range solve(constraints, variables, roughly) {
		weights[i] = rounded(w, q.step)
	}
	return weights
}
