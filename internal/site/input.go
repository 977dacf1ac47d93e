package site

import (
	"errors"
	"io/fs"

	"github.com/duygu-lexicon/duygu/internal/browser/wasmbuild"
	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/reviews/findings"
)

// Input is all that a site is made from.
type Input struct {
	Config config.Config
	// Content is the project's content folder, and ContentDir its place on disk, if it has one.
	Content    fs.FS
	ContentDir string
	Release    *release.Release
	// Extras is nil when the site is built without the sources.
	Extras  *release.Extras
	Grammar engine.Grammar
	// Models are the published models, overrides applied, with the default first.
	Models []engine.Lexicon
	// Licences has the terms of each model, by its name.
	Licences map[string]project.Licence
	// Catalogues has the encoded catalogue of findings of each model, by its name.
	Catalogues map[string][]byte
	// Examples and Identity are the publisher's glosses, and the words for groups of people.
	Examples map[string]project.Example
	Identity []string
	// BaseURL is where the site will be: an absolute URL, a path, or empty for the root.
	BaseURL string
	// FiguresOutdated says that rule words or overrides changed after the results were measured.
	FiguresOutdated bool
	// LeftOut has the titles of the sources that open_only drops.
	LeftOut []string
	Wasm    wasmbuild.Module
	Version string
}

// InputOf applies the project's word lists to a release, and adds the user's own models.
// The caller adds the WebAssembly module and the version.
func InputOf(p *project.Project, rel *release.Release, extras *release.Extras, own ...engine.Lexicon) (Input, error) {
	grammar, models, err := p.Publish(rel, own...)
	if err != nil {
		return Input{}, err
	}
	licences, catalogues := map[string]project.Licence{}, map[string][]byte{}
	for _, model := range models {
		licences[model.Name] = p.Licence(rel, model)
		if catalogues[model.Name] = rel.Catalogues[findings.CatalogueFor(model.Name, p.Config.OpenOnly)]; catalogues[model.Name] == nil {
			if catalogues[model.Name], err = p.BuiltInCatalogue(model.Name); err != nil {
				return Input{}, err
			}
		}
	}
	rulesDigest, rulesErr := p.RulesDigest()
	examples, examplesErr := p.Examples()
	identity, identityErr := p.Identity()
	return Input{
		Config:          p.Config,
		Content:         p.FS,
		ContentDir:      p.Dir,
		Release:         rel,
		Extras:          extras,
		Grammar:         grammar,
		Models:          models,
		Licences:        licences,
		Catalogues:      catalogues,
		Examples:        examples,
		Identity:        identity,
		BaseURL:         p.Config.BaseURL,
		FiguresOutdated: rulesDigest != rel.RulesDigest,
		LeftOut:         p.LeftOut,
	}, errors.Join(rulesErr, examplesErr, identityErr)
}
