package project

import (
	"cmp"
	"errors"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/edition"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/support/diagnostic"
	"github.com/duygu-lexicon/duygu/internal/support/parallel"
)

// Publish applies the word lists to a release: it returns the grammar over the release's stems, and
// the release's models followed by the user's own, each with the overrides.
func (p *Project) Publish(rel *release.Release, own ...engine.Lexicon) (engine.Grammar, []engine.Lexicon, error) {
	e, err := p.Edition(rel.Stems, own...)
	if err != nil {
		return engine.Grammar{}, nil, err
	}
	var models []engine.Lexicon
	var names []string
	for _, model := range rel.Models {
		models, names = append(models, e.Corrected(model)), append(names, model.Name)
	}
	for _, model := range own {
		model, err := e.Own(model, func(name string) (engine.Lexicon, error) {
			if at := slices.Index(names, name); at >= 0 {
				return rel.Models[at], nil
			}
			return engine.Lexicon{}, diagnostic.Unknown("model", name, names)
		})
		if err != nil {
			return engine.Grammar{}, nil, err
		}
		models = append(models, model)
	}
	return e.Language.Grammar(), models, nil
}

// Model returns a model as Publish would, but reads only that one. No name means the default,
// and a path means that file.
func (p *Project) Model(name string) (*engine.Model, error) {
	if model := p.fromSnapshot(name); model != nil {
		return model, nil
	}
	e, lexicon, err := p.load(name)
	if err != nil {
		return nil, err
	}
	return e.Model(lexicon), nil
}

// ModelNames lists the release's models, the default first, and then the user's own.
func (p *Project) ModelNames() ([]string, error) {
	stored, err := p.storedRelease()
	if err != nil {
		return nil, err
	}
	return slices.Concat(stored.Models, p.tunedNames()), nil
}

// Lexicon returns what Model is made from.
func (p *Project) Lexicon(name string) (engine.Grammar, engine.Lexicon, error) {
	e, lexicon, err := p.load(name)
	if err != nil {
		return engine.Grammar{}, engine.Lexicon{}, err
	}
	return e.Language.Grammar(), lexicon, nil
}

// TuningBase returns the grammar and the default model without the overrides, which must not be learnt into a user's model.
func (p *Project) TuningBase() (engine.Grammar, engine.Lexicon, error) {
	stored, err := p.storedRelease()
	if err != nil {
		return engine.Grammar{}, engine.Lexicon{}, err
	}
	e, base, err := p.loadStored(stored, "")
	if err != nil {
		return engine.Grammar{}, engine.Lexicon{}, err
	}
	return e.Language.Grammar(), base, nil
}

func (p *Project) load(name string) (edition.Edition, engine.Lexicon, error) {
	stored, err := p.storedRelease()
	if err != nil {
		return edition.Edition{}, engine.Lexicon{}, err
	}
	if slices.Contains(p.tunedNames(), name) {
		return p.loadOwn(stored, name)
	}
	if edition.IsPath(name) {
		return p.loadFile(stored, name)
	}
	e, lexicon, err := p.loadStored(stored, name)
	if err != nil {
		return edition.Edition{}, engine.Lexicon{}, err
	}
	return e, e.Corrected(lexicon), nil
}

// loadStored reads the language and the lexicon in parallel, since a user waits for it at every start.
func (p *Project) loadStored(stored *release.Stored, name string) (edition.Edition, engine.Lexicon, error) {
	var e edition.Edition
	waitForEdition := parallel.Start(func() error {
		stems, err := stored.Stems()
		if err == nil {
			e, err = p.Edition(stems)
		}
		return err
	})
	lexicon, lexiconErr := p.modelsOf(stored)(name)
	err := errors.Join(p.checkUnlessEmbedded(stored), waitForEdition(), lexiconErr)
	return e, lexicon, err
}

func (p *Project) loadOwn(stored *release.Stored, name string) (edition.Edition, engine.Lexicon, error) {
	stems, stemsErr := stored.Stems()
	lexicon, lexiconErr := p.readTuned(name)
	if err := errors.Join(p.checkUnlessEmbedded(stored), stemsErr, lexiconErr); err != nil {
		return edition.Edition{}, engine.Lexicon{}, err
	}
	e, err := p.Edition(stems, lexicon)
	if err == nil {
		lexicon, err = e.Own(lexicon, p.modelsOf(stored))
	}
	return e, lexicon, err
}

func (p *Project) loadFile(stored *release.Stored, path string) (edition.Edition, engine.Lexicon, error) {
	stems, err := stored.Stems()
	if err := errors.Join(p.checkUnlessEmbedded(stored), err); err != nil {
		return edition.Edition{}, engine.Lexicon{}, err
	}
	return p.OpenModel(stems, path, p.modelsOf(stored))
}

// modelsOf finds a release's models. No name means the default.
func (p *Project) modelsOf(stored *release.Stored) edition.Stored {
	return func(name string) (engine.Lexicon, error) {
		if name = cmp.Or(name, stored.Models[0]); slices.Contains(stored.Models, name) {
			return stored.Model(name)
		}
		return engine.Lexicon{}, diagnostic.Unknown("model", name, slices.Concat(stored.Models, p.tunedNames()))
	}
}

// fromSnapshot returns nil unless the project would give just the model that the snapshot has.
func (p *Project) fromSnapshot(name string) *engine.Model {
	model := p.Ready(name)
	if model == nil || p.Dir == "" {
		return model
	}
	if stored, err := p.storedRelease(); err != nil || !p.isKnownCurrent(stored) {
		return nil
	}
	return model
}
