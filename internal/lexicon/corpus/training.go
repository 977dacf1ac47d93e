package corpus

import (
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
	"github.com/duygu-lexicon/duygu/internal/support/parallel"
)

// TrainingData is the texts that may be learnt from. It is all that a stage which learns is given.
type TrainingData struct {
	Rated   []Training
	Pointed []lexical.PointSet
	// Targeted has the sentences of each corpus whose opinions have known targets.
	Targeted [][]lexical.OpinionSentence
}

// IsSetAside reports whether a review with marked points is in the fifth that only measures.
func IsSetAside(text string) bool { return eval.Fold(text) == 0 }

// SetAside returns that fifth of each set.
func SetAside(sets []lexical.PointSet) []lexical.PointSet {
	return WherePointed(sets, IsSetAside)
}

// WherePointed returns the reviews of each set whose texts are kept.
func WherePointed(sets []lexical.PointSet, keep func(text string) bool) []lexical.PointSet {
	return parallel.Map(sets, func(set lexical.PointSet) lexical.PointSet {
		set.Reviews = slices.DeleteFunc(slices.Clone(set.Reviews), func(r lexical.PointedReview) bool { return !keep(r.Text) })
		return set
	})
}

// NewTrainingData leaves out every text that some test has too, and the near copies of some sentences that are test cases.
// A review with marked points is learnt from by those alone, since its rating would make it look easier than an unseen one.
func NewTrainingData(splits []Split, pointed []lexical.PointSet, targeted []lexical.OpinionCorpus, cases []string) TrainingData {
	var tested, marked seen
	for _, split := range splits {
		for _, text := range parallel.Map(split.Test, func(r Review) fingerprint { return fingerprintOf(r.Text) }) {
			tested.add(text)
		}
	}
	for _, c := range targeted {
		for _, s := range c.Test {
			tested.add(fingerprintOf(s.Text))
		}
	}
	for _, set := range pointed {
		for _, r := range set.Reviews {
			if marked.add(fingerprintOf(r.Text)); IsSetAside(r.Text) {
				tested.add(fingerprintOf(r.Text))
			}
		}
	}
	near := newNearCopies(cases)
	isFree := func(text string) bool { return !tested.has(fingerprintOf(text), true) && !near.has(text) }

	data := TrainingData{Pointed: WherePointed(pointed, isFree)}
	data.Rated = parallel.Map(TrainingOf(splits), func(c Training) Training {
		c.Reviews = slices.DeleteFunc(slices.Clone(c.Reviews), func(r Review) bool { return marked.has(fingerprintOf(r.Text), true) || near.has(r.Text) })
		return c
	})
	for _, c := range targeted {
		data.Targeted = append(data.Targeted, slices.DeleteFunc(slices.Clone(c.Train), func(s lexical.OpinionSentence) bool { return !isFree(s.Text) }))
	}
	return data
}

// nearCopies is a set of short texts. It also has those that differ from one only in their endings or, from four words on, by a word.
type nearCopies map[string]bool

func newNearCopies(texts []string) nearCopies {
	near := nearCopies{}
	for _, text := range texts {
		for _, key := range nearKeys(text) {
			near[key] = true
		}
	}
	return near
}

func (near nearCopies) has(text string) bool {
	return slices.ContainsFunc(nearKeys(text), func(key string) bool { return near[key] })
}

// nearKeys returns the beginnings of a text's words, and the same without each in turn.
func nearKeys(text string) (keys []string) {
	const longest, shortestLoose, letters = 160, 4, 7
	if len(text) > longest {
		return nil
	}
	var words []string
	for word := range strings.FieldsSeq(text) {
		if word = asTyped(eval.Normalise(word)); word != "" {
			words = append(words, word[:min(len(word), letters)])
		}
	}
	whole, start := strings.Join(words, " ")+" ", 0
	for i := 0; i < len(words) && len(words) >= shortestLoose; i++ {
		end := start + len(words[i]) + len(" ")
		keys, start = append(keys, whole[:start]+whole[end:]), end
	}
	return append(keys, whole)
}
