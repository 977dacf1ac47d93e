package translate

import (
	"cmp"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
)

// Back translates the wanted terms into English, by reading the dictionaries backwards. It never looks
// at a sentiment score, so that the result can check a sign. Terms with no translation are left out.
func (d Dictionaries) Back(wordNet lexical.WordNet, wanted func(term string) bool) map[string]string {
	best := map[string]string{}
	for term, words := range d.Reversed(wordNet, wanted) {
		best[term] = words[0].English
	}
	return best
}

// Reverse is an English word that some dictionaries translate as a term.
type Reverse struct {
	English      string
	Dictionaries int
	merit        int
}

// Reversed lists the English words for each wanted term, likeliest first.
func (d Dictionaries) Reversed(wordNet lexical.WordNet, wanted func(term string) bool) map[string][]Reverse {
	type pair struct{ term, english string }
	support := map[pair]Reverse{}
	for _, dictionary := range d {
		for english, equivalents := range dictionary.Entries {
			for rank, equivalent := range equivalents {
				if p := (pair{equivalent.Term, english}); wanted(p.term) {
					support[p] = Reverse{english, support[p].Dictionaries + 1, support[p].merit + vote + vote/(rank+1)}
				}
			}
		}
	}
	reversed := map[string][]Reverse{}
	for p, word := range support {
		word.merit += prior(wordNet.Senses[p.english])
		reversed[p.term] = append(reversed[p.term], word)
	}
	for _, words := range reversed {
		slices.SortFunc(words, func(a, b Reverse) int {
			return cmp.Or(cmp.Compare(b.merit, a.merit), cmp.Compare(a.English, b.English))
		})
	}
	return reversed
}

// vote is what a dictionary's word is worth. Its first equivalent counts double, later ones less and less.
const vote = 60

// prior favours English words that WordNet knows, adjectives, and common words, which have many senses.
func prior(senses []lexical.Sense) int {
	if len(senses) == 0 {
		return 0
	}
	merit := 2*vote + min(len(senses), 6)*vote/6
	if senses[0].Part == lexical.Adjective {
		merit += vote
	}
	return merit
}
