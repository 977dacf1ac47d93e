package pipeline

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/learn"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

const (
	maxQuotes      = 3
	maxQuoteLength = 200
)

// addUses counts the train reviews that affirm and that negate each term, and quotes those that allow it.
// Like the tuned model, it says nothing of a term that only a few reviews hold.
func (terms termIndex) addUses(language *engine.Language, models []engine.Lexicon, training []corpus.Training) quotes {
	finder := engine.Lexicon{}
	for _, model := range models {
		finder.Entries = append(finder.Entries, model.Entries...)
	}
	model := engine.NewModel(language, finder)
	quotes := quotes{}

	for _, c := range training {
		if c.Use == config.TrainOnly {
			continue // It may hold one side alone, which would make its counts mislead.
		}
		for text, use := range countUses(model, c.Reviews) {
			if term := terms[text]; term != nil && use.Positive+use.Negative+use.NegatedPositive+use.NegatedNegative >= learn.MinTexts {
				use.Corpus = c.Name
				term.Uses = append(term.Uses, use)
			}
		}
		if c.Quote {
			for _, review := range c.Reviews {
				quotes.add(model, c.Name, review.Text)
			}
		}
	}
	return quotes
}

func countUses(model *engine.Model, reviews []corpus.Review) map[string]release.Use {
	type mention struct {
		term    string
		negated bool
	}
	counts := map[mention][3]int{}
	seen := map[mention]bool{}
	for _, review := range reviews {
		clear(seen)
		model.Inspect(review.Read, func(p *learnt.Passage) {
			for i := range p.Words {
				if w := &p.Words[i]; w.Length > 0 && !w.DeniesAnother && !w.Marks.Has(morph.Without) {
					seen[mention{model.TermText(w.Term), w.IsNegated}] = true
				}
			}
		})
		for m := range seen {
			classes := counts[m]
			classes[review.Class]++
			counts[m] = classes
		}
	}
	uses := map[string]release.Use{}
	for m := range counts {
		affirmed, negated := counts[mention{m.term, false}], counts[mention{m.term, true}]
		uses[m.term] = release.Use{
			Positive: affirmed[eval.Positive], Negative: affirmed[eval.Negative],
			NegatedPositive: negated[eval.Positive], NegatedNegative: negated[eval.Negative],
		}
	}
	return uses
}

// quotes are sentences from reviews, by the terms that they hold.
type quotes map[string][]release.Quote

func (q quotes) add(model *engine.Model, corpus, text string) {
	explanation := model.Explain(text)
	sentences := explanation.Sentences
	for _, match := range explanation.Matches {
		for sentences[0].End < match.End {
			sentences = sentences[1:]
		}
		quote := release.Quote{Corpus: corpus, Text: text[sentences[0].Start:sentences[0].End]}
		if quotes := q[match.Lemma]; len(quotes) < maxQuotes && len(quote.Text) <= maxQuoteLength && !slices.Contains(quotes, quote) {
			q[match.Lemma] = append(quotes, quote)
		}
	}
}
