// Package release holds what the pipeline computed, and stores it as sorted plain-text files.
package release

import (
	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// The models that other packages ask for by name.
const (
	General = "general"
	Tuned   = "tuned"
	// OpenModel is tuned's reader, trained on openly licensed text alone.
	OpenModel = "open"
	Beam      = "beam"
	// Parallel is the best of the translated lexicons.
	Parallel = "tsd-p"
)

// Release is the pipeline's result. A stage whose sources a project lacks leaves its part empty.
type Release struct {
	// Version is the format that it was stored in. Write always uses FormatVersion.
	Version int
	// Digest covers the inputs that only the pipeline can apply.
	Digest string
	// RulesDigest covers the rule words and overrides with which Results were measured.
	RulesDigest string
	// Stems is the vocabulary that all the models share.
	Stems []morph.Stem
	// Models come best first: the first is the default.
	Models []engine.Lexicon
	// Terms has every term that general, beam or a tsd model scores, in byte order.
	Terms []Term
	// SaidOf is sorted by term, and then commonest first.
	SaidOf  []SaidOf
	Trees   []Tree
	Results Results
	// Catalogues of findings are encoded, and keyed by findings.CatalogueFor.
	Catalogues map[string][]byte
}

// Extras is other people's text. Pages built from the sources show it; the release never stores it.
type Extras struct {
	// Senses are keyed by English word.
	Senses map[string][]Sense
	// Quotes are keyed by term, and come only from corpora that allow quoting.
	Quotes map[string][]Quote
}

// Sense is one WordNet meaning of an English word.
type Sense struct {
	// PartOfSpeech is a, n, r or v.
	PartOfSpeech       string
	Number             int
	Positive, Negative float64
	Gloss              string
}

// Quote is a sentence from a review.
type Quote struct{ Corpus, Text string }
