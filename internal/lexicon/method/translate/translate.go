package translate

import (
	"cmp"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
)

// Dictionaries are the voters on a translation, most trusted first.
type Dictionaries []lexical.Dictionary

// Method chooses the translation of an English term, or returns "".
type Method func(english string) string

// Choice is an English term, its score, and the translation that a method chose.
type Choice struct {
	English Scored
	Term    string
}

// Apply translates as much of a list as the method can.
func (method Method) Apply(list []Scored) []Choice {
	var choices []Choice
	for _, english := range list {
		if term := method(english.Term); term != "" {
			choices = append(choices, Choice{english, term})
		}
	}
	return choices
}

// Serial is the first translation of the first dictionary that has one.
func (d Dictionaries) Serial(english string) string {
	for _, dictionary := range d {
		if equivalents := dictionary.Entries[english]; len(equivalents) > 0 {
			return equivalents[0].Term
		}
	}
	return ""
}

// Parallel is the translation that most dictionaries give, and at least two.
// Among equals, the one that is met first wins.
func (d Dictionaries) Parallel(english string) string {
	best, most := "", 1
	for i, dictionary := range d {
		for _, candidate := range dictionary.Entries[english] {
			votes := 1
			for _, later := range d[i+1:] {
				if later.Gives(english, candidate.Term) {
					votes++
				}
			}
			if votes > most {
				best, most = candidate.Term, votes
			}
		}
	}
	return best
}

// Hybrid is parallel, else serial, else the same for the term's synonyms in the order of its senses.
func (d Dictionaries) Hybrid(wordNet lexical.WordNet) Method {
	direct := func(english string) string { return cmp.Or(d.Parallel(english), d.Serial(english)) }
	return func(english string) string {
		if term := direct(english); term != "" {
			return term
		}
		for _, sense := range wordNet.Senses[english] {
			for _, synonym := range sense.Terms {
				if term := direct(synonym.Term); term != "" {
					return term
				}
			}
		}
		return ""
	}
}

// Voters names the dictionaries that translate an English term as term.
func (d Dictionaries) Voters(english, term string) []string {
	var names []string
	for _, dictionary := range d {
		if dictionary.Gives(english, term) {
			names = append(names, dictionary.Name)
		}
	}
	return names
}
