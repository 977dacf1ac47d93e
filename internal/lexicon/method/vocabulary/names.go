package vocabulary

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/engine"
)

// FindNames returns the words that writers often capitalise inside a sentence, such as Cem and
// Bodrum, which a dictionary lists as ordinary words. It finds none in a language that capitalises its nouns.
func FindNames(tag string, texts []string) map[string]bool {
	type tally struct{ uses, capitals int }
	tallies := map[string]*tally{}
	var all tally
	for _, text := range texts {
		afterSmallLetter := false
		for field := range strings.FieldsSeq(text) {
			if first, _ := utf8.DecodeRuneInString(field); afterSmallLetter && unicode.IsLetter(first) {
				word := engine.Lower(tag, field[:strings.IndexFunc(field+" ", isNotLetter)])
				if tallies[word] == nil {
					tallies[word] = &tally{}
				}
				for _, t := range [...]*tally{tallies[word], &all} {
					if t.uses++; unicode.IsUpper(first) {
						t.capitals++
					}
				}
			}
			last, _ := utf8.DecodeLastRuneInString(field)
			afterSmallLetter = unicode.IsLower(last)
		}
	}
	names := map[string]bool{}
	for word, t := range tallies {
		// Many people write even names in small letters, so a third is often.
		if t.capitals >= minTexts && 3*t.capitals >= t.uses && 8*all.capitals < all.uses {
			names[word] = true
		}
	}
	return names
}

func isNotLetter(r rune) bool { return !unicode.IsLetter(r) }
