package learn

import (
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
	"github.com/duygu-lexicon/duygu/internal/engine/syntax"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
)

// topicsOf lists the topics that some reviews' points have, as many as a choice has room for.
func topicsOf(reviews []lexical.PointedReview) (topics []string) {
	for _, r := range reviews {
		for _, point := range r.Points {
			for _, topic := range point.Topics {
				if !slices.Contains(topics, topic) && len(topics) < learnt.MostTopics {
					topics = append(topics, topic)
				}
			}
		}
	}
	slices.Sort(topics)
	return topics
}

// topicChoices ask for the topic of each point. Where its target is not marked, grammar's stands in.
func topicChoices(topics []string) func(*learnt.Passage, *lexical.PointedReview) []choice {
	return func(p *learnt.Passage, r *lexical.PointedReview) (choices []choice) {
		ofReview := p.AppendReviewFeatures(nil)
		for _, point := range r.Points {
			c := choice{shared: len(ofReview), share: float32(learnt.ReviewShare(len(ofReview))) / learnt.Unit, answer: answer{weight: 1}}
			if point.Kind == learnt.Praise {
				c.weight = 0.6 // There is more of it, and its topic matters less to a reader.
			}
			for class, topic := range topics {
				if slices.Contains(point.Topics, topic) {
					c.right |= 1 << class
				}
			}
			for n := range p.Clauses {
				clause := &p.Clauses[n]
				if c.right == 0 || shared(p, clause, &point) == 0 {
					continue
				}
				target, others := syntax.NoWord, []syntax.Range(nil)
				for _, t := range p.AppendTargets(nil, clause, p.Judgements[n].Strongest) {
					if at := pointAt(r, &p.Words[t.Last]); at >= 0 && r.Points[at].Span != point.Span && clause.Has(t.Last) {
						others = append(others, t)
					} else if at >= 0 || target == syntax.NoWord {
						target = t.Last
					}
				}
				c.keys = p.AppendTopicFeatures(slices.Clone(ofReview), n, point.Kind, target, others)
				choices = append(choices, c)
			}
		}
		return choices
	}
}

// asPoints returns the sentences of the opinion corpora, with a point on each target that is praised or complained of.
func asPoints(data corpus.TrainingData) (reviews []lexical.PointedReview) {
	kinds := map[int]learnt.Kind{-1: learnt.Complaint, 1: learnt.Praise}
	for _, s := range slices.Concat(data.Targeted...) {
		r := lexical.PointedReview{Text: s.Text}
		for _, o := range s.Opinions {
			if o.Sign != 0 && o.End > 0 {
				r.Points = append(r.Points, lexical.Point{Span: lexical.Span{Start: o.Start, End: o.End}, Kind: kinds[o.Sign], Topics: strings.Fields(o.Topic)})
			}
		}
		reviews = append(reviews, r)
	}
	return reviews
}
