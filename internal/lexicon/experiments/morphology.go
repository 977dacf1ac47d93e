package experiments

import (
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

// morphology measures the analyser on the half of each treebank that a hash sets aside for reporting.
func (s *Setup) morphology() (results []release.Morphology) {
	for _, treebank := range s.Treebanks {
		all := release.Morphology{Treebank: treebank.Name, Stems: "all"}
		shipped := release.Morphology{Treebank: treebank.Name, Stems: "shipped"}
		for _, sentence := range treebank.Sentences {
			if eval.InTestHalf(sentence.Text) {
				countSentence(&all, s.Vocabulary.Language, sentence)
				countSentence(&shipped, s.Language, sentence)
			}
		}
		results = append(results, all, shipped)
	}
	return results
}

func countSentence(m *release.Morphology, language *engine.Language, sentence lexical.Sentence) {
	for i, ours := range readAligned(language, sentence) {
		gold := sentence.Words[i]
		if gold.UPOS != "NOUN" && gold.UPOS != "ADJ" && gold.UPOS != "VERB" {
			continue
		}
		m.Words++
		if sameLemma(language, ours.Lemma, gold.Lemma) {
			m.Exact++
		}
		if sameLemma(language, ours.Lemma, gold.Lemma) || derives(language, ours.Lemma, gold.Lemma) {
			m.Related++
		}

		// A treebank gives no polarity for some participles, and calls değil and yok negative, which no suffix negates.
		isVerb := isVerb(language, gold.Lemma)
		if isVerb && !gold.HasPolarity {
			continue
		}
		negated := gold.Negated && isVerb
		found := ours.Marks.Has(morph.Negated)
		m.Negated += count(negated)
		m.Found += count(found)
		m.Both += count(negated && found)
	}
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// readAligned reads a sentence as one text, and returns the engine's word for each of the treebank's.
func readAligned(language *engine.Language, sentence lexical.Sentence) []reading.Word {
	var text strings.Builder
	starts := map[int]int{}
	for i, word := range sentence.Words {
		starts[text.Len()] = i
		text.WriteString(word.Form + " ")
	}
	aligned := make([]reading.Word, len(sentence.Words))
	for _, word := range language.Read(text.String()).Words() {
		if i, ok := starts[word.Start]; ok {
			aligned[i] = word
		}
	}
	return aligned
}

// citations are the ways in which our vocabulary may write a treebank's lemma, which gives verbs without their infinitive.
func citations(language *engine.Language, gold string) []string {
	return append(language.Grammar().Infinitives(gold), gold)
}

func sameLemma(language *engine.Language, ours, gold string) bool {
	return slices.Contains(citations(language, gold), ours)
}

func isVerb(language *engine.Language, gold string) bool {
	return slices.ContainsFunc(language.Grammar().Infinitives(gold), func(infinitive string) bool { return len(language.Analyses(infinitive)) > 0 })
}

// derives reports whether one lemma is the other with suffixes that make a new word: bozulmak and boz.
func derives(language *engine.Language, ours, gold string) bool {
	const newWord = morph.Derived | morph.Participle | morph.VerbalNoun
	has := func(word string, isBase func(lemma string) bool) bool {
		return slices.ContainsFunc(language.Analyses(word), func(a reading.Analysis) bool { return a.Marks.Has(newWord) && isBase(a.Lemma) })
	}
	return has(ours, func(base string) bool { return sameLemma(language, base, gold) }) ||
		slices.ContainsFunc(citations(language, gold), func(word string) bool { return has(word, func(base string) bool { return base == ours }) })
}
