package pipeline

import (
	"cmp"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/support/parallel"
)

// A term is shown with at most maxTargets targets, each from at least minSaid reviews.
const maxTargets, minSaid = 24, 5

type pair struct{ term, target string }

// countSaid publishes nothing about the words that are held at 0, such as those for nationalities.
func countSaid(language *engine.Language, lexicon engine.Lexicon, corrections []engine.Entry, training []corpus.Training) []release.SaidOf {
	weightless := map[string]bool{}
	for _, c := range corrections {
		weightless[c.Term] = c.Weight == 0
	}
	return saidOf(engine.NewModel(language, lexicon.Overriding(language, corrections)), training, weightless)
}

// saidOf counts the reviews in which each opinion word is said of each target. The result is
// sorted by term, and then commonest first.
func saidOf(model *engine.Model, training []corpus.Training, excluded map[string]bool) (said []release.SaidOf) {
	var parts [][]corpus.Review
	for _, c := range training {
		if !c.Factual {
			parts = slices.AppendSeq(parts, slices.Chunk(c.Reviews, 8192))
		}
	}
	counts := map[pair][2]int{}
	for _, found := range parallel.Map(parts, func(part []corpus.Review) map[pair][2]int { return countPairs(model, part) }) {
		for p, n := range found {
			counts[p] = [2]int{counts[p][0] + n[0], counts[p][1] + n[1]}
		}
	}
	for p, n := range counts {
		if n[0]+n[1] >= minSaid && isPublishable(model.Language(), p.target, excluded) {
			said = append(said, release.SaidOf{Term: p.term, Target: p.target, Positive: n[0], Negative: n[1]})
		}
	}
	slices.SortFunc(said, func(a, b release.SaidOf) int {
		return cmp.Or(cmp.Compare(a.Term, b.Term), b.Positive+b.Negative-a.Positive-a.Negative, cmp.Compare(a.Target, b.Target))
	})
	kept := map[string]int{}
	return slices.DeleteFunc(said, func(s release.SaidOf) bool {
		kept[s.Term]++
		return kept[s.Term] > maxTargets
	})
}

// isPublishable leaves out a target with an excluded word, or with one that is in no list and may be someone's name.
func isPublishable(language *engine.Language, target string, excluded map[string]bool) bool {
	words := strings.Fields(target)
	isKnown := !slices.ContainsFunc(words, func(word string) bool { return !language.Knows(word) })
	return !slices.ContainsFunc(words, func(word string) bool { return excluded[word] }) && (isKnown || language.TopicOf(target) != engine.OtherTopic)
}

// countPairs returns the positive and the negative reviews of each pair.
func countPairs(model *engine.Model, reviews []corpus.Review) map[pair][2]int {
	counts := map[pair][2]int{}
	var opinions []engine.Opinion
	for _, review := range reviews {
		_, opinions = model.AppendOpinions(opinions[:0], review.Text)
		for i, o := range opinions {
			repeats := func(earlier engine.Opinion) bool {
				return earlier.Term == o.Term && earlier.Target.Lemma == o.Target.Lemma && earlier.Label == o.Label
			}
			if p := (pair{o.Term, o.Target.Lemma}); o.Term != "" && !slices.ContainsFunc(opinions[:i], repeats) {
				n := counts[p]
				n[(1-o.Label.Sign())/2]++
				counts[p] = n
			}
		}
	}
	return counts
}
