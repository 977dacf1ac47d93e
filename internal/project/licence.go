package project

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// ShareAlike is the licence that every open source allows, apart from those under the GPL or LGPL.
const ShareAlike = "CC BY-SA 4.0"

// Licence is the terms on which a model may be used.
type Licence struct {
	// Open says that all that the model draws on is openly licensed. Otherwise it is for research only.
	Open bool
	// Name is ShareAlike for an open model. It is empty where a source's GPL or LGPL forbids that licence.
	Name string
	// Sources are those that it draws on, in the order of site.toml.
	Sources []config.Source
}

// Licence returns the terms of one of a release's models, or of one of the user's own.
func (p *Project) Licence(rel *release.Release, model engine.Lexicon) Licence {
	licence := p.licenceOf(model.Name, rel.Version)
	licence.Open = licence.Open && !model.ResearchOnly
	if licence.Open && !slices.ContainsFunc(licence.Sources, func(s config.Source) bool { return strings.Contains(s.Terms, "GPL") }) {
		licence.Name = ShareAlike
	}
	return licence
}

// checkOpen refuses the user's models that an open_only site must not hold.
func (p *Project) checkOpen(models []engine.Lexicon) error {
	for _, model := range models {
		cause := "was adapted from a model that is for research only"
		if model.Base == "" { // as in format version 1
			cause = "does not record the model that it was adapted from, which may be for research only"
		} else if !model.ResearchOnly {
			continue
		}
		return fmt.Errorf("%s %s, so an open_only site cannot hold it\n"+
			"Take %q out of publish_models, or delete it and run `sitegen tune` again with open_only set", p.TunedPath(model.Name), cause, model.Name)
	}
	return nil
}

// licenceOf takes any name that is not a built-in model's for one that was adapted from tuned.
func (p *Project) licenceOf(model string, version int) Licence {
	inputs := inputsOf(p.Config, model, version)
	read := map[string]bool{}
	for _, file := range inputs.InputFiles() {
		read[file.Path] = true
	}
	licence := Licence{Open: true}
	for _, source := range p.Config.Sources {
		if slices.ContainsFunc(source.Files, func(f config.File) bool { return read[f.Path] }) {
			licence.Sources = append(licence.Sources, source)
			licence.Open = licence.Open && source.Open
		}
	}
	return licence
}

// inputsOf returns the part of a configuration that a model is built from.
func inputsOf(c config.Config, model string, version int) config.Config {
	inputs := config.Config{Sources: c.Sources}
	switch {
	case model == release.Beam:
		inputs.Graphs = slices.DeleteFunc(slices.Clone(c.Graphs), func(graph config.Input) bool { return graph.Name != c.Beam.Graph })
	case strings.HasPrefix(model, "tsd-"):
		inputs.WordNet, inputs.Dictionaries = c.WordNet, c.Dictionaries
	default:
		// In format version 1, general drew on every source.
		if inputs = c; version > 1 {
			inputs, _ = c.OpenPart()
		}
		switch {
		case model == release.OpenModel:
		case model == release.General && version > 1:
			inputs.Corpora, inputs.Opinions, inputs.Points = nil, nil, nil
		default:
			inputs.Corpora, inputs.Opinions, inputs.Points = c.Corpora, c.Opinions, c.Points
		}
		inputs.Corpora = slices.DeleteFunc(slices.Clone(inputs.Corpora), func(corpus config.Corpus) bool { return corpus.Use == config.TestOnly })
		inputs.Sources, inputs.Checks, inputs.Comparisons, inputs.Treebanks, inputs.Emotions = c.Sources, nil, nil, nil, nil
	}
	return inputs
}
