package learn

import (
	"math"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/lookup"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
)

// features are those that may be learnt.
type features struct {
	list []feature
	// places has each one's index in list, plus 1.
	places lookup.Table[int32]
}

// feature is a term, a form of one, a pair, or the prefix of unknown words.
type feature struct {
	engine.Feature
	kind   featureKind
	prior  float64
	isVerb bool
	// parent is the feature for the same term in any mood, or -1. A mood's correction adds to its parent's.
	parent int32
}

type featureKind int

const (
	opinionWord featureKind = iota
	predicate               // a verb or adjective, or anything negated
	thing                   // a noun, or an unknown word
	functionWord
	pair
	pairWithOpinion
	pairOfThings
	suffix
)

// kinds has, for each kind, its feature scale, and the most that it may weigh. Things weigh too little to be reasons,
// since naming a thing is no opinion of it. A pair that holds an opinion word may only shade it.
// Suffixes count only towards subjectivity.
var kinds = [...]struct{ scale, limit float64 }{
	opinionWord:     {1.2, 1.6},
	predicate:       {1, 1},
	thing:           {0.7, engine.ThingLimit.Float()},
	suffix:          {0, 0},
	functionWord:    {0.5, 0.12},
	pair:            {1.2, 1},
	pairWithOpinion: {0.8, slight},
	pairOfThings:    {1, engine.ThingLimit.Float()},
}

// newFeatures leaves out names, and the terms that the prior holds at 0, such as words of identity.
func newFeatures(model *engine.Model, prior engine.Lexicon, ids []engine.FeatureID) *features {
	language := model.Language()
	silent := map[string]bool{}
	for _, e := range prior.Entries {
		if e.Weight == 0 && e.Form == 0 && e.Next == "" {
			silent[e.Term], silent[engine.PrefixTerm(reading.PrefixOf(e.Term))] = true, true
		}
	}
	weighsNothing := func(term string) bool { return silent[term] || language.Class(term)&morph.Name != 0 }
	delete(silent, "")

	all, index := &features{}, map[engine.FeatureID]int32{}
	var places []lookup.Entry[int32]
	for _, id := range ids {
		named, nameable := model.Feature(id)
		if !nameable || weighsNothing(named.Term) || weighsNothing(named.Next) {
			continue
		}
		weight, isOpinion := model.Weight(id)
		f := feature{Feature: named, kind: kindOf(language, named, isOpinion || model.HoldsOpinion(id)), prior: weight.Float(), parent: -1}
		f.isVerb = language.Class(f.Term)&morph.Verb != 0
		if id.IsSuffix() {
			f.kind = suffix
		} else if f.kind == pairOfThings && language.IsStopWord(f.Term) && !language.IsStopWord(f.Next) {
			continue // bir otel names no more than otel does
		}
		if parent, ok := index[id.AnyMood()]; ok {
			if language.Knows(f.Term) && !f.isVerb {
				continue // Only a verb's mood changes its meaning; güzeldi against güzel is a corpus's style.
			}
			f.parent = parent
		}
		index[id] = int32(len(all.list))
		all.list, places = append(all.list, f), append(places, lookup.Entry[int32]{Key: uint64(id), Value: index[id] + 1})
	}
	all.places = lookup.New(places)
	return all
}

func (all *features) indexOf(id engine.FeatureID) (int32, bool) {
	place := all.places.Get(uint64(id))
	return place - 1, place > 0
}

// appendCell adds nothing for a feature that may not be learnt.
func (all *features) appendCell(cells []cell, id engine.FeatureID, value float64) []cell {
	if at, ok := all.indexOf(id); ok {
		return append(cells, cell{at, float32(value)})
	}
	return cells
}

func kindOf(language *engine.Language, f engine.Feature, isOpinion bool) featureKind {
	isPredicate := func(term string, form engine.Form) bool {
		return form != 0 || strings.Contains(term, " ") || language.Class(term)&(morph.Adjective|morph.Verb) != 0 && !language.IsStopWord(term)
	}
	switch {
	case f.Next != "" && isOpinion:
		return pairWithOpinion
	case f.Next != "" && (isPredicate(f.Term, f.Form) || isPredicate(f.Next, f.NextForm)):
		return pair
	case f.Next != "":
		return pairOfThings
	case isOpinion:
		return opinionWord
	case isPredicate(f.Term, f.Form):
		return predicate
	case language.IsStopWord(f.Term):
		return functionWord
	}
	return thing
}

// bounds returns the range of a feature's weight. An opinion word keeps its sign and most of its strength:
// the reviews of a few domains are not enough to say that it means nothing in others.
func (f feature) bounds() (low, high float64) {
	limit := max(kinds[f.kind].limit, math.Abs(f.prior))
	least := max(math.Abs(f.prior)*keptStrength, step)
	switch {
	case f.kind != opinionWord || f.prior == 0:
		return -limit, limit
	case f.prior > 0:
		return least, limit
	}
	return -limit, -least
}

// keptStrength is the share of its prior weight that an opinion word keeps at least.
const keptStrength = 0.8
