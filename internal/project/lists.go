package project

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/wordlist"
	"github.com/duygu-lexicon/duygu/internal/support/diagnostic"
)

// These lists are the pipeline's. Those that apply with no compile are in package edition.

// Seeds returns the words that the beam search starts from.
func (p *Project) Seeds() ([]engine.Entry, error) { return p.ScoredTerms("seeds.tsv", false) }

// Curated returns the project's own evidence for the general lexicon.
func (p *Project) Curated() ([]engine.Entry, error) { return p.ScoredTerms("curated.tsv", true) }

// Judgement is one answer in best-worst scaling: four terms of one sign, with the strongest first and the mildest last.
type Judgement [4]string

// Judgements returns the answers of best-worst scaling.
func (p *Project) Judgements() (judgements []Judgement, err error) {
	err = p.EachRow("best-worst.tsv", []string{"strongest", "second", "third", "mildest"}, func(cells []string) error {
		var judgement Judgement
		for i, cell := range cells {
			if cell == "" || slices.Contains(judgement[:i], p.Lower(cell)) {
				return errors.New("a judgement needs four different terms")
			}
			judgement[i] = p.Lower(cell)
		}
		judgements = append(judgements, judgement)
		return nil
	})
	return judgements, err
}

// Connotations returns the terms that feel good or bad, but are seldom an opinion.
func (p *Project) Connotations() (terms []string, err error) {
	err = p.EachRow("connotations.tsv", []string{"term"}, func(cells []string) error {
		terms = append(terms, p.Lower(cells[0]))
		return nil
	})
	return terms, err
}

// Derivation says that a word with an ending has Factor times the score of the word that ends in Base instead.
type Derivation struct {
	Ending, Base string
	Factor       float64
}

// Derivations returns the ways in which a word's score follows from its base's.
func (p *Project) Derivations() (derivations []Derivation, err error) {
	err = p.EachRow("derivations.tsv", []string{"ending", "base", "factor"}, func(cells []string) error {
		factor, err := wordlist.ParseNumber(cells[2])
		if err != nil || math.Abs(factor) > 1 {
			return fmt.Errorf("the factor is %q; it must be a number from -1 to 1", cells[2])
		}
		for _, ending := range p.ListIn(cells[0]) {
			derivations = append(derivations, Derivation{Ending: ending, Base: p.Lower(cells[1]), Factor: factor})
		}
		return nil
	})
	return derivations, err
}

// Gloss is the project's own description of a term, which has the last word over the dictionaries'.
type Gloss struct {
	Term    string
	English []string
	Usage   release.Usage
	Part    release.Part
}

// Glosses returns the terms' English, usage and part of speech.
func (p *Project) Glosses() (glosses []Gloss, err error) {
	err = p.EachRow("glosses.tsv", []string{"term", "english", "usage", "part"}, func(cells []string) error {
		gloss := Gloss{Term: p.Lower(cells[0])}
		for english := range strings.SplitSeq(cells[1], ";") {
			if english = strings.TrimSpace(english); english != "" {
				gloss.English = append(gloss.English, english)
			}
		}
		var usageErr, partErr error
		gloss.Usage, usageErr = oneOf("usage", cells[2], release.Usages)
		gloss.Part, partErr = oneOf("part of speech", cells[3], release.Parts)
		glosses = append(glosses, gloss)
		return cmp.Or(usageErr, partErr)
	})
	return glosses, err
}

// Meaning is what the project says of a term in its own language.
type Meaning struct {
	Term, Definition string
	Emotions         []release.Emotion
	// Near are words that a writer could use in its place.
	Near []string
}

// Meanings returns the terms' definitions, emotions and near words.
func (p *Project) Meanings() (meanings []Meaning, err error) {
	err = p.EachRow("meanings.tsv", []string{"term", "definition", "emotions", "near"}, func(cells []string) error {
		meaning := Meaning{Term: p.Lower(cells[0]), Definition: cells[1], Near: p.ListIn(cells[3])}
		for name := range strings.FieldsSeq(strings.ReplaceAll(cells[2], ",", " ")) {
			emotion, err := oneOf("emotion", name, release.Emotions)
			if err != nil {
				return err
			}
			meaning.Emotions = append(meaning.Emotions, emotion)
		}
		meanings = append(meanings, meaning)
		return nil
	})
	return meanings, err
}

// oneOf accepts an empty cell too.
func oneOf[T ~string](kind, cell string, valid []T) (T, error) {
	if value := T(strings.ToLower(cell)); value == "" || slices.Contains(valid, value) {
		return value, nil
	}
	names := make([]string, len(valid))
	for i, name := range valid {
		names[i] = string(name)
	}
	return "", diagnostic.Unknown(kind, cell, names)
}
