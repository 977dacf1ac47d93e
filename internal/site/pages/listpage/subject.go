package listpage

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/dictionary"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

// leastRatio is how many times as often a noun must occur in reviews of its own side as in the others.
const leastRatio = 3

// isSubjectMatter reports whether a noun says what a thing is about, and not how good it is. Soygun (robbery)
// goes with film alone, and in good reviews too; sorun goes with many things, and fiyasko with bad reviews.
func isSubjectMatter(entry *dictionary.Entry, corpora []release.Corpus) bool {
	named := slices.DeleteFunc(slices.Clone(entry.Targets), func(target dictionary.Target) bool { return target.Text == "" })
	if entry.Part != release.Noun || len(named) != 1 {
		return false
	}
	// The Mantel–Haenszel risk ratio, since the corpora differ in their shares of positive reviews.
	var positive, negative float64
	for _, use := range entry.Uses {
		if at := slices.IndexFunc(corpora, func(c release.Corpus) bool { return c.Name == use.Corpus }); at >= 0 {
			positives, negatives := float64(corpora[at].Train[eval.Positive]), float64(corpora[at].Train[eval.Negative])
			positive += float64(use.Positive) * negatives / (positives + negatives)
			negative += float64(use.Negative) * positives / (positives + negatives)
		}
	}
	if entry.Score() < 0 {
		return negative < leastRatio*positive
	}
	return positive < leastRatio*negative
}
