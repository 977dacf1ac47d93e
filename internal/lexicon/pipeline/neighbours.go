package pipeline

import (
	"cmp"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/fuse"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// maxNeighbours keeps the release from being a copy of a thesaurus.
const maxNeighbours = 8

// neighbourhood links the terms that general scores.
type neighbourhood struct {
	terms  termIndex
	scores map[string]engine.Weight
	// described are the terms that the project's own list of meanings has.
	described map[string]bool
}

// addNeighbours needs the terms' usage and frequency.
func (terms termIndex) addNeighbours(general []fuse.Term, meanings []project.Meaning, open *Inputs) {
	n := neighbourhood{terms, map[string]engine.Weight{}, map[string]bool{}}
	for _, t := range general {
		n.scores[t.Text] = t.Score
	}
	n.linkListed(meanings)
	n.linkByThesaurus(general, open)
	n.linkSiblings(general)
}

// link keeps a link that agrees with the scores, since a word's other senses make many false ones.
// It never offers a slur, and offers an obscenity only for another.
func (n neighbourhood) link(from, to string, antonym bool) {
	if product := n.scores[from] * n.scores[to]; product == 0 || (product < 0) != antonym || from == to {
		return
	}
	switch term, usage := n.terms[from], n.terms[to].Usage; {
	case usage == release.Offensive, usage == release.Vulgar && term.Usage != release.Vulgar:
	case antonym:
		term.Antonyms = appendNew(term.Antonyms, to, maxNeighbours)
	default:
		term.Synonyms = appendNew(term.Synonyms, to, maxNeighbours)
	}
}

// linkListed gives each term the near words that are listed for it, and then the commonest of those that list it.
func (n neighbourhood) linkListed(meanings []project.Meaning) {
	meanings = slices.DeleteFunc(slices.Clone(meanings), func(m project.Meaning) bool { return n.scores[m.Term] == 0 })
	slices.SortStableFunc(meanings, func(a, b project.Meaning) int {
		return cmp.Compare(n.terms[b.Term].Frequency, n.terms[a.Term].Frequency)
	})
	for _, m := range meanings {
		n.described[m.Term] = true
		for _, near := range m.Near {
			n.link(m.Term, near, false)
		}
	}
	for _, m := range meanings {
		for _, near := range m.Near {
			n.link(near, m.Term, false)
		}
	}
}

// linkByThesaurus adds antonyms, and synonyms for the terms that the project does not describe:
// a thesaurus lists those of every sense, most of which a writer could not swap in.
func (n neighbourhood) linkByThesaurus(general []fuse.Term, open *Inputs) {
	link := func(from, to string, antonym bool) {
		if antonym || !n.described[from] {
			n.link(from, to, antonym)
		}
	}
	meanings := open.Thesaurus.Meanings
	for _, t := range general {
		for _, sense := range open.Thesaurus.Senses[t.Text] {
			for _, at := range append([]int{sense.Meaning}, meanings[sense.Meaning].Antonyms...) {
				for _, word := range meanings[at].Words {
					link(t.Text, word.Term, at != sense.Meaning)
				}
			}
		}
	}
	for _, graph := range slices.Backward(open.Graphs) {
		for _, e := range graph.Edges {
			link(e.From, e.To, e.Antonym)
			link(e.To, e.From, e.Antonym)
		}
	}
}

// linkSiblings makes opposites of the words with one base, one part of speech and opposite signs: lezzetli and lezzetsiz.
func (n neighbourhood) linkSiblings(general []fuse.Term) {
	type family struct {
		base string
		part release.Part
	}
	derived := map[family][]string{}
	for _, t := range general {
		if t.Base == "" || isPhrase(t.Text) {
			continue
		}
		f := family{t.Base, n.terms[t.Text].Part}
		for _, sibling := range derived[f] {
			n.link(t.Text, sibling, true)
			n.link(sibling, t.Text, true)
		}
		derived[f] = append(derived[f], t.Text)
	}
}
