package project

import (
	"errors"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/release"
	"github.com/duygu-lexicon/duygu/internal/suggest"
)

// Publish returns what users get: today's rules over the release's stems, and its models, then
// the user's own, with today's corrections.
func (p *Project) Publish(rel *release.Release, own ...engine.Lexicon) (engine.Grammar, []engine.Lexicon, error) {
	e, err := p.editionOf(rel.Stems)
	if err != nil {
		return engine.Grammar{}, nil, err
	}
	models := slices.Concat(rel.Models, own)
	for i, model := range models {
		models[i] = e.corrected(model)
	}
	return e.grammar, models, nil
}

// Model returns a model as Publish would, but reads only that one. No name means the default.
func (p *Project) Model(name string) (*engine.Model, error) {
	e, lexicon, err := p.load(name)
	if err != nil {
		return nil, err
	}
	return engine.NewModel(e.language, lexicon), nil
}

// Lexicon returns what Model is made from.
func (p *Project) Lexicon(name string) (engine.Grammar, engine.Lexicon, error) {
	e, lexicon, err := p.load(name)
	return e.grammar, lexicon, err
}

// load works on the language and the lexicon side by side, since a user waits for it at every start.
func (p *Project) load(name string) (edition, engine.Lexicon, error) {
	stored, err := p.storedRelease()
	if err != nil {
		return edition{}, engine.Lexicon{}, err
	}
	var e edition
	ready := make(chan error)
	go func() {
		stems, err := stored.Stems()
		if err == nil {
			e, err = p.editionOf(stems)
		}
		ready <- err
	}()
	lexicon, lexiconErr := p.storedModel(stored, name)
	if err := errors.Join(p.checkCurrent(stored), <-ready, lexiconErr); err != nil {
		return edition{}, engine.Lexicon{}, err
	}
	return e, e.corrected(lexicon), nil
}

func (p *Project) storedModel(stored *release.Stored, name string) (engine.Lexicon, error) {
	if name == "" {
		name = stored.Models[0]
	}
	if slices.Contains(stored.Models, name) {
		return stored.Model(name)
	}
	own := p.tunedNames()
	if slices.Contains(own, name) {
		return p.readTuned(name)
	}
	return engine.Lexicon{}, suggest.Unknown("model", name, slices.Concat(stored.Models, own))
}

// edition is a release's vocabulary under today's word lists.
type edition struct {
	grammar     engine.Grammar
	language    *engine.Language
	corrections []engine.Entry
}

func (p *Project) editionOf(stems []morph.Stem) (edition, error) {
	grammar, grammarErr := p.Grammar(stems)
	corrections, correctionsErr := p.Corrections()
	if err := errors.Join(grammarErr, correctionsErr); err != nil {
		return edition{}, err
	}
	terms := make([]string, len(corrections))
	for i, correction := range corrections {
		terms[i] = correction.Term
	}
	language, err := engine.NewLanguage(grammar, terms...)
	if err != nil {
		return edition{}, err
	}
	return edition{language.Grammar(), language, corrections}, nil
}

// corrected leaves the papers' models as the papers' methods made them.
func (e edition) corrected(lexicon engine.Lexicon) engine.Lexicon {
	if lexicon.Plain {
		return lexicon
	}
	return lexicon.Overriding(e.language, e.corrections)
}
