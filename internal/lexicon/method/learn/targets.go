package learn

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
)

// targeted is a text with the places of all its targets.
type targeted struct {
	corpus.Review
	targets []lexical.Span
	weight  float32
}

func targetsOf(data corpus.TrainingData) (texts []targeted) {
	// Corpora draw their targets differently. One whose categories map to our topics is the nearest to what we want.
	const withTopics, invented = 3, 0.3
	for _, s := range slices.Concat(data.Targeted...) {
		t := targeted{Review: corpus.Review{Text: s.Text}, weight: 1}
		for _, o := range s.Opinions {
			if o.Topic != "" {
				t.weight = withTopics
			}
			if o.End > 0 {
				t.targets = append(t.targets, lexical.Span{Start: o.Start, End: o.End})
			}
		}
		texts = append(texts, t)
	}
	for _, set := range data.Pointed {
		for _, r := range set.Reviews {
			t := targeted{Review: corpus.Review{Text: r.Text}, weight: invented}
			for _, point := range r.Points {
				t.targets = append(t.targets, point.Targets...)
			}
			if r.MarksTargets {
				texts = append(texts, t)
			}
		}
	}
	return texts
}

// targetChoices ask of each word in an opinion whether it ends a target, or belongs to the one after it.
func targetChoices(p *learnt.Passage, t *targeted) (choices []choice) {
	for n := range p.Clauses {
		c := &p.Clauses[n]
		if p.Judgements[n].Kind() == learnt.None {
			continue
		}
		byGrammar := p.AppendTargets(nil, c, p.Judgements[n].Strongest)
		targetAt := func(i int) int {
			return slices.IndexFunc(t.targets, func(s lexical.Span) bool { return overlaps(s, &p.Words[i]) })
		}
		ask := func(keys []learnt.Key, yes bool) {
			choice := yesOrNo(keys, yes)
			choice.weight = t.weight
			choices = append(choices, choice)
		}
		for i := c.First; i <= c.Last; i++ {
			here, next := targetAt(i), -1
			if i < c.Last {
				next = targetAt(i + 1)
			}
			if next >= 0 && p.MayModify(i) {
				ask(p.AppendModifierFeatures(nil, c, i), here == next)
			}
			if p.MayBeTarget(i) && (here < 0 || here != next) {
				ask(p.AppendTargetFeatures(nil, c, i, byGrammar), here >= 0)
			}
		}
	}
	return choices
}
