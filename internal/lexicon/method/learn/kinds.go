package learn

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
	"github.com/duygu-lexicon/duygu/internal/engine/syntax"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

// kindText is a text that tells the kinds of some of its clauses: a review with marked points, or a rated text.
type kindText struct {
	corpus.Review
	pointed *lexical.PointedReview
	factual bool
}

func kindTextsOf(data corpus.TrainingData) (all []kindText) {
	const longestRated = 300 // bytes
	for _, set := range data.Pointed {
		for i := range set.Reviews {
			all = append(all, kindText{Review: corpus.Review{Text: set.Reviews[i].Text}, pointed: &set.Reviews[i]})
		}
	}
	if len(all) == 0 {
		return nil
	}
	for _, c := range data.Rated {
		for _, r := range c.Reviews {
			if c.Factual || c.Opinionated && r.Class != eval.Neutral && len(r.Text) < longestRated {
				all = append(all, kindText{Review: r, factual: c.Factual})
			}
		}
	}
	return all
}

// answer returns the kinds that the nth clause may have, if the text tells. No clause of a neutral fact takes a side.
// The only clause of a sided one does, and so does the clause of a review that leans furthest its way. Requests are not marked in those.
func (l *kindText) answer(p *learnt.Passage, n int) answer {
	const none, complaint, praise, request = 1 << learnt.None, 1 << learnt.Complaint, 1 << learnt.Praise, 1 << learnt.Request
	const asFact, asOnlyClause, asFurthest, leastLean = 0.3, 0.5, 0.3, learnt.Unit / 5
	side, sided := int32(l.Class.Sign()), uint64(complaint|request)
	if side > 0 {
		sided = praise
	}
	switch c, lean := &p.Clauses[n], side*p.Judgements[n].Score(); {
	case p.Words[c.First].Class == syntax.Symbol:
	case l.pointed != nil:
		if point := pointOf(p, c, l.pointed); point != nil {
			return answer{right: 1 << point.Kind, weight: 1}
		}
		return answer{right: none, weight: 1}
	case side == 0:
		return answer{right: none | request, weight: asFact}
	case l.factual && len(p.Clauses) == 1:
		return answer{right: sided, weight: asOnlyClause}
	case !l.factual && lean >= leastLean && !slices.ContainsFunc(p.Judgements, func(j learnt.Judgement) bool { return side*j.Score() > lean }):
		return answer{right: sided, weight: asFurthest}
	}
	return answer{}
}

func kindChoices(p *learnt.Passage, l *kindText) (choices []choice) {
	for n := range p.Clauses {
		if c := (choice{answer: l.answer(p, n)}); c.right != 0 {
			c.keys = p.AppendClauseFeatures(make([]learnt.Key, 0, 32), n)
			c.keys = p.AppendWordFeatures(c.keys, &p.Clauses[n], p.Clauses[n].Range)
			choices = append(choices, c)
		}
	}
	return choices
}

func contextChoices(p *learnt.Passage, l *kindText) (choices []choice) {
	for n := range p.Clauses {
		if c := (choice{answer: l.answer(p, n)}); c.right != 0 {
			c.keys = p.AppendContextFeatures(nil, n)
			for kind, odds := range p.Judgements[n].Odds {
				c.known[kind] = float32(odds) / learnt.Unit
			}
			choices = append(choices, c)
		}
	}
	return choices
}
