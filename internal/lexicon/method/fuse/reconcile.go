package fuse

import (
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// Reconcile keeps the terms that the engine will match as themselves, and returns the others
// with the term that each is read as, if any.
//
// Of the terms that match the same words (yardım etmek, yardım etme) the surest stays, and with it, under the same score, any of its
// sign that is curated or a phrase of the thesaurus. A form of a word (beğenmeyen) goes unless it is curated, since the rules derive it better.
func Reconcile(language *engine.Language, terms []Term) (kept []Term, readAs map[string]string) {
	type match struct {
		key  string
		form engine.Form
	}
	matches := make([]match, len(terms))
	surest := make(map[match]*Term, len(terms))
	for i := range terms {
		t, m := &terms[i], &matches[i]
		m.key, m.form = language.Key(t.Text)
		isForm := endsInVerbForm(language, t.Text) || !strings.Contains(t.Text, " ") && m.key != t.Text
		if m.key != "" && (t.Curated || !isForm) && (surest[*m] == nil || t.surerThan(surest[*m])) {
			surest[*m] = t
		}
	}

	readAs = map[string]string{}
	for i, t := range terms {
		switch winner, plain := surest[matches[i]], surest[match{matches[i].key, 0}]; {
		case winner == nil:
			readAs[t.Text] = matches[i].key
		case winner.Text != t.Text && winner.Score*t.Score > 0 && (t.Curated || t.Listed && strings.Contains(t.Text, " ") && !endsInVerbForm(language, t.Text)):
			kept = append(kept, t.following(winner))
		case winner.Text != t.Text:
			readAs[t.Text] = winner.Text
		case !t.Curated && plain != nil && plain != winner:
			readAs[t.Text] = plain.Text
		default:
			kept = append(kept, t)
		}
	}
	return kept, readAs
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
	if isZero := t.Score == 0; isZero != (other.Score == 0) {
		return !isZero
	}
	if t.Listed != other.Listed {
		return t.Listed
	}
	return t.Confidence > other.Confidence
}

// following returns the term with the verdict of another that matches the same words.
func (t Term) following(other *Term) Term {
	t.Score, t.Confidence, t.Faint, t.Base = other.Score, other.Confidence, other.Faint, other.Text
	t.Evidence = other.Evidence
	return t
}
