package project

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/support/parallel"
)

// ReleaseDir is the release's folder within the content folder.
func (p *Project) ReleaseDir() string { return path.Join(p.Config.Language, "release") }

// Release reads the whole release. It refuses one that is stale.
func (p *Project) Release() (*release.Release, error) {
	stored, err := p.storedRelease()
	if err != nil {
		return nil, err
	}
	checked := parallel.Start(func() error { return p.checkUnlessKnown(stored) })
	rel, readErr := stored.Read()
	if err := cmp.Or(checked(), readErr); err != nil {
		return nil, err
	}
	rel.RenameDictionaries(p.Config.DictionaryNames())
	return rel, nil
}

// Results reads only the release's evaluation.
func (p *Project) Results() (release.Results, error) {
	stored, err := p.storedRelease()
	if err != nil {
		return release.Results{}, err
	}
	return stored.Results()
}

// CheckRelease returns nil if the project has a release that is current.
func (p *Project) CheckRelease() error {
	stored, err := p.storedRelease()
	if err != nil {
		return err
	}
	return p.checkCurrent(stored)
}

// ReleaseKey identifies what Release returns for a current release, without reading it all.
func (p *Project) ReleaseKey() (string, error) {
	digest, err := p.Digest()
	if err != nil {
		return "", err
	}
	var manifest release.Manifest
	if stored, err := p.storedRelease(); err == nil {
		manifest = stored.Manifest
	}
	return fmt.Sprintf("%s %q %v", digest, p.Config.DictionaryNames(), manifest), nil
}

// checkUnlessKnown spares the built-in project, and copies of it, the Digest, which parses megabytes of lists.
func (p *Project) checkUnlessKnown(stored *release.Stored) error {
	if p.isKnownCurrent(stored) {
		return nil
	}
	return p.checkCurrent(stored)
}

// checkUnlessEmbedded is quicker still, for scoring, where nobody can have edited the project.
func (p *Project) checkUnlessEmbedded(stored *release.Stored) error {
	if p.Dir == "" {
		return nil
	}
	return p.checkUnlessKnown(stored)
}

func (p *Project) checkCurrent(stored *release.Stored) error {
	cause := "the seeds, curated words, derivations, glosses, catalogue, inputs, method settings or open_only changed"
	digest, err := p.Digest()
	current := err == nil && digest == stored.Digest
	if current {
		var word string
		word, err = p.formerIdentityWord(stored)
		current, cause = word == "", fmt.Sprintf("%q was taken out of identity.tsv", word)
	}
	if err != nil || current {
		return err
	}
	return fmt.Errorf("the release in %s is stale: %s after it was compiled\nRun %s, or undo the change",
		p.Path(p.ReleaseDir()), cause, p.compileSteps())
}

// formerIdentityWord finds a word that the release holds at 0 although no list does any longer. A word
// that joins identity.tsv is silenced at once, but only the pipeline can score one that leaves it.
func (p *Project) formerIdentityWord(stored *release.Stored) (string, error) {
	if rules, err := p.RulesDigest(); err != nil || rules == stored.RulesDigest || !slices.Contains(stored.Models, release.General) {
		return "", err
	}
	general, generalErr := stored.Model(release.General)
	corrections, correctionsErr := p.Corrections()
	curated, curatedErr := p.Curated()
	if err := errors.Join(generalErr, correctionsErr, curatedErr); err != nil {
		return "", err
	}
	listed := map[string]bool{}
	for _, e := range slices.Concat(corrections, curated) {
		listed[e.Term] = true
	}
	for _, e := range general.Entries {
		if e.Weight == 0 && !listed[e.Term] {
			return e.Term, nil
		}
	}
	return "", nil
}

func (p *Project) storedRelease() (*release.Stored, error) {
	stored, err := release.Open(p.FS, p.ReleaseDir())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no release in %s yet\nRun %s", p.Path(p.ReleaseDir()), p.compileSteps())
	}
	if err == nil && stored.Version == 1 {
		p.migrateDigest(stored)
	}
	return stored, err
}

func (p *Project) compileSteps() string {
	if len(p.Config.Downloads()) == 0 {
		return "`sitegen compile`"
	}
	return "`sitegen fetch` to get the sources, then `sitegen compile`"
}

// HasRelease reports whether the project has been compiled, however long ago.
func (p *Project) HasRelease() bool {
	_, err := fs.Stat(p.FS, p.ReleaseDir())
	return err == nil
}
