package pipeline

import (
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
)

// Inputs is everything that site.toml names, read into plain values. Lists keep the order of
// the configuration, and whatever a project lacks is empty.
type Inputs struct {
	WordNet      lexical.WordNet
	Dictionaries []lexical.Dictionary
	// Senses has, for each dictionary, what its inputs that are keyed by synset give.
	Senses []lexical.SenseLinks
	// English lexicons are evidence; Checks only check the beam search.
	English, Checks []lexical.WordList
	Graphs          []lexical.Graph
	Corpora         []corpus.Corpus
	Comparisons     []lexical.Comparison
	Roots           []morph.Stem
	// Frequency counts word forms in ordinary text.
	Frequency map[string]int
	Thesaurus lexical.Thesaurus
	Emotions  []lexical.EmotionCorpus
	Treebanks []lexical.Treebank
	Opinions  []lexical.OpinionCorpus
	Points    []lexical.PointSet
	// Cases are test sentences, which nothing may be learnt from.
	Cases []string

	// Open is the openly licensed part of the inputs that general is made from. It has no corpora.
	Open *Inputs
}
