package pipeline

import (
	"reflect"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/lexicon/source"
	"github.com/duygu-lexicon/duygu/internal/project/config"
)

// openPart returns what general is made from: the openly licensed inputs, as an open_only project would read them.
func openPart(reader source.Reader, cfg config.Config, in *Inputs) (*Inputs, error) {
	openCfg, _ := cfg.OpenPart()
	isSet := func(input config.Input) bool { return len(input.Files) > 0 }
	open := &Inputs{English: among(in.English, cfg.English, openCfg.English), Graphs: among(in.Graphs, cfg.Graphs, openCfg.Graphs)}
	if isSet(openCfg.WordNet) {
		open.WordNet = in.WordNet
	}
	if isSet(openCfg.Roots) {
		open.Roots = in.Roots
	}
	if isSet(openCfg.Frequency) {
		open.Frequency = in.Frequency
	}
	if isSet(openCfg.Thesaurus) {
		open.Thesaurus = in.Thesaurus
	}
	for _, setting := range openCfg.Dictionaries {
		at := slices.IndexFunc(cfg.Dictionaries, func(d config.Dictionary) bool { return d.Name == setting.Name })
		dictionary, senses := in.Dictionaries[at], in.Senses[at]
		// A dictionary that pools a closed input, or follows a closed WordNet's senses, is read again without it.
		if !reflect.DeepEqual(setting, cfg.Dictionaries[at]) || isSet(cfg.WordNet) != isSet(openCfg.WordNet) {
			var err error
			if dictionary, senses, err = reader.Dictionary(setting, func() lexical.WordNet { return open.WordNet }); err != nil {
				return nil, err
			}
		}
		open.Dictionaries, open.Senses = append(open.Dictionaries, dictionary), append(open.Senses, senses)
	}
	return open, nil
}

// among returns the values that were read for some of the settings.
func among[V any](values []V, settings, some []config.Input) (chosen []V) {
	for i, setting := range settings {
		if slices.ContainsFunc(some, func(s config.Input) bool { return s.Name == setting.Name }) {
			chosen = append(chosen, values[i])
		}
	}
	return chosen
}
