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

	merit := func(p pair) int { return support[p] + prior(wordNet.Senses[p.english]) }
	best := map[string]string{}
	for candidate := range support {
		rival, taken := best[candidate.term]
		if !taken || cmp.Or(cmp.Compare(merit(candidate), merit(pair{candidate.term, rival})), cmp.Compare(rival, candidate.english)) > 0 {
			best[candidate.term] = candidate.english
		}
	}
	return best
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
