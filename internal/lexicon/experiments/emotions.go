package experiments

import (
	"cmp"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// emotions names each text's emotion by those of its terms. The baseline knows only the text's sign,
// and is given the answer that suits the corpus best for each sign, so no lexicon of signs alone could do better.
func emotions(general *engine.Model, terms []release.Term, corpora []lexical.EmotionCorpus) (runs []release.EmotionRun) {
	emotionsOf := map[string][]release.Emotion{}
	for _, term := range terms {
		emotionsOf[term.Text] = term.Emotions
	}
	for _, corpus := range corpora {
		choices := slices.DeleteFunc(slices.Clone(release.Emotions), func(e release.Emotion) bool {
			return !slices.ContainsFunc(corpus.Texts, func(t lexical.EmotionText) bool { return t.Emotion == string(e) })
		})
		run := release.EmotionRun{Corpus: corpus.Name, Texts: len(corpus.Texts)}
		bySign, best := map[int]map[string]int{-1: {}, 0: {}, 1: {}}, map[int]int{}
		for _, text := range corpus.Texts {
			explanation := general.Explain(text.Text)
			answer := strongestEmotion(explanation.Matches, emotionsOf, choices)
			run.Answered += count(answer != "")
			run.Right += count(string(answer) == text.Emotion)

			sign := cmp.Compare(explanation.Total, 0)
			bySign[sign][text.Emotion]++
			best[sign] = max(best[sign], bySign[sign][text.Emotion])
		}
		run.RightBySign = best[-1] + best[0] + best[1]
		runs = append(runs, run)
	}
	return runs
}

// strongestEmotion adds up the strength of the terms that no rule has turned over. A term's later emotions count half.
func strongestEmotion(matches []engine.Match, emotionsOf map[string][]release.Emotion, choices []release.Emotion) (strongest release.Emotion) {
	sums := map[release.Emotion]engine.Weight{}
	for _, match := range matches {
		if match.Base*match.Contribution < 0 {
			continue
		}
		for rank, emotion := range emotionsOf[match.Lemma] {
			sums[emotion] += match.Base.Abs() / engine.Weight(min(rank+1, 2))
		}
	}
	for _, emotion := range choices {
		if sums[emotion] > sums[strongest] {
			strongest = emotion
		}
	}
	return strongest
}
