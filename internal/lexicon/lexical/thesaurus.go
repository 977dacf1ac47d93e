package lexical

import (
	"cmp"
	"slices"
)

// Interjection is a part of speech that a thesaurus may have, and WordNet lacks.
const Interjection Part = 'i'

// Thesaurus is a dictionary of the project's own language, arranged by meaning.
type Thesaurus struct {
	Meanings []Meaning
	// Senses lists each headword's meanings, the commonest first.
	Senses map[string][]Ranked
}

// Meaning is a set of synonyms, with their definition.
type Meaning struct {
	Part       Part
	Words      []Member
	Definition string
	Examples   []string
	// Technical meanings belong to a field, such as botany or law.
	Technical bool
	// Antonyms index the thesaurus's Meanings.
	Antonyms []int
}

// Ranked is a meaning as one of a headword's senses.
type Ranked struct {
	// Meaning indexes the thesaurus's Meanings.
	Meaning, Number int
}

// NewThesaurus indexes meanings by their words.
func NewThesaurus(meanings []Meaning) Thesaurus {
	senses := make(map[string][]Ranked, len(meanings))
	for i, meaning := range meanings {
		for _, word := range meaning.Words {
			senses[word.Term] = append(senses[word.Term], Ranked{i, word.Number})
		}
	}
	for _, list := range senses {
		slices.SortStableFunc(list, func(a, b Ranked) int { return cmp.Compare(a.Number, b.Number) })
	}
	return Thesaurus{meanings, senses}
}

// Share estimates the part of a word's uses that have one of its meanings. The nth sense counts 1/n.
func (t Thesaurus) Share(word string, meaning int) float64 {
	var own, all float64
	for i, sense := range t.Senses[word] {
		if all += 1 / float64(i+1); sense.Meaning == meaning {
			own = 1 / float64(i+1)
		}
	}
	return own / all
}
