package translate

import (
	"cmp"

	"github.com/duygu-lexicon/duygu/internal/lexical"
)

// Back translates the wanted terms into English, by reading the dictionaries backwards. It never looks
// at a sentiment score, so that the result can check a sign. Terms with no translation are left out.
func (d Dictionaries) Back(wordNet lexical.WordNet, wanted func(term string) bool) map[string]string {
	type pair struct{ term, english string }
	support := map[pair]int{}
	for _, dictionary := range d {
		for english, equivalents := range dictionary.Entries {
			for rank, equivalent := range equivalents {
				if wanted(equivalent.Term) {
					support[pair{equivalent.Term, english}] += vote + vote/(rank+1)
				}
			}
		}
	}

	// A word that WordNet knows comes first; the number of its senses stands for how common it is.
	senses := func(english string) int { return len(wordNet.Senses[english]) }
	best := map[string]string{}
	for candidate, votes := range support {
		rival, taken := best[candidate.term]
		if !taken || cmp.Or(
			cmp.Compare(min(senses(candidate.english), 1), min(senses(rival), 1)),
			cmp.Compare(votes, support[pair{candidate.term, rival}]),
			cmp.Compare(senses(candidate.english), senses(rival)),
			cmp.Compare(rival, candidate.english),
		) > 0 {
			best[candidate.term] = candidate.english
		}
	}
	return best
}

// vote is what a dictionary's word is worth. Its first equivalent counts double, later ones less and less.
const vote = 60
