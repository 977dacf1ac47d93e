package pipeline

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/vocabulary"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

const (
	maxForms = 40
	// minForms is how many forms a scored term is given where the counted text has fewer.
	minForms = 5
)

// addForms gives each word its inflected forms, and its frequency over all of them. A form belongs
// to its likeliest lemma, unless it is a form of another headword too, as karım is of karı.
func (terms termIndex) addForms(language *engine.Language, forms []vocabulary.Form) {
	counts := map[string]float64{}
	commonestFirst := slices.SortedStableFunc(slices.Values(forms), func(a, b vocabulary.Form) int { return cmp.Compare(b.Count, a.Count) })
	for _, form := range commonestFirst {
		analyses := language.Analyses(form.Word)
		if terms[form.Word] != nil {
			counts[form.Word] += form.Count
		}
		if len(analyses) == 0 || analyses[0].Marks.Has(morph.Derived|morph.Misspelt) || language.Knows(form.Word) {
			continue
		}
		best := analyses[0]
		term := terms[best.Lemma]
		if term == nil || slices.ContainsFunc(analyses, func(a reading.Analysis) bool { return rivals(a, best) }) {
			continue
		}
		counts[best.Lemma] += form.Count
		term.Forms = appendNew(term.Forms, form.Word, maxForms)
	}
	for text, count := range counts {
		terms[text].Frequency = zipf(count / (1 << morph.MaxFrequency))
	}
}

// rivals reports a reading by a longer lemma that is nearly as likely as the best.
func rivals(other, best reading.Analysis) bool {
	const bits = 4
	return len(other.Lemma) > len(best.Lemma) && strings.HasPrefix(other.Lemma, best.Lemma) && other.Cost <= best.Cost+bits
}

// addUnattestedForms inflects the scored words, and the last word of each phrase that is a verb.
func (terms termIndex) addUnattestedForms(language *engine.Language) {
	attested := map[string][]string{}
	for text, term := range terms {
		attested[text] = term.Forms
	}
	inflector := vocabulary.NewInflector(language, attested)
	for text, term := range terms {
		inflects := term.Part == release.Verb || !isPhrase(text) && !slices.Contains([]release.Part{release.Adverb, release.Interjection, release.Emoji}, term.Part)
		if term.Unscored != "" || !inflects || len(term.Forms) >= minForms {
			continue
		}
		last := strings.LastIndexByte(text, ' ') + 1
		for _, form := range inflector.Forms(text[last:], minForms) {
			term.Forms = appendNew(term.Forms, text[:last]+form, minForms)
		}
	}
}

// addRareFrequencies counts what a frequency list lacks, its phrases and its rare words, in a thesaurus's examples and definitions.
func (terms termIndex) addRareFrequencies(language *engine.Language, general engine.Lexicon, thesaurus lexical.Thesaurus) {
	texts := examplesOf(thesaurus)
	for _, meaning := range thesaurus.Meanings {
		texts = append(texts, meaning.Definition)
	}
	model := engine.NewModel(language, general)
	counts, words := map[string]int{}, 0
	for _, text := range texts {
		words += strings.Count(text, " ") + 1
		for _, match := range model.Explain(text).Matches {
			counts[match.Lemma]++
		}
	}
	for text, count := range counts {
		if term := terms[text]; term != nil && term.Frequency == 0 {
			// The frequency list has an equal say, and counts none.
			term.Frequency = zipf(float64(count) / float64(2*words))
		}
	}
}

// zipf puts a share of all words on the Zipf scale, in tenths.
func zipf(share float64) engine.Weight {
	return engine.Weight(math.Round(max(math.Log10(share*1e9), 0.1)*10)) * engine.One / 10
}
