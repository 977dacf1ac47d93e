package termpage

import (
	"cmp"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/dictionary"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

// The least confidence that is called high or medium.
const (
	highConfidence   = engine.One * 8 / 10
	mediumConfidence = engine.One * 6 / 10
)

// confidence says how sure a computed score is, and how often scores that sure were found right.
func (p *Pages) confidence(entry *dictionary.Entry) (confidence, accuracy string) {
	if entry.Basis != dictionary.Computed && entry.Basis != dictionary.Inherited {
		return "", ""
	}
	key := "term.confidence_low"
	if entry.Confidence >= highConfidence {
		key = "term.confidence_high"
	} else if entry.Confidence >= mediumConfidence {
		key = "term.confidence_medium"
	}
	if at := slices.IndexFunc(p.index.Bands, func(band release.Band) bool {
		return entry.Confidence >= band.From && (entry.Confidence < band.To || band.To >= engine.One)
	}); at >= 0 {
		accuracy = p.accuracies[at]
	}
	return p.site.T(key, p.site.Hundredths(entry.Confidence)), accuracy
}

func (p *Pages) evidence(entry *dictionary.Entry) []view.Evidence {
	reasons := entry.Reasons()
	rows := make([]view.Evidence, len(reasons))
	for i, reason := range reasons {
		rows[i] = view.Evidence{
			Title: p.site.Name("evidence", reason.Kind), Share: p.site.Percent(reason.Share.Float(), 0), Score: reason.Score, Adds: reason.Adds,
		}
	}
	return rows
}

func (p *Pages) uses(entry *dictionary.Entry) []view.Use {
	var uses []view.Use
	add := func(domain string, positive, negative int) {
		if total := positive + negative; total > 0 {
			uses = append(uses, view.Use{Domain: domain, Positive: positive, Negative: negative, Negatives: view.Length(float64(negative) / float64(total))})
		}
	}
	var negated release.Use
	for _, use := range entry.Uses {
		add(p.site.Name("corpus", use.Corpus), use.Positive, use.Negative)
		negated.Positive += use.NegatedPositive
		negated.Negative += use.NegatedNegative
	}
	add(p.site.T("term.uses_negated"), negated.Positive, negated.Negative)
	return uses
}

// methods has a row for each other model that scores the term, and a note on the rest.
func (p *Pages) methods(entry *dictionary.Entry) (rows []view.Method, note string) {
	var silent, largest []string
	for m := 1; m < len(p.index.Models); m++ {
		model, score := p.index.Models[m], entry.Scores[m]
		if base, isVariant := strings.CutSuffix(model, dictionary.VariantSuffix); isVariant {
			if score.Known && score != p.index.ScoreOf(entry, base) {
				largest = append(largest, p.site.Name("model", base)+" "+p.site.Score(score.Weight))
			}
		} else if score.Known {
			rows = append(rows, view.Method{Title: p.site.Name("model", model), Detail: p.site.MethodOf(model), Score: score.Weight})
		} else {
			silent = append(silent, p.site.Name("model", model))
		}
	}
	if len(largest) > 0 {
		note = p.site.T("term.largest", strings.Join(largest, ", ")) + " "
	}
	if len(silent) > 0 && len(rows) > 0 {
		note += p.site.T("term.silent", strings.Join(silent, ", "))
	}
	return rows, note
}

func (p *Pages) english(entry *dictionary.Entry) []view.English {
	words := make([]view.English, len(entry.English))
	for i, english := range entry.English {
		voters := cmp.Or(p.site.List(english.Dictionaries, ", "), p.site.T("term.by_synonym"))
		words[i] = view.English{Word: english.Word, Score: english.Score, Dictionaries: voters}
		if i >= maxGlossed {
			continue
		}
		var senses []view.Sense
		for _, sense := range p.extras.Senses[english.Word] {
			definition, _, _ := strings.Cut(sense.Gloss, `; "`) // WordNet's examples follow in quotes
			senses = append(senses, view.Sense{
				PartOfSpeech: p.site.Lookup("term", "part_"+sense.PartOfSpeech), Definition: definition,
				Score: engine.WeightOf(sense.Positive - sense.Negative),
			})
		}
		shown := min(len(senses), maxSenses)
		words[i].Senses, words[i].MoreSenses = senses[:shown], senses[shown:]
	}
	return words
}
