package classify

import (
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
)

// textColumn is a column of words that a table gains after the label and the score.
type textColumn struct {
	name string
	cell func(text string, result *engine.Explanation) string
}

// textColumns returns those that the job asks for, named so that they differ from the table's own.
func (j Job) textColumns(own []string) []textColumn {
	var columns []textColumn
	if j.Opinions {
		names := delimited.ResultColumns(own, "praised", "criticised", "complaint", "requests")
		columns = append(columns,
			textColumn{names[0], topicsThatAre(engine.Positive)},
			textColumn{names[1], topicsThatAre(engine.Negative)},
			textColumn{names[2], strongestComplaint},
			textColumn{names[3], requests},
		)
	}
	if j.Explain {
		explanation := func(text string, result *engine.Explanation) string { return reasons(text, result.Matches) }
		columns = append(columns, textColumn{delimited.ResultColumns(own, "explanation")[0], explanation})
	}
	return columns
}

// topicsThatAre lists each topic once, in the order of the text: "food, service".
func topicsThatAre(label engine.Label) func(string, *engine.Explanation) string {
	return func(_ string, result *engine.Explanation) string {
		topics := make([]string, 0, 8)
		for i := range result.Opinions {
			if opinion := &result.Opinions[i]; opinion.Label == label && !slices.Contains(topics, opinion.Topic) {
				topics = append(topics, opinion.Topic)
			}
		}
		return strings.Join(topics, ", ")
	}
}

func strongestComplaint(text string, result *engine.Explanation) string {
	var strongest engine.Opinion
	for _, opinion := range result.Opinions {
		if opinion.Label == engine.Negative && opinion.Score < strongest.Score {
			strongest = opinion
		}
	}
	return spanned(text, strongest.Span)
}

func requests(text string, result *engine.Explanation) string {
	var clauses []string
	for _, opinion := range result.Opinions {
		if opinion.Label == engine.Request {
			clauses = append(clauses, spanned(text, opinion.Span))
		}
	}
	return strings.Join(clauses, "; ")
}

// reasons fits the matches into one cell, the strongest first: berbat -0.9, güzel -0.35 (negation).
func reasons(text string, matches []engine.Match) string {
	var out []byte
	for i, match := range byStrength(matches) {
		if i > 0 {
			out = append(out, ", "...)
		}
		out = append(append(out, spanned(text, match.Span)...), ' ')
		out = appendSigned(out, match.Contribution)
		for _, step := range match.Steps {
			if step.Rule != engine.ClauseStep {
				out = append(append(append(out, " ("...), step.Rule...), ')')
			}
		}
	}
	return string(out)
}
