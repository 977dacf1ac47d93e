package vocabulary

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
)

// Form is a word as written, and how often it occurs in 2^morph.MaxFrequency words.
type Form struct {
	Word  string
	Count float64
}

// minTexts keeps a word that only one or two people wrote from shaping the vocabulary.
const minTexts = 3

// CountForms pools a frequency list with the words of some texts. The two have equal weight.
func CountForms(tag string, list map[string]int, texts []string) []Form {
	// Where most texts have accents, those without were typed carelessly: their kotu is not kot, "jeans".
	if accented := slices.DeleteFunc(slices.Clone(texts), reading.IsUnaccented); 2*len(accented) > len(texts) {
		texts = accented
	}
	type tally struct{ count, texts, last int }
	tallies := map[string]*tally{}
	for i, text := range texts {
		for word := range strings.FieldsFuncSeq(engine.Lower(tag, text), isNotInWord) {
			t := tallies[word]
			if t == nil {
				t = &tally{last: -1}
				tallies[strings.Clone(word)] = t
			}
			if t.count++; t.last != i {
				t.texts, t.last = t.texts+1, i
			}
		}
	}
	used := map[string]int{}
	for word, t := range tallies {
		if t.texts >= minTexts {
			used[word] = t.count
		}
	}

	samples := slices.DeleteFunc([]map[string]int{list, used}, func(m map[string]int) bool { return len(m) == 0 })
	pooled := map[string]float64{}
	for _, sample := range samples {
		total := 0
		for _, count := range sample {
			total += count
		}
		for word, count := range sample {
			pooled[word] += float64(count) * (1 << morph.MaxFrequency) / float64(total*len(samples))
		}
	}
	forms := make([]Form, 0, len(pooled))
	for _, word := range slices.Sorted(maps.Keys(pooled)) {
		forms = append(forms, Form{word, pooled[word]})
	}
	return forms
}

func isNotInWord(r rune) bool { return !unicode.IsLetter(r) && r != '\'' && r != '’' }
