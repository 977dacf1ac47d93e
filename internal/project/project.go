// Package project opens a content folder: its configuration, word lists, release and models.
package project

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/duygu-lexicon/duygu/content"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/project/edition"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/charset"
)

const (
	// DefaultDir is the content folder when none is named.
	DefaultDir = edition.DefaultDir
	configFile = "site.toml"
)

// Project is a content folder. Apart from site.toml, its files are read when they are asked for.
type Project struct {
	// Config has only the sources and inputs that open_only permits.
	Config config.Config
	// LeftOut has the titles of the sources that open_only drops.
	LeftOut []string
	// document is the text of site.toml.
	document []byte
	edition.Folder
}

// Open opens the project that Locate finds.
func Open(dir string) (*Project, error) {
	dir, err := Locate(dir)
	if err != nil {
		return nil, err
	}
	p := &Project{Folder: edition.Folder{FS: content.Default}}
	if dir != "" {
		p.FS, p.Dir = withBuiltInLists{os.DirFS(dir)}, dir
	}

	if p.document, err = charset.ReadFile(p.FS, configFile, p.Path(configFile)); err != nil {
		return nil, err
	}
	whole, err := config.Parse(p.Path(configFile), p.document, p.FS)
	if err != nil {
		return nil, err
	}
	p.Config, p.LeftOut = whole.Permitted()
	p.Language, p.Analyser, p.RulesOff = p.Config.Language, p.Config.Engine.Analyser, p.Config.Engine.RulesOff
	return p, nil
}

// Locate checks that dir is a content folder. With no dir it returns ./content if that is one,
// or else "", which stands for the embedded project.
func Locate(dir string) (string, error) {
	inner := filepath.Join(dir, DefaultDir)
	switch {
	case dir == "" && hasConfig(inner):
		return inner, nil
	case dir == "" && hasLexicon(inner):
		return "", fmt.Errorf("%s has a project's files, but no %s; restore it", inner, configFile)
	case dir == "" || hasConfig(dir):
		return dir, nil
	case hasConfig(inner):
		return "", fmt.Errorf("%s has no %s; did you mean --content %s?", dir, configFile, inner)
	}
	return "", fmt.Errorf("%s has no %s; `sitegen init DIR` starts a project", dir, configFile)
}

var interfaceSetting = regexp.MustCompile(`(?m)^\s*interface\s*=\W*(\w+)`)

// InterfaceOf returns the interface's language, or "", even where a mistake keeps the project from opening.
func InterfaceOf(dir string) string {
	document, _ := charset.ReadFile(os.DirFS(dir), configFile, "")
	if found := interfaceSetting.FindSubmatch(document); found != nil {
		return string(found[1])
	}
	return ""
}

func hasConfig(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, configFile))
	return !errors.Is(err, fs.ErrNotExist)
}

// hasLexicon tells a project that lost its site.toml from a folder that is only named content.
func hasLexicon(dir string) bool {
	return slices.ContainsFunc([]string{"*/release/manifest.txt", "*/seeds.tsv", "*/overrides.tsv"}, func(pattern string) bool {
		found, _ := fs.Glob(os.DirFS(dir), pattern)
		return len(found) > 0
	})
}

// OpenInput opens a file that site.toml names: a download in dataDir, or a file in the content folder.
func (p *Project) OpenInput(dataDir, path string) (fs.File, error) {
	if p.Config.File(path).URL != "" {
		return os.Open(filepath.Join(dataDir, path))
	}
	return p.FS.Open(path)
}
