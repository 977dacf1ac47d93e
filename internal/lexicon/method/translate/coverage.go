package translate

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
)

// Agreement counts the terms of a list that two dictionaries both have,
// and those for which they have a translation in common.
func Agreement(list []Scored, first, second lexical.Dictionary) (shared, agreed int) {
	for _, english := range list {
		equivalents := first.Entries[english.Term]
		if len(equivalents) == 0 || len(second.Entries[english.Term]) == 0 {
			continue
		}
		shared++
		if slices.ContainsFunc(equivalents, func(e lexical.Equivalent) bool { return second.Gives(english.Term, e.Term) }) {
			agreed++
		}
	}
	return shared, agreed
}

// Covered counts the terms of a list that a dictionary has.
func Covered(list []Scored, dictionary lexical.Dictionary) int {
	return len(Method(Dictionaries{dictionary}.Serial).Apply(list))
}
