package fuse

import (
	"cmp"
	"maps"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
)

// The greatest weight that each kind of direct evidence can have.
const (
	// A rating decides its term's score. Its weight counts only towards the confidence.
	curatedWeight = 2
	englishWeight = 1
	// SentiWordNet was itself built by machine, and is wrong more often than the rated lists.
	wordNetWeight = 0.5
	senseWeight   = 0.5
)

// numberTerms gives an id to every term that some source has, in byte order.
func (n *Network) numberTerms(s Sources) {
	ids := make(map[string]int32, len(s.Words)+len(s.Thesaurus.Senses))
	for _, word := range s.Words {
		ids[word] = 0
	}
	for _, e := range s.Curated {
		ids[e.Term] = 0
	}
	for word := range s.Thesaurus.Senses {
		ids[word] = 0
	}
	for _, d := range s.Dictionaries {
		for _, equivalents := range d.Entries {
			for _, e := range equivalents {
				ids[e.Term] = 0
			}
		}
	}
	for _, links := range s.Senses {
		for _, words := range links.Words {
			for _, word := range words {
				ids[word] = 0
			}
		}
	}
	for _, g := range s.Graphs {
		for _, e := range g.Edges {
			ids[e.From], ids[e.To] = 0, 0
		}
	}
	n.terms, n.ids = slices.Sorted(maps.Keys(ids)), ids
	for id, term := range n.terms {
		ids[term] = int32(id)
	}
}

func (n *Network) newBallot(kind string) ballot { return ballot{kind, make([]vote, len(n.terms))} }

func (n *Network) listCurated(entries []engine.Entry) {
	n.listed = n.newBallot(Curated)
	for _, e := range entries {
		n.listed.votes[n.ids[e.Term]] = vote{e.Weight.Float(), curatedWeight}
	}
}

// translation is an English word's equivalents, surest first.
type translation struct {
	english string
	terms   []link
}

// poolTranslations pools the dictionaries. An equivalent is surer the earlier it is listed, and the more of them list it.
func (n *Network) poolTranslations(dictionaries []lexical.Dictionary) {
	pooled := map[string][]link{}
	for _, d := range dictionaries {
		for english, equivalents := range d.Entries {
			links := pooled[english]
			for rank, e := range equivalents {
				id := n.ids[e.Term]
				at := slices.IndexFunc(links, func(l link) bool { return l.to == id })
				if at < 0 {
					at, links = len(links), append(links, link{to: id, factor: 1})
				}
				links[at].strength += 3 / float32(3+rank)
			}
			pooled[english] = links
		}
	}
	n.translations = make([]translation, 0, len(pooled))
	for _, english := range slices.Sorted(maps.Keys(pooled)) {
		links := pooled[english]
		slices.SortStableFunc(links, surestFirst)
		n.translations = append(n.translations, translation{english, links})
	}
}

// Glossary returns a function that lists the words that the dictionaries translate as a term, surest first.
func (n *Network) Glossary() func(term string) []string {
	// Here a link leads to a translation, and not to a term.
	backwards := make([][]link, len(n.terms))
	for at, t := range n.translations {
		for _, l := range t.terms {
			backwards[l.to] = append(backwards[l.to], link{to: int32(at), strength: l.strength})
		}
	}
	return func(term string) (words []string) {
		if id, ok := n.ids[term]; ok {
			for _, l := range slices.SortedStableFunc(slices.Values(backwards[id]), surestFirst) {
				words = append(words, n.translations[l.to].english)
			}
		}
		return words
	}
}

func surestFirst(a, b link) int { return cmp.Compare(b.strength, a.strength) }

// translated lets each English lexicon vote through the dictionaries.
func (n *Network) translated(english English) []ballot {
	total := make([]float64, len(n.terms))
	for _, t := range n.translations {
		for _, l := range t.terms {
			total[l.to] += float64(l.strength)
		}
	}
	ballots := []ballot{n.throughDictionaries(lexical.WordList{Name: SentiWordNet, Scores: english.Unified}, wordNetWeight, total)}
	for _, list := range english.Lists {
		ballots = append(ballots, n.throughDictionaries(list, englishWeight, total))
	}
	return ballots
}

// throughDictionaries averages a term's English words. Those that the list does not score count
// as half a vote for 0, so that one rare polar sense does not make an opinion of a plain word.
func (n *Network) throughDictionaries(list lexical.WordList, weight float64, total []float64) ballot {
	b := n.newBallot(list.Name)
	scale := typicalScore / meanStrength(list.Scores)
	for _, t := range n.translations {
		if score := list.Scores[t.english]; score != 0 {
			for _, l := range t.terms {
				b.votes[l.to].score += float64(float64(l.strength) * max(-1, min(score*scale, 1)))
				b.votes[l.to].weight += float64(l.strength)
			}
		}
	}
	for id, v := range b.votes {
		if v.weight > 0 {
			b.votes[id] = vote{v.score / ((v.weight + total[id]) / 2), weight * saturate(v.weight)}
		}
	}
	return b
}

// typicalScore is the mean strength to which every English list is brought.
const typicalScore = 0.55

func meanStrength(scores map[string]float64) float64 {
	var sum engine.Weight // integers add up the same in any order
	for _, score := range scores {
		sum += engine.WeightOf(score).Abs()
	}
	return sum.Float() / float64(len(scores))
}

// saturate grows from 0 towards 1, and is 0.5 for an amount of 1.
func saturate(amount float64) float64 { return amount / (amount + 1) }

// bySense averages the synsets that a term is linked to, which no wrong sense of an English word can spoil.
func (n *Network) bySense(wordNet lexical.WordNet) ballot {
	b := n.newBallot(Senses)
	for _, synset := range wordNet.Synsets {
		for _, links := range n.senses {
			for _, word := range links.Words[synset.ID] {
				v := &b.votes[n.ids[word]]
				v.score, v.weight = v.score+(synset.Positive-synset.Negative), v.weight+1
			}
		}
	}
	for id, v := range b.votes {
		if v.weight > 0 {
			b.votes[id] = vote{v.score / v.weight, senseWeight * saturate(v.weight)}
		}
	}
	return b
}
