package vocabulary

import (
	"cmp"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// Selection is the part of a vocabulary that is shipped: the stems that are in use, which keep
// false readings out, and those that some terms need.
type Selection struct {
	from *Vocabulary
	// needed has the terms so far, and the lemmas of their words.
	needed map[string]bool
	// added has the stems that the vocabulary lacks for them.
	added []morph.Stem
}

// Select starts a selection with the stems that some terms need.
func (v *Vocabulary) Select(terms []string) *Selection {
	s := &Selection{from: v, needed: make(map[string]bool, len(terms))}
	s.Add(terms)
	return s
}

// Add takes in what further terms need. A word of theirs that the vocabulary cannot read becomes a stem.
func (s *Selection) Add(terms []string) {
	for _, term := range terms {
		if !s.needed[term] {
			s.need(term)
		}
	}
}

func (s *Selection) need(term string) {
	language := s.from.Language
	if s.needed[term] = true; language.Knows(term) {
		return
	}
	for _, word := range language.Read(term).Words() {
		s.needed[word.Lemma] = true
	}
	for word := range strings.FieldsSeq(term) {
		if len(language.Analyses(word)) == 0 {
			s.added = append(s.added, s.from.grammar.NewStem(word, 0))
		}
	}
}

// Stems returns the selection so far, in order.
func (s *Selection) Stems() []morph.Stem {
	stems := slices.DeleteFunc(slices.Clone(s.from.Stems()), func(stem morph.Stem) bool { return stem.Frequency == 0 && !s.needed[stem.Lemma] })
	stems = append(stems, s.added...)
	slices.SortFunc(stems, func(a, b morph.Stem) int {
		return cmp.Or(strings.Compare(a.Lemma, b.Lemma), cmp.Compare(a.Class, b.Class), cmp.Compare(a.Frequency, b.Frequency))
	})
	return slices.Compact(stems)
}
