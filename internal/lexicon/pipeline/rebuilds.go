package pipeline

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/lexicon/experiments"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/fuse"
)

// The inputs that an ablation leaves out, apart from those named after their kind of evidence.
const (
	thesaurusInput    = "thesaurus"
	dictionariesInput = "dictionaries"
)

// generalRebuilds makes general and its vocabulary again without each input, as compiling a project that lacks it would.
// Each starts at the first step that its input bears on: counting the stems, linking the terms, or scoring them.
func generalRebuilds(l lexicons, training []corpus.Training) (rebuilds []experiments.Rebuild) {
	whole, network := l.Inputs, l.General.Network
	add := func(input string, remove func(*generalInputs), link func(generalInputs) *fuse.Network) {
		rebuilds = append(rebuilds, experiments.Rebuild{LeftOut: input, Build: func() (*engine.Language, engine.Lexicon, error) {
			in := whole
			remove(&in)
			general, err := fuseGeneral(in, link(in))
			if err != nil {
				return nil, engine.Lexicon{}, err
			}
			shipped, err := releaseStems(in, general, l.Papers.models(), training)
			return shipped.Language, general.Lexicon, err
		}})
	}
	rescore := func(input string, remove func(*generalInputs)) {
		add(input, remove, func(generalInputs) *fuse.Network { return network })
	}
	relink := func(input string, remove func(*generalInputs)) { add(input, remove, linkTerms) }
	recount := func(input string, remove func(*lists, *Inputs)) {
		relink(input, func(in *generalInputs) {
			lists, open := whole.Lists, *whole.AsRead
			remove(&lists, &open)
			*in = newGeneralInputs(lists, &open, countStems(lists, &open, examplesOf(open.Thesaurus)), whole.Unified)
		})
	}

	open := whole.Open
	if len(whole.Lists.Curated) > 0 {
		recount(fuse.Curated, func(l *lists, _ *Inputs) { l.Curated, l.CuratedOnly = nil, false })
	}
	if whole.Lists.CuratedOnly {
		return rebuilds // No other input gives a score.
	}
	if len(open.Thesaurus.Meanings) > 0 {
		recount(thesaurusInput, func(_ *lists, in *Inputs) { in.Thesaurus = lexical.Thesaurus{} })
	}
	if len(open.Graphs) > 0 && len(open.Roots) > 0 {
		relink(fuse.Graph, func(in *generalInputs) { in.Open.Graphs = nil })
	} else if len(open.Graphs) > 0 {
		recount(fuse.Graph, func(_ *lists, in *Inputs) { in.Graphs = nil }) // Its words stand in for the roots.
	}
	if len(open.Dictionaries) > 0 {
		relink(dictionariesInput, func(in *generalInputs) { in.Open.Dictionaries, in.Open.Senses, in.Translated = nil, nil, nil })
	}
	if len(whole.Unified) > 0 {
		// SentiWordNet's scores go. Its synsets are WordNet's, through which some dictionaries are read.
		rescore(fuse.SentiWordNet, func(in *generalInputs) { in.Open.WordNet, in.Unified, in.Translated = lexical.WordNet{}, nil, nil })
	}
	for i, list := range open.English {
		rescore(list.Name, func(in *generalInputs) { in.Open.English = slices.Delete(slices.Clone(open.English), i, i+1) })
	}
	if len(whole.Lists.Derivations) > 0 {
		add(fuse.Derived, func(in *generalInputs) { in.Lists.Derivations = nil }, func(generalInputs) *fuse.Network { return network.WithDerivations(nil) })
	}
	return rebuilds
}
