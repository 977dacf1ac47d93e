// Package duygu classifies the sentiment of Turkish text, and gives its reasons.
//
// The models are built in, so nothing is downloaded. They give the answers of `sitegen classify`.
// The code is under the MIT licence, and the model "general" draws on openly licensed sources alone.
// The other models draw on sources that are offered for research only.
package duygu

import (
	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/findings"
)

// Model scores texts. It is safe for use by many goroutines, and meant to be loaded once and kept.
type Model struct {
	engine    *engine.Model
	catalogue func() findings.Catalogue
}

// Classify returns the verdict on a text.
func (m *Model) Classify(text string) Verdict { return verdictOf(m.engine.Classify(text)) }

// Explain returns the verdict on a text, with the words and rules that led to it.
func (m *Model) Explain(text string) Explanation { return explanationOf(text, m.engine.Explain(text)) }

// Opinions returns the verdict on a text, with what it praises and criticises.
func (m *Model) Opinions(text string) Breakdown {
	verdict, opinions := m.engine.Opinions(text)
	return breakdownOf(text, verdict, opinions)
}

// Lemmas returns the dictionary forms that a word may have, likeliest first.
func (m *Model) Lemmas(word string) []string { return m.engine.Language().Lemmas(word) }
