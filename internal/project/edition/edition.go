// Package edition makes models ready for use: it applies a content folder's word lists to what a
// release stores. The command line, the site and the Go library all load through it.
package edition

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/wordlist"
)

// DefaultDir is the content folder when none is named.
const DefaultDir = "content"

// Folder is a content folder, with the few settings that its word lists depend on.
type Folder struct {
	FS fs.FS
	// Dir is empty for the folder that is embedded in the binary.
	Dir string
	// Language is the tag, and the name of the subfolder that holds the lists.
	Language string
	Analyser string
	RulesOff []string
}

// Path is where a file of the folder is on disk. The embedded folder goes by ./content.
func (f Folder) Path(name string) string {
	if f.Dir == "" {
		return filepath.Join(DefaultDir, name)
	}
	return filepath.Join(f.Dir, name)
}

// Edition is a release's vocabulary under today's word lists.
type Edition struct {
	Language    *engine.Language
	corrections []engine.Entry
}

// Edition adds to the stems the words of the corrections, and those of the user's own models, which a release may lack.
func (f Folder) Edition(stems []morph.Stem, own ...engine.Lexicon) (Edition, error) {
	grammar, grammarErr := f.Grammar(stems)
	corrections, correctionsErr := f.Corrections()
	if err := errors.Join(grammarErr, correctionsErr); err != nil {
		return Edition{}, err
	}
	var terms []string
	for _, correction := range corrections {
		terms = append(terms, correction.Term)
	}
	language, err := engine.NewLanguage(grammar, append(terms, grammar.NewWords(own...)...)...)
	return Edition{language, corrections}, err
}

// Stored finds one of a release's models by name.
type Stored func(name string) (engine.Lexicon, error)

// Own returns a user's model as it is used: its corrections over today's base, then the overrides.
func (e Edition) Own(model engine.Lexicon, stored Stored) (engine.Lexicon, error) {
	if model.Base != "" {
		base, err := stored(model.Base)
		if err != nil {
			return model, fmt.Errorf("the model %q corrects another: %w", model.Name, err)
		}
		model = model.Over(base)
	}
	return e.Corrected(model), nil
}

// Corrected returns a lexicon with the overrides applied.
func (e Edition) Corrected(lexicon engine.Lexicon) engine.Lexicon {
	return lexicon.Overriding(e.Language, e.corrections)
}

// Model makes a lexicon ready to score with.
func (e Edition) Model(lexicon engine.Lexicon) *engine.Model {
	return engine.NewModel(e.Language, lexicon)
}

// UnmatchedOverrides warns of each scored override that the engine does not find even in its own
// spelling, such as a web address, or a phrase with a comma in it.
func (f Folder) UnmatchedOverrides(language *engine.Language) ([]string, error) {
	overrides, err := f.Overrides()
	overrides = slices.DeleteFunc(overrides, func(o engine.Entry) bool { return o.Weight == 0 })
	if err != nil || len(overrides) == 0 {
		return nil, err
	}
	model := engine.NewModel(language, engine.Lexicon{Entries: overrides})
	var warnings []string
	err = f.eachLine("overrides.tsv", []string{"term", "score"}, func(line int, cells []string) error {
		if score, _ := wordlist.ParseNumber(cells[1]); engine.WeightOf(score) != 0 && len(model.Explain(f.Lower(cells[0])).Matches) == 0 {
			warnings = append(warnings, fmt.Sprintf("%s:%d: %q may never count, since on its own it is read as other words, or as numbers and signs",
				f.Path(f.Language+"/overrides.tsv"), line, cells[0]))
		}
		return nil
	})
	return warnings, err
}
