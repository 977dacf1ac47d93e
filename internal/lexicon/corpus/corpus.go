// Package corpus holds labelled texts, and keeps those that may be learnt from apart from those that measure.
package corpus

import (
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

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
