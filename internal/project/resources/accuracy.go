package resources

import (
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/project/messages"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/reviews/report/page"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

// accuracy returns each model's measures. Each pools its corpora, so that none is picked for its figure.
func accuracy(results release.Results, catalogue messages.Catalogue) map[string][]page.Measure {
	byModel := map[string][]page.Measure{}
	for _, run := range results.Runs {
		if _, done := byModel[run.Model]; !done {
			byModel[run.Model] = slices.Concat(complaints(results, run.Model), verdicts(results, run.Model, catalogue))
		}
	}
	return byModel
}

// verdicts returns the measure that is nearest to a user's own file: labels on reviews from a
// source that nothing was learnt from, or else labels on any test reviews, or else signs alone.
func verdicts(results release.Results, model string, catalogue messages.Catalogue) []page.Measure {
	isUnseen := func(run release.Run) bool {
		return slices.ContainsFunc(results.Corpora, func(c release.Corpus) bool { return c.Name == run.Corpus && c.Train == [3]int{} })
	}
	for _, candidate := range []struct {
		kind string
		fits func(release.Run) bool
	}{
		{"unseen", func(run release.Run) bool { return run.Experiment == release.ThreeWay && isUnseen(run) }},
		{"labels", func(run release.Run) bool { return run.Experiment == release.ThreeWay }},
		{"signs", func(run release.Run) bool { return run.Experiment == release.Leaderboard && run.Variant == "plain" }},
	} {
		measure := page.Measure{Kind: candidate.kind}
		var corpora []string
		for _, run := range results.Runs {
			counts := run.Counts
			if run.Model == model && candidate.fits(run) && counts.Actual(eval.Positive) > 0 && counts.Actual(eval.Negative) > 0 {
				measure.Right, measure.Of = measure.Right+counts.Correct(), measure.Of+counts.Total()
				measure.Opposite += counts[eval.Positive][eval.Negative] + counts[eval.Negative][eval.Positive]
				corpora = append(corpora, catalogue.Name("corpus", run.Corpus))
			}
		}
		if measure.Corpora = strings.Join(corpora, ", "); measure.Of > 0 {
			return []page.Measure{measure}
		}
	}
	return nil
}

// complaints measures how well they are found in real reviews, which is what a report rests on.
func complaints(results release.Results, model string) []page.Measure {
	pooled := results.PointsOf(model).Complaints
	if pooled.Found == 0 || pooled.Known == 0 {
		return nil
	}
	return []page.Measure{{Kind: "precision", Right: pooled.Right, Of: pooled.Found}, {Kind: "recall", Right: pooled.Recalled, Of: pooled.Known}}
}
