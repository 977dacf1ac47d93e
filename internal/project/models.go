package project

import (
	"errors"
	"maps"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/release"
	"github.com/duygu-lexicon/duygu/internal/suggest"
)

// Publish returns what users get: today's rules over the release's stems, and its models, then
// the user's own, with today's corrections.
func (p *Project) Publish(rel *release.Release, own ...engine.Lexicon) (engine.Grammar, []engine.Lexicon, error) {
	e, err := p.editionOf(rel.Stems, own...)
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

// UnmatchedOverrides returns the scored overrides that the engine does not find even in their own
// spelling, such as a web address, or a phrase with a comma in it.
func (p *Project) UnmatchedOverrides(language *engine.Language) ([]string, error) {
	overrides, err := p.Overrides()
	overrides = slices.DeleteFunc(overrides, func(o engine.Entry) bool { return o.Weight == 0 })
	if err != nil || len(overrides) == 0 {
		return nil, err
	}
	model := engine.NewModel(language, engine.Lexicon{Entries: overrides})
	var unmatched []string
	for _, override := range overrides {
		if len(model.Explain(override.Term).Matches) == 0 {
			unmatched = append(unmatched, override.Term)
		}
	}
	return unmatched, nil
}

// load works on the language and the lexicon side by side, since a user waits for it at every start.
func (p *Project) load(name string) (edition, engine.Lexicon, error) {
	stored, err := p.storedRelease()
	if err != nil {
		return edition{}, engine.Lexicon{}, err
	}
	if slices.Contains(p.tunedNames(), name) {
		return p.loadOwn(stored, name)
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

func (p *Project) loadOwn(stored *release.Stored, name string) (edition, engine.Lexicon, error) {
	stems, stemsErr := stored.Stems()
	lexicon, lexiconErr := p.readTuned(name)
	if err := errors.Join(p.checkCurrent(stored), stemsErr, lexiconErr); err != nil {
		return edition{}, engine.Lexicon{}, err
	}
	e, err := p.editionOf(stems, lexicon)
	if err != nil {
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
	return engine.Lexicon{}, suggest.Unknown("model", name, slices.Concat(stored.Models, p.tunedNames()))
}

// edition is a release's vocabulary under today's word lists.
type edition struct {
	grammar     engine.Grammar
	language    *engine.Language
	corrections []engine.Entry
}

// editionOf adds the words of the corrections, and those of the user's own models, which a release may lack.
func (p *Project) editionOf(stems []morph.Stem, own ...engine.Lexicon) (edition, error) {
	grammar, grammarErr := p.Grammar(stems)
	corrections, correctionsErr := p.Corrections()
	if err := errors.Join(grammarErr, correctionsErr); err != nil {
		return edition{}, err
	}
	var terms []string
	for _, correction := range corrections {
		terms = append(terms, correction.Term)
	}
	terms = append(terms, newWords(stems, own)...)
	language, err := engine.NewLanguage(grammar, terms...)
	if err != nil {
		return edition{}, err
	}
	return edition{language.Grammar(), language, corrections}, nil
}

// newWords leaves out the lemmas that are already stems, whose frequencies a model must not change.
func newWords(stems []morph.Stem, models []engine.Lexicon) []string {
	if len(models) == 0 {
		return nil
	}
	words := map[string]bool{}
	for _, model := range models {
		for _, entry := range model.Entries {
			words[entry.Term], words[entry.Next] = true, true
		}
	}
	for _, stem := range stems {
		delete(words, stem.Lemma)
	}
	return slices.Sorted(maps.Keys(words))
}

func (e edition) corrected(lexicon engine.Lexicon) engine.Lexicon {
	return lexicon.Overriding(e.language, e.corrections)
}
