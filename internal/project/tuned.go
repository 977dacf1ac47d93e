package project

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/store"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/support/atomicfile"
	"github.com/duygu-lexicon/duygu/internal/support/diagnostic"
)

// The user's own models are on disk even when the project is embedded.
const (
	tunedDir       = "tuned"
	tunedExtension = ".txt"
)

// TunedPath is the file of a model from `sitegen tune`.
func (p *Project) TunedPath(name string) string {
	return filepath.Join(p.Path(tunedDir), name+tunedExtension)
}

// CheckNewModelName refuses a name that is taken, or unfit for a file or a URL.
func (p *Project) CheckNewModelName(name string) error {
	if !regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,39}$`).MatchString(name) {
		return fmt.Errorf("%q cannot name a model: use up to 40 of a-z, 0-9, - and _, beginning with a letter or digit", name)
	}
	// These are reserved even where a project lacks the sources for them.
	if release.IsBuiltIn(name) {
		return fmt.Errorf("the name %q is taken by a built-in model", name)
	}
	if slices.Contains(p.tunedNames(), name) {
		return fmt.Errorf("the name %q is taken; choose another, or delete %s", name, p.TunedPath(name))
	}
	return nil
}

// SaveTuned stores a new model in a folder that git ignores, since it was learnt from private text.
// It keeps the terms of its base.
func (p *Project) SaveTuned(model engine.Lexicon) error {
	if err := p.CheckNewModelName(model.Name); err != nil {
		return err
	}
	stored, err := p.storedRelease()
	if err != nil {
		return err
	}
	model.ResearchOnly = !p.licenceOf(cmp.Or(model.Base, stored.Models[0]), stored.Version).Open
	if err := writeFile(filepath.Join(p.Path(tunedDir), ".gitignore"), []byte("*\n")); err != nil {
		return err
	}
	return writeFile(p.TunedPath(model.Name), store.EncodeLexicon(model))
}

func writeFile(path string, data []byte) error {
	return atomicfile.Write(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// TunedModels returns all the user's own models, which only the preview may show.
func (p *Project) TunedModels() ([]engine.Lexicon, error) { return p.readAllTuned(p.tunedNames()) }

// PublishedTunedModels returns the user's own models that publish_models lets into a built site.
func (p *Project) PublishedTunedModels() ([]engine.Lexicon, error) {
	own := p.tunedNames()
	for i, name := range p.Config.PublishModels {
		if !slices.Contains(own, name) {
			return nil, fmt.Errorf("%s: publish_models: %w\nGit ignores tuned models; to publish one from a clone, run `git add -f %s`",
				config.Position(p.Path(configFile), p.document, fmt.Sprint("publish_models.", i)), diagnostic.Unknown("tuned model", name, own), p.TunedPath(name))
		}
	}
	models, err := p.readAllTuned(slices.DeleteFunc(own, func(name string) bool { return !slices.Contains(p.Config.PublishModels, name) }))
	if err != nil || !p.Config.OpenOnly {
		return models, err
	}
	return models, p.checkOpen(models)
}

func (p *Project) tunedNames() []string {
	entries, _ := os.ReadDir(p.Path(tunedDir)) // most projects have no such folder
	var names []string
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), tunedExtension); ok && !strings.HasPrefix(name, ".") {
			names = append(names, name)
		}
	}
	return names
}

func (p *Project) readAllTuned(names []string) ([]engine.Lexicon, error) {
	models, errs := make([]engine.Lexicon, len(names)), make([]error, len(names))
	for i, name := range names {
		models[i], errs[i] = p.readTuned(name)
	}
	return models, errors.Join(errs...)
}

func (p *Project) readTuned(name string) (engine.Lexicon, error) {
	data, err := os.ReadFile(p.TunedPath(name))
	if err != nil {
		return engine.Lexicon{}, err
	}
	model, err := store.DecodeLexicon(data)
	if err != nil {
		return model, fmt.Errorf("cannot read %s: %w", p.TunedPath(name), err)
	}
	model.Name = name // the file may have been renamed
	return model, nil
}
