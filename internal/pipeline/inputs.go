package pipeline

import (
	"github.com/duygu-lexicon/duygu/internal/config"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/eval"
	"github.com/duygu-lexicon/duygu/internal/lexical"
)

// Inputs is everything that site.toml names, read into plain values. Lists keep the order of
// the configuration, and whatever a project lacks is empty.
type Inputs struct {
	WordNet      lexical.WordNet
	Dictionaries []lexical.Dictionary
	// Senses come from the dictionary inputs that are keyed by synset.
	Senses []lexical.SenseLinks
	// English lexicons are evidence; Checks only check the beam search.
	English, Checks []lexical.WordList
	Graphs          []lexical.Graph
	Corpora         []Corpus
	Comparisons     []Comparison
	Roots           []morph.Stem
	// Frequency counts word forms in ordinary text.
	Frequency map[string]int
	Treebanks []lexical.Treebank
}

// Corpus is a set of labelled texts, with its settings.
type Corpus struct {
	config.Corpus
	// OwnSplit is false where a hash of the text chose the test half.
	OwnSplit bool
	Rows     []Row
}

// Row is one labelled text.
type Row struct {
	Text  string
	Class eval.Class
	Test  bool
}

// Comparison is someone else's lexicon in the project's language.
type Comparison struct {
	lexical.WordList
	// Reference makes it the standard for word-level quality.
	Reference bool
}
