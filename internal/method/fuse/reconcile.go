package fuse

import (
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// Reconcile makes the terms agree with what the engine will do with them.
//
// Terms that match the same words (yardım etmek, yardım etme) all take the verdict of the surest.
// A curated 0 removes them all. A form of a scored term (beğenmeyen) is dropped unless it is curated, since the rules derive it better.
func Reconcile(language *engine.Language, terms []Term) []Term {
	type match struct {
		key  string
		form engine.Form
	}
	matches := make([]match, len(terms))
	surest := make(map[match]*Term, len(terms))
	for i := range terms {
		t, m := &terms[i], &matches[i]
		if m.key, m.form = language.Key(t.Text); m.key != "" && (t.Curated || !endsInVerbForm(language, t.Text) && !isMisspelt(t.Text, m.key, m.form)) && (surest[*m] == nil || t.surerThan(surest[*m])) {
			surest[*m] = t
		}
	}

	reconciled := make([]Term, 0, len(terms))
	for i, t := range terms {
		m := matches[i]
		switch {
		case t.Score == 0:
			continue
		case m.key == "":
			t.ReadAsOther = true
		case surest[m] == nil || surest[m].Score == 0 || !t.Curated && isMisspelt(t.Text, m.key, m.form):
			continue
		case m.form != 0 && !t.Curated && (surest[match{m.key, 0}] != nil || !strings.Contains(t.Text, " ")):
			continue
		case surest[m].Text != t.Text:
			t.Score, t.Confidence, t.Base = surest[m].Score, surest[m].Confidence, surest[m].Text
			t.Votes, t.ReadAsOther = []Vote{{Derived, t.Score, 1}}, true
		}
		reconciled = append(reconciled, t)
	}
	return reconciled
}

// isMisspelt reports a word that the engine reads as another word, such as orjinal.
func isMisspelt(term, key string, form engine.Form) bool {
	return form == 0 && key != term && !strings.Contains(key, " ")
}

// endsInVerbForm reports a phrase such as neden olma, which would match neden olmak in all its forms.
func endsInVerbForm(language *engine.Language, term string) bool {
	space := strings.LastIndexByte(term, ' ')
	if space < 0 || language.Knows(term[space+1:]) {
		return false
	}
	analyses := language.Analyses(term[space+1:])
	return len(analyses) > 0 && language.Class(analyses[0].Lemma)&morph.Verb != 0 && !analyses[0].Marks.Has(morph.Negated)
}

func (t *Term) surerThan(other *Term) bool {
	if t.Curated != other.Curated {
		return t.Curated
	}
	return t.Confidence > other.Confidence
}
