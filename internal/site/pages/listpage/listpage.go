// Package listpage gathers the pages that list terms: the lexicon's table, A to Z, the topics and the emotions.
package listpage

import (
	"github.com/duygu-lexicon/duygu/internal/site/dictionary"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

// Pages makes them from the terms.
type Pages struct {
	*view.Site
	Terms *dictionary.Index
}
