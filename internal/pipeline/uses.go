package pipeline

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/eval"
	"github.com/duygu-lexicon/duygu/internal/method/learn"
	"github.com/duygu-lexicon/duygu/internal/release"
)

const (
	maxQuotes      = 3
	maxQuoteLength = 200
)

// addUses counts the train reviews in which each term is affirmed, and quotes those that allow it.
// Like the tuned model, it says nothing of a term that only a few reviews hold.
func (r *run) addUses(terms termIndex) {
	finder := engine.Lexicon{}
	for _, model := range append(r.paperModels(), r.general) {
		finder.Entries = append(finder.Entries, model.Entries...)
	}
	model := engine.NewModel(r.language, finder)
	r.extras.Quotes = map[string][]release.Quote{}

	for _, c := range r.corpora {
		counts := map[engine.FeatureID][3]int{}
		var found []engine.Occurrence
		var ids []engine.FeatureID
		for review := range c.train {
			found, _ = model.Occurrences(found[:0], review.read)
			ids = ids[:0]
			for _, o := range found {
				if o.ID.IsAffirmed() {
					ids = append(ids, o.ID.AnyMood())
				}
			}
			slices.Sort(ids)
			for _, id := range slices.Compact(ids) {
				classes := counts[id]
				classes[review.Class]++
				counts[id] = classes
			}
			if c.Quote {
				r.quote(model, c.Name, review.Text)
			}
		}
		for id, classes := range counts {
			feature, _ := model.Feature(id)
			use := release.Use{Corpus: c.Name, Positive: classes[eval.Positive], Negative: classes[eval.Negative]}
			if term := terms[feature.Term]; term != nil && use.Positive+use.Negative >= learn.MinTexts {
				term.Uses = append(term.Uses, use)
			}
		}
	}
}

func (r *run) quote(model *engine.Model, corpus, text string) {
	explanation := model.Explain(text)
	sentences := explanation.Sentences
	for _, match := range explanation.Matches {
		for sentences[0].End < match.End {
			sentences = sentences[1:]
		}
		quote := release.Quote{Corpus: corpus, Text: text[sentences[0].Start:sentences[0].End]}
		if quotes := r.extras.Quotes[match.Lemma]; len(quotes) < maxQuotes && len(quote.Text) <= maxQuoteLength && !slices.Contains(quotes, quote) {
			r.extras.Quotes[match.Lemma] = append(quotes, quote)
		}
	}
}
