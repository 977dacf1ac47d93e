package findings

import (
	"slices"
	"strings"
)

// isName also knows a name at the start of a sentence, by how the rest of the file writes it.
func (f *file) isName(w Word) bool {
	number, known := f.numbers[w.Term]
	return w.MayBeName || known && 3*f.terms[number].asName > f.terms[number].clauses
}

// isPrivate reports whether a word may be a person's name, however it is cased: the dictionary lacks it, or
// it stands where a name does, here or often in the file.
func (f *file) isPrivate(words []Word, i int) bool {
	number, known := f.numbers[words[i].Term]
	return words[i].IsUnlisted || standsAsName(words, i) || known && 3*f.terms[number].placedAsName > f.terms[number].clauses
}

// titles follow a name: demir bey.
var titles = strings.Fields("bey beyefendi hanım hanımefendi abi abla usta hoca")

// standsAsName finds the names that are also words: before a title, or after what may be a first name, as in mehmet kaya.
func standsAsName(words []Word, i int) bool {
	beforeTitle := i+1 < len(words) && slices.Contains(titles, words[i+1].Term)
	return !words[i].IsPast && (beforeTitle || i > 0 && words[i-1].IsUnlisted)
}
