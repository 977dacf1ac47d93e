package project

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
	"github.com/duygu-lexicon/duygu/internal/method/fuse"
	"github.com/duygu-lexicon/duygu/internal/suggest"
	"github.com/duygu-lexicon/duygu/internal/table"
)

// Seeds returns the words that the beam search starts from.
func (p *Project) Seeds() ([]engine.Entry, error) { return p.scoredTerms("seeds.tsv", false) }

// Curated returns the project's own evidence for the general lexicon.
func (p *Project) Curated() ([]engine.Entry, error) { return p.scoredTerms("curated.tsv", true) }

// Overrides returns the scores that have the last word.
func (p *Project) Overrides() ([]engine.Entry, error) { return p.scoredTerms("overrides.tsv", true) }

// Identity returns the words for nationality, religion, ethnicity and gender, which weigh nothing.
func (p *Project) Identity() ([]string, error) { return p.words("identity.tsv", "term") }

// Derivations returns the ways in which a word's score follows from its base's.
func (p *Project) Derivations() (derivations []fuse.Derivation, err error) {
	err = p.eachRow("derivations.tsv", []string{"ending", "base", "factor"}, func(cells []string) error {
		factor, err := table.ParseNumber(cells[2])
		if err != nil || math.Abs(factor) > 1 {
			return fmt.Errorf("the factor is %q; it must be a number from -1 to 1", cells[2])
		}
		for _, ending := range p.listIn(cells[0]) {
			derivations = append(derivations, fuse.Derivation{Ending: ending, Base: p.lower(cells[1]), Factor: factor})
		}
		return nil
	})
	return derivations, err
}

// Corrections returns the overrides, and a zero for each identity word that has none.
func (p *Project) Corrections() ([]engine.Entry, error) {
	corrections, err := p.Overrides()
	if err != nil {
		return nil, err
	}
	identity, err := p.Identity()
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
func (p *Project) Grammar(stems []morph.Stem) (engine.Grammar, error) {
	g := engine.Grammar{Tag: p.Config.Language, Analyser: p.Config.Engine.Analyser, Stems: stems}
	var errs [5]error
	g.Cues, errs[0] = p.cues()
	g.StopWords, errs[1] = p.words("stopwords.tsv", "word")
	g.Names, errs[2] = p.words("names.tsv", "name")
	g.Spellings, errs[3] = p.rewrites("spellings.tsv", "spelling", "lemma")
	g.Suffixes, errs[4] = p.rewrites("suffixes.tsv", "suffix", "ending")
	return g, errors.Join(errs[:]...)
}

func (p *Project) scoredTerms(name string, zeroAllowed bool) (entries []engine.Entry, err error) {
	weights := map[string]engine.Weight{}
	err = p.eachRow(name, []string{"term", "score"}, func(cells []string) error {
		term := p.lower(cells[0])
		score, err := table.ParseNumber(cells[1])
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

func (p *Project) words(name, column string) (words []string, err error) {
	err = p.eachRow(name, []string{column}, func(cells []string) error {
		words = append(words, p.lower(cells[0]))
		return nil
	})
	return words, err
}

func (p *Project) rewrites(name, from, to string) (rewrites []engine.Rewrite, err error) {
	err = p.eachRow(name, []string{from, to}, func(cells []string) error {
		rewrites = append(rewrites, engine.Rewrite{From: p.lower(cells[0]), To: p.lower(cells[1])})
		return nil
	})
	return rewrites, err
}

func (p *Project) cues() (cues []engine.Cue, err error) {
	err = p.eachRow("rules.tsv", []string{"rule", "role", "words", "weight"}, func(cells []string) error {
		cue := engine.Cue{Rule: engine.Lower("", cells[0]), Role: engine.Lower("", cells[1])}
		if !slices.Contains(engine.RuleNames, cue.Rule) {
			return suggest.Unknown("rule", cells[0], engine.RuleNames)
		}
		if cells[2] == "" && cells[3] == "" {
			return errors.New("this row has neither words nor a weight")
		}
		if cells[3] != "" {
			weight, err := table.ParseNumber(cells[3])
			if err != nil {
				return err
			}
			cue.Weight = engine.WeightOf(weight)
		}
		for _, words := range p.listIn(cells[2]) {
			cue.Words = words
			if err := engine.CheckCue(cue); err != nil {
				return err
			}
			if !slices.Contains(p.Config.Engine.RulesOff, cue.Rule) {
				cues = append(cues, cue)
			}
		}
		return nil
	})
	return cues, err
}

func (p *Project) lower(term string) string { return engine.Lower(p.Config.Language, term) }

// listIn splits a cell at its commas. An empty cell has one empty item.
func (p *Project) listIn(cell string) (items []string) {
	for item := range strings.SplitSeq(strings.Trim(cell, ", "), ",") {
		items = append(items, p.lower(strings.TrimSpace(item)))
	}
	return items
}

// eachRow visits the rows of a list in the language's folder. A missing list has none.
func (p *Project) eachRow(name string, columns []string, visit func(cells []string) error) error {
	name = path.Join(p.Config.Language, name)
	file, err := p.FS.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer file.Close()
	rows, err := table.ReadList(file, p.Path(name), "", columns...)
	if err != nil {
		return err
	}
	for _, row := range rows {
		if row.Cells[0] == "" {
			err = fmt.Errorf("this row has no %s", columns[0])
		} else {
			err = visit(row.Cells)
		}
		if err != nil {
			return fmt.Errorf("%s:%d: %w", p.Path(name), row.Line, err)
		}
	}
	return nil
}
