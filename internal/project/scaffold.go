package project

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/duygu-lexicon/duygu/content"
	"github.com/duygu-lexicon/duygu/internal/support/atomicfile"
	"github.com/duygu-lexicon/duygu/internal/support/diagnostic"
)

// scaffold is copied to the root of every new project: the workflow and git's settings.
//
//go:embed all:scaffold
var scaffold embed.FS

const defaultStarter = "tr"

// Starter returns the content folder of the default project, or of the example with this name.
func Starter(name string) (fs.FS, error) {
	if name == "" || name == defaultStarter {
		return content.Default, nil
	}
	examples, err := content.Examples.ReadDir("examples")
	if err != nil {
		return nil, err
	}
	names := []string{defaultStarter}
	for _, example := range examples {
		names = append(names, example.Name())
	}
	if !slices.Contains(names, name) {
		return nil, diagnostic.Unknown("project", name, names)
	}
	return fs.Sub(content.Examples, "examples/"+name)
}

// Create starts a project in dir, which is new, or empty but for a git repository.
// An empty interfaceLanguage keeps the starter's.
func Create(dir string, starter fs.FS, interfaceLanguage string) (*Project, error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, entry := range entries {
		if entry.Name() != ".git" {
			return nil, fmt.Errorf("%s is not empty: it holds %s; name a new or empty folder", dir, entry.Name())
		}
	}

	contentDir := filepath.Join(dir, DefaultDir)
	err = atomicfile.ReplaceDir(contentDir, func(fresh string) error {
		if err := os.CopyFS(fresh, starter); err != nil || interfaceLanguage == "" {
			return err
		}
		return setInterface(filepath.Join(fresh, "site.toml"), interfaceLanguage)
	})
	if err != nil {
		return nil, err
	}
	beside, err := fs.Sub(scaffold, "scaffold")
	if err != nil {
		return nil, err
	}
	if err := os.CopyFS(dir, beside); err != nil {
		return nil, err
	}
	return Open(contentDir)
}

var interfaceLine = regexp.MustCompile(`(?m)^interface = "[^"]*"`)

// setInterface edits the text of a site.toml, which keeps its comments.
func setInterface(path, language string) error {
	settings, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	setting := fmt.Appendf(nil, "interface = %q", language)
	if !interfaceLine.Match(settings) {
		return os.WriteFile(path, slices.Concat(setting, []byte("\n"), settings), 0o666)
	}
	return os.WriteFile(path, interfaceLine.ReplaceAllLiteral(settings, setting), 0o666)
}
