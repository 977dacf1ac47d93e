package edition

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/wordlist"
	"github.com/duygu-lexicon/duygu/internal/support/diagnostic"
)

// Overrides returns the scores that have the last word.
func (f Folder) Overrides() ([]engine.Entry, error) { return f.ScoredTerms("overrides.tsv", true) }

// Identity returns the words for nationality, religion, ethnicity and gender, which weigh nothing.
func (f Folder) Identity() ([]string, error) { return f.words("identity.tsv", "term") }

// Corrections returns the overrides, and a zero for each identity word that has none.
func (f Folder) Corrections() ([]engine.Entry, error) {
	corrections, err := f.Overrides()
	if err != nil {
		return nil, err
	}
	identity, err := f.Identity()
	if err != nil {
		return nil, err
	}
	settled := map[string]bool{}
	for _, override := range corrections {
		settled[override.Term] = true
	}
	for _, term := range identity {
		if !settled[term] {
			settled[term] = true
			corrections = append(corrections, engine.Entry{Feature: engine.Feature{Term: term}})
		}
	}
	return corrections, nil
}

// Grammar describes the project's language by today's word lists, over the given stems.
func (f Folder) Grammar(stems []morph.Stem) (engine.Grammar, error) {
	g := engine.Grammar{Tag: f.Language, Analyser: f.Analyser, Stems: stems}
	var errs [8]error
	g.Cues, errs[0] = f.cues()
	g.StopWords, errs[1] = f.words("stopwords.tsv", "word")
	g.Names, errs[2] = f.words("names.tsv", "name")
	g.Spellings, errs[3] = f.rewrites("spellings.tsv", "spelling", "lemma")
	g.Suffixes, errs[4] = f.rewrites("suffixes.tsv", "suffix", "ending")
	g.Topics, errs[5] = f.Topics()
	g.NonTargets, errs[6] = f.nonTargets()
	g.TargetScores, errs[7] = f.targetScores()
	return g, errors.Join(errs[:]...)
}

// ScoredTerms reads a list of terms and their scores.
func (f Folder) ScoredTerms(name string, zeroAllowed bool) (entries []engine.Entry, err error) {
	weights := map[string]engine.Weight{}
	err = f.EachRow(name, []string{"term", "score"}, func(cells []string) error {
		if lacksTab(cells) {
			return errors.New("this row has no score")
		}
		term := f.Lower(cells[0])
		score, err := wordlist.ParseNumber(cells[1])
		if err != nil || math.Abs(score) > 1 {
			return fmt.Errorf("the score of %q is %q; it must be a number from -1 to 1", term, cells[1])
		}
		weight := engine.WeightOf(score)
		switch earlier, repeated := weights[term]; {
		case weight == 0 && !zeroAllowed:
			return fmt.Errorf("the score of %q must be positive or negative", term)
		case repeated && earlier != weight:
			return fmt.Errorf("%q already has the score %s, further up", term, earlier)
		case !repeated:
			weights[term] = weight
			entries = append(entries, engine.Entry{Feature: engine.Feature{Term: term}, Weight: weight})
		}
		return nil
	})
	return entries, err
}

func (f Folder) words(name, column string) (words []string, err error) {
	err = f.EachRow(name, []string{column}, func(cells []string) error {
		words = append(words, f.Lower(cells[0]))
		return nil
	})
	return words, err
}

func (f Folder) rewrites(name, from, to string) (rewrites []engine.Rewrite, err error) {
	err = f.EachRow(name, []string{from, to}, func(cells []string) error {
		if lacksTab(cells) {
			return fmt.Errorf("this row has no %s", to)
		}
		rewrites = append(rewrites, engine.Rewrite{From: f.Lower(cells[0]), To: f.Lower(cells[1])})
		return nil
	})
	return rewrites, err
}

func (f Folder) cues() (cues []engine.Cue, err error) {
	err = f.EachRow("rules.tsv", []string{"rule", "role", "words", "weight"}, func(cells []string) error {
		cue := engine.Cue{Rule: engine.Lower("", cells[0]), Role: engine.Lower("", cells[1])}
		if !slices.Contains(engine.CueRules, cue.Rule) {
			return diagnostic.Unknown("rule", cells[0], engine.CueRules)
		}
		if cue.IsRetired() {
			return nil
		}
		if cells[2] == "" && cells[3] == "" {
			return errors.New("this row has neither words nor a weight")
		}
		if cells[3] != "" {
			weight, err := wordlist.ParseNumber(cells[3])
			if err != nil {
				return err
			}
			cue.Weight = engine.WeightOf(weight)
		}
		for _, words := range f.ListIn(cells[2]) {
			cue.Words = words
			if err := engine.CheckCue(cue); err != nil {
				return err
			}
			if !slices.Contains(f.RulesOff, cue.Rule) {
				cues = append(cues, cue)
			}
		}
		return nil
	})
	return cues, err
}

// Lower puts a term in the language's lower case.
func (f Folder) Lower(term string) string { return engine.Lower(f.Language, term) }

// ListIn splits a cell at its commas. An empty cell has one empty item.
func (f Folder) ListIn(cell string) (items []string) {
	for item := range strings.SplitSeq(strings.Trim(cell, ", "), ",") {
		items = append(items, f.Lower(strings.TrimSpace(item)))
	}
	return items
}

// EachRow visits the rows of a list in the language's folder. A missing list has none.
func (f Folder) EachRow(name string, columns []string, visit func(cells []string) error) error {
	return f.eachLine(name, columns, func(_ int, cells []string) error { return visit(cells) })
}

func (f Folder) eachLine(name string, columns []string, visit func(line int, cells []string) error) error {
	name = path.Join(f.Language, name)
	file, err := f.FS.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer file.Close()
	rows, err := wordlist.Read(file, f.Path(name), "", columns...)
	if err != nil {
		return err
	}
	for _, row := range rows {
		if row.Cells[0] == "" {
			err = fmt.Errorf("this row has no %s", columns[0])
		} else {
			err = visit(row.Line, row.Cells)
		}
		if err != nil && lacksTab(row.Cells) {
			err = fmt.Errorf("%w; %s", err, tabAdvice(columns))
		}
		if err != nil {
			return fmt.Errorf("%s:%d: %w", f.Path(name), row.Line, err)
		}
	}
	return nil
}
