package pipeline

import (
	"maps"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/vocabulary"
	"github.com/duygu-lexicon/duygu/internal/support/parallel"
)

// countStems builds the vocabulary from the roots, the frequency list and some running text.
func countStems(lists lists, in *Inputs, texts []string) *vocabulary.Vocabulary {
	names := parallel.Start(func() map[string]bool { return findNames(lists, texts) })
	forms := vocabulary.CountForms(lists.Grammar.Tag, in.Frequency, texts)
	words := vocabulary.New(lists.Grammar, rootsOf(lists.Grammar, in), forms, lists.terms())
	words.MarkNames(names())
	words.Prefer(slices.Concat(lists.opinions(), lists.Identity))
	return words
}

func examplesOf(thesaurus lexical.Thesaurus) (sentences []string) {
	for _, meaning := range thesaurus.Meanings {
		sentences = append(sentences, meaning.Examples...)
	}
	return sentences
}

// findNames leaves out the curated opinions, since a title or a name does not stop a word from being one.
func findNames(lists lists, texts []string) map[string]bool {
	names := vocabulary.FindNames(lists.Grammar.Tag, texts)
	for _, term := range lists.opinions() {
		delete(names, term)
	}
	return names
}

// rootsOf falls back on the words of the graphs, which are lemmas too.
func rootsOf(grammar engine.Grammar, in *Inputs) []morph.Stem {
	if len(in.Roots) > 0 {
		return in.Roots
	}
	words := map[string]bool{}
	for _, graph := range in.Graphs {
		for _, edge := range graph.Edges {
			words[edge.From], words[edge.To] = true, true
		}
	}
	var roots []morph.Stem
	for _, word := range slices.Sorted(maps.Keys(words)) {
		if !isPhrase(word) {
			roots = append(roots, grammar.NewStem(word, 0))
		}
	}
	return roots
}

// inDictionaryForm returns the inputs with the dictionaries' words as lemmas, by which the engine looks terms up.
func (in Inputs) inDictionaryForm(words *vocabulary.Vocabulary) *Inputs {
	in.Dictionaries = parallel.Map(in.Dictionaries, func(d lexical.Dictionary) lexical.Dictionary { return cited(words, d) })
	return &in
}

func cited(words *vocabulary.Vocabulary, d lexical.Dictionary) lexical.Dictionary {
	entries := make(map[string][]lexical.Equivalent, len(d.Entries))
	for english, equivalents := range d.Entries {
		cited := make([]lexical.Equivalent, 0, len(equivalents))
		for _, e := range equivalents {
			e.Term = words.Citation(e.Term)
			if !slices.ContainsFunc(cited, func(earlier lexical.Equivalent) bool { return earlier.Term == e.Term }) {
				cited = append(cited, e)
			}
		}
		entries[english] = cited
	}
	return lexical.Dictionary{Name: d.Name, Entries: entries, Glosses: d.Glosses}
}

// shipped is the vocabulary once the scored terms have joined it.
type shipped struct {
	Vocabulary *vocabulary.Vocabulary
	// Scored are the terms that it must match.
	Scored    []string
	Selection *vocabulary.Selection
	// Stems are the part of it that the release holds, and Language reads text with only those.
	Stems    []morph.Stem
	Language *engine.Language
}

func shipStems(grammar engine.Grammar, words *vocabulary.Vocabulary, scored []string) (shipped, error) {
	words = words.Extended(scored)
	return newShipped(grammar, words, scored, words.Select(scored))
}

func newShipped(grammar engine.Grammar, words *vocabulary.Vocabulary, scored []string, selection *vocabulary.Selection) (shipped, error) {
	grammar.Stems = selection.Stems()
	language, err := engine.NewLanguage(grammar)
	return shipped{words, scored, selection, grammar.Stems, language}, err
}

// releaseStems is general's own vocabulary, so that it reads text alike in every build, and the few words that only
// the papers' models need. A project with no open source of word counts takes them from its train reviews.
func releaseStems(in generalInputs, general general, paperModels []engine.Lexicon, training []corpus.Training) (shipped, error) {
	own, paperTerms := general.Shipped, termsOfModels(paperModels)
	scored := slices.Concat(own.Scored, paperTerms)
	if len(in.Words.Forms()) > 0 {
		own.Selection.Add(paperTerms)
		return newShipped(in.Lists.Grammar, own.Vocabulary, scored, own.Selection)
	}
	var texts []string
	for _, c := range training {
		for _, review := range c.Reviews {
			texts = append(texts, review.Text)
		}
	}
	return shipStems(in.Lists.Grammar, countStems(in.Lists, in.AsRead, texts), scored)
}
