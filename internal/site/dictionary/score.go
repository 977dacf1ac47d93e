package dictionary

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/support/parallel"
)

// Basis says where a term's general score comes from.
type Basis int

const (
	// Unlisted terms have no score of their own, though the classifier may score their words.
	Unlisted Basis = iota
	// Computed scores are the release's.
	Computed
	// Overridden scores are the publisher's.
	Overridden
	// Inherited scores follow by the rules from another term's, as beğenememek's does from beğenmek's.
	Inherited
	// Identity words name a group of people, and are held at 0.
	Identity
	// Masked terms are held at 0 so that their words do not count, as in korku filmi.
	Masked
)

// Reading is what the classifier makes of an inflected form.
type Reading struct {
	Score   engine.Weight
	Negated bool
	// Lemma is what it is read as, where the score is not its term's.
	Lemma string
}

func (x *Index) score(in Input) {
	for m, name := range x.Models {
		for text, weight := range weightsOf(modelNamed(in.Models, name)) {
			if entry := x.Find(text); entry != nil {
				entry.Scores[m] = Score{weight, true}
			}
		}
	}
	for text, weight := range weightsOf(modelNamed(in.Release.Models, release.General)) {
		if entry := x.Find(text); entry != nil {
			entry.Computed = Score{weight, true}
		}
	}
	parallel.Map(x.Entries, func(entry *Entry) Basis {
		entry.Basis, entry.Scores[0] = x.shownScore(entry, in.Identity)
		entry.Readings = make([]Reading, len(entry.Forms))
		for i, form := range entry.Forms {
			entry.Readings[i] = x.read(form, entry.Score())
		}
		return entry.Basis
	})
}

// shownScore finds the score that a term may show: the one that the classifier gives it, alone in a text.
// That is not always its weight in the model, since the engine may read it as a form of another term.
func (x *Index) shownScore(entry *Entry, identity []string) (Basis, Score) {
	published := entry.Scores[0]
	switch {
	case published == Score{0, true} && slices.Contains(identity, entry.Text):
		return Identity, published
	case published.Known && published != entry.Computed:
		return Overridden, published
	case !entry.Computed.Known:
		return Unlisted, Score{}
	}
	total := x.General.Classify(entry.Text).Total
	switch {
	case published == Score{0, true} && total == 0:
		return Masked, published
	case published.Known && total == published.Weight:
		return Computed, published
	case total != 0 && total.Abs() <= engine.One && len(x.General.Explain(entry.Text).Matches) == 1:
		return Inherited, Score{total, true}
	}
	return Unlisted, Score{}
}

// NeedsAccents reports whether a term lacks a score only because it has no accented letter. Alone, kir
// is taken for kır typed without its accent; among accented words it has its weight.
func (x *Index) NeedsAccents(entry *Entry) bool {
	const accented = "ş\n"
	weight := entry.Computed.Weight
	return entry.Basis == Unlisted && weight != 0 && x.General.Classify(accented+entry.Text).Total == weight
}

// read scores a form. Most forms have their term's score, and need no explanation.
func (x *Index) read(form string, usual engine.Weight) Reading {
	reading := Reading{Score: x.General.Classify(form).Total}
	if reading.Score != usual {
		for _, match := range x.General.Explain(form).Matches {
			reading.Lemma = match.Lemma
			reading.Negated = reading.Negated || slices.ContainsFunc(match.Steps, func(step engine.Step) bool { return step.Rule == engine.Negation })
		}
	}
	return reading
}
