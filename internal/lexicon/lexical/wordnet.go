package lexical

import (
	"cmp"
	"iter"
	"slices"
)

// Part is a part of speech, as WordNet writes it. It is zero where a source does not tell.
type Part byte

// WordNet's parts of speech.
const (
	Adjective Part = 'a'
	Noun      Part = 'n'
	Adverb    Part = 'r'
	Verb      Part = 'v'
)

// Synset is one meaning in SentiWordNet.
type Synset struct {
	// ID is the WordNet 3.0 offset and part of speech, such as 00001740-a.
	ID                 string
	Part               Part
	Positive, Negative float64
	Terms              []Member
	Gloss              string
}

// Member is a term that has a synset as one of its senses.
type Member struct {
	Term string
	// Number ranks this sense among the term's senses of that part of speech. The commonest is 1.
	Number int
}

// Sense is a synset as one meaning of a term.
type Sense struct {
	*Synset
	Number int
}

// WordNet is SentiWordNet, by meaning and by term.
type WordNet struct {
	Synsets []Synset
	// Senses lists each term's meanings by part of speech, then by number.
	Senses map[string][]Sense
}

// NewWordNet indexes synsets by their terms.
func NewWordNet(synsets []Synset) WordNet {
	senses := make(map[string][]Sense, len(synsets)*4/3)
	for i := range synsets {
		for _, member := range synsets[i].Terms {
			senses[member.Term] = append(senses[member.Term], Sense{&synsets[i], member.Number})
		}
	}
	for _, list := range senses {
		slices.SortStableFunc(list, func(a, b Sense) int {
			return cmp.Or(cmp.Compare(a.Part, b.Part), cmp.Compare(a.Number, b.Number))
		})
	}
	return WordNet{Synsets: synsets, Senses: senses}
}

// ByPart yields a term's senses one part of speech at a time: adjective, noun, adverb, verb.
func ByPart(senses []Sense) iter.Seq[[]Sense] {
	return func(yield func([]Sense) bool) {
		start := 0
		for end := 1; end <= len(senses); end++ {
			if end < len(senses) && senses[end].Part == senses[start].Part {
				continue
			}
			if !yield(senses[start:end]) {
				return
			}
			start = end
		}
	}
}
