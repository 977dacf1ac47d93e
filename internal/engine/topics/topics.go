// Package topics finds the words of a topic list in a clause.
package topics

import (
	"cmp"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine/reading"
	"github.com/duygu-lexicon/duygu/internal/engine/syntax"
)

// The two topics that name nothing in particular.
const (
	// Other is the topic of an opinion that no topic covers, with or without a list.
	Other = "other"
	// Overall is, in the default list, the topic of the whole product, hotel or film.
	Overall = "overall"
)

// Topic is a group of the things that opinions are about.
type Topic struct {
	ID string
	// Names has its name in each interface language, by tag.
	Names map[string]string
	// Things are targets of this topic: kahvaltı, oda servisi.
	Things []string
	// Broad are targets that give way to a neighbour with a topic: kalite, in yemek kalitesi.
	Broad []string
	// Opinions give the topic where the target does not: lezzetli.
	Opinions []string
	// Decisive opinions give it whatever the target is: pahalı.
	Decisive []string
	// A text with a word of Unless, and none of When, is not about this topic: in a shop review a pillow is no part of a room.
	Unless, When []string
	// Own are those of its words that the built-in list does not give it. They win over what a model has learnt.
	Own []string
}

// Name returns the topic's name in a language, or else its id.
func (t Topic) Name(language string) string { return cmp.Or(t.Names[language], t.ID) }

// role is how much a listed term says about the topic. The greatest wins.
type role uint8

const (
	vagueOpinion role = iota + 1 // harika speaks of the whole only where nothing is named
	broadNeighbour
	neighbour // a thing in the clause that is not its target
	broadThing
	opinion
	thing
	decisive
)

// listing is one term of the list.
type listing struct {
	text  string
	words []pattern
	topic *Topic
	bar   *bar
	role  role
	isOwn bool
}

// List is some topics made ready for use. It serves any number of goroutines.
type List struct {
	ids map[string]bool
	index
}

// New compiles a topic list.
func New(r *reading.Reader, topics []Topic) *List {
	l := &List{ids: map[string]bool{}, index: newIndex(r)}
	for i := range topics {
		t := &topics[i]
		l.ids[t.ID] = true
		ofOpinions, bar := opinion, newBar(r, t)
		if t.ID == Overall {
			ofOpinions = vagueOpinion
		}
		for i, terms := range [][]string{t.Things, t.Broad, t.Opinions, t.Decisive} {
			for _, term := range terms {
				l.add(r, listing{text: term, topic: t, bar: bar, role: [...]role{thing, broadThing, ofOpinions, decisive}[i], isOwn: slices.Contains(t.Own, term)})
			}
		}
	}
	return l
}

// Has reports whether the list has a topic.
func (l *List) Has(id string) bool { return l.ids[id] }

// Choice is the topic that the list gives a clause.
type Choice struct {
	// Topic is Other where none of its words is listed.
	Topic string
	// IsOwn says that one of the publisher's own words chose it.
	IsOwn bool
}

// Choose returns the topic of a clause and its target, which may be empty, or stand before it. It passes over the words to skip.
func (l *List) Choose(p *syntax.Passage, clause, target syntax.Range, skip []syntax.Range) Choice {
	var best *listing
	bestRank, hasTarget := 0, target.Last >= target.First
	for _, words := range [...]syntax.Range{clause, target} {
		for i := words.First; i <= words.Last; i++ {
			if slices.ContainsFunc(skip, func(r syntax.Range) bool { return r.Has(i) }) {
				continue
			}
			var space [8]*listing
			listings, longest := l.appendEndingAt(space[:0], p, i), 0
			for _, found := range listings {
				longest = max(longest, len(found.words))
			}
			for _, found := range listings {
				if len(found.words) < longest && !found.isOwn {
					continue // Gönül rahatlığı is no comfort.
				}
				// A possessor belongs to the target: otelin konumu.
				isTarget := target.Has(i) || target.Has(i+1) && p.Words[i].Case == syntax.Genitive
				if rank := found.rank(isTarget); rank >= bestRank && (found.role != vagueOpinion || !hasTarget) {
					best, bestRank = found, rank
				}
			}
		}
	}
	switch {
	case best == nil:
		return Choice{Topic: Other}
	case !best.bar.holdsIn(p):
		return Choice{best.topic.ID, best.isOwn && best.role >= opinion}
	case l.Has(Overall):
		return Choice{Topic: Overall}
	}
	return Choice{Topic: Other}
}

// rank prefers the publisher's own words, then the greater role, then the longer phrase.
func (l *listing) rank(isTarget bool) int {
	role := l.role
	if !isTarget && role == thing {
		role = neighbour
	} else if !isTarget && role == broadThing {
		role = broadNeighbour
	}
	rank := int(role)<<8 | len(l.words)
	if l.isOwn && l.role >= opinion {
		rank |= 1 << 16
	}
	return rank
}

// bar is a topic's Unless and When, as lemmas.
type bar struct{ unless, when []bool }

func newBar(r *reading.Reader, t *Topic) *bar {
	if len(t.Unless) == 0 {
		return nil
	}
	setOf := func(lemmas []string) []bool {
		set := make([]bool, r.LemmaCount())
		for _, lemma := range lemmas {
			set[r.ID(lemma)] = r.Knows(lemma)
		}
		return set
	}
	return &bar{setOf(t.Unless), setOf(t.When)}
}

func (b *bar) holdsIn(p *syntax.Passage) (isBarred bool) {
	for i := 0; b != nil && i < len(p.Words); i++ {
		if lemma := p.Words[i].Lemma; b.when[lemma] {
			return false
		} else if b.unless[lemma] {
			isBarred = true
		}
	}
	return isBarred
}

// Spelling returns a target as the list spells it, if it is one of the list's things.
func (l *List) Spelling(p *syntax.Passage, target syntax.Range) string {
	var space [8]*listing
	for _, found := range l.appendEndingAt(space[:0], p, target.Last) {
		if (found.role == thing || found.role == broadThing) && len(found.words) == target.Last-target.First+1 {
			return found.text
		}
	}
	return ""
}
