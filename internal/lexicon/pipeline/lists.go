package pipeline

import (
	"errors"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/reviews/findings"
)

// lists are the project's own word lists.
type lists struct {
	// Grammar has no stems.
	Grammar                     engine.Grammar
	Seeds, Curated, Corrections []engine.Entry
	Identity, Connotations      []string
	Judgements                  []project.Judgement
	CuratedOnly                 bool
	Meanings                    []project.Meaning
	Glosses                     []project.Gloss
	Derivations                 []project.Derivation
	Issues                      []findings.Issue
}

func readLists(p *project.Project) (l lists, err error) {
	l.CuratedOnly = p.Config.CuratedOnly
	var errs [11]error
	l.Grammar, errs[0] = p.Grammar(nil)
	l.Seeds, errs[1] = p.Seeds()
	l.Curated, errs[2] = p.Curated()
	l.Corrections, errs[3] = p.Corrections()
	l.Identity, errs[4] = p.Identity()
	l.Derivations, errs[5] = p.Derivations()
	l.Glosses, errs[6] = p.Glosses()
	l.Judgements, errs[7] = p.Judgements()
	l.Connotations, errs[8] = p.Connotations()
	l.Meanings, errs[9] = p.Meanings()
	l.Issues, errs[10] = p.Issues()
	return l, errors.Join(errs[:]...)
}

// opinions are the curated terms that have a score.
func (l lists) opinions() []string {
	return termsOf(slices.DeleteFunc(slices.Clone(l.Curated), func(e engine.Entry) bool { return e.Weight == 0 }))
}

// terms are all those that the lists name.
func (l lists) terms() []string {
	return slices.Concat(termsOf(l.Curated), termsOf(l.Seeds), l.Identity)
}

func termsOfModels(models []engine.Lexicon) (terms []string) {
	for _, model := range models {
		terms = append(terms, termsOf(model.Entries)...)
	}
	return terms
}

func termsOf(entries []engine.Entry) []string {
	terms := make([]string, len(entries))
	for i, e := range entries {
		terms[i] = e.Term
	}
	return terms
}
