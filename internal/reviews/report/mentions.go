package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
)

const (
	targetsPerTopic = 12
	// fewestMentions is the number of opinions that makes a target worth listing.
	fewestMentions = 3
	quotesPerSide  = 3
	// clarityMargin is how much less clear than the clearest a subject's other quotes may be.
	clarityMargin = 30
)

// Target counts the reviews that praise a thing, and those that complain of it.
type Target struct {
	Lemma string
	Sides
}

// Subject is one side of a topic.
type Subject struct {
	Topic string
	Side  engine.Label
}

// Quote is an opinion in its review.
type Quote struct {
	Review *Review
	Opinion
}

// Text is the clause in the customer's words.
func (q Quote) Text() string { return q.Review.Text.Slice(int(q.Start), int(q.End)) }

// firstDistinct returns the first n quotes that share neither a review nor their words.
func firstDistinct(quotes []Quote, n int) (distinct []Quote) {
	for _, q := range quotes {
		if len(distinct) == n {
			break
		}
		if !slices.ContainsFunc(distinct, func(d Quote) bool { return d.Review == q.Review || strings.EqualFold(d.Text(), q.Text()) }) {
			distinct = append(distinct, q)
		}
	}
	return distinct
}

// mentions holds what is said of each target of each topic. The target "" stands for none.
type mentions map[string]map[string]*mention

type mention struct{ praise, complaint sideOfMention }

type sideOfMention struct {
	reviews  int
	last     *Review
	clearest Quote
}

func findMentions(reviews []*Review) mentions {
	found := mentions{}
	for _, r := range reviews {
		for _, o := range r.Opinions {
			if o.Request {
				continue
			}
			targets := found[o.Topic]
			if targets == nil {
				targets = map[string]*mention{}
				found[o.Topic] = targets
			}
			m := targets[o.Target]
			if m == nil {
				m = &mention{}
				targets[o.Target] = m
			}
			m.side(o.Side()).add(Quote{r, o})
		}
	}
	return found
}

func (m *mention) side(side engine.Label) *sideOfMention {
	if side == engine.Negative {
		return &m.complaint
	}
	return &m.praise
}

func (s *sideOfMention) add(q Quote) {
	if s.reviews == 0 || q.Clarity > s.clearest.Clarity {
		s.clearest = q
	}
	if s.last != q.Review {
		s.reviews, s.last = s.reviews+1, q.Review
	}
}

func (found mentions) targets() map[string][]Target {
	byTopic := map[string][]Target{}
	for topic, named := range found {
		targets := []Target{}
		for lemma, m := range named {
			if lemma != "" && m.praise.reviews+m.complaint.reviews >= fewestMentions {
				targets = append(targets, Target{lemma, Sides{m.praise.reviews, m.complaint.reviews}})
			}
		}
		slices.SortStableFunc(targets, func(a, b Target) int {
			return cmp.Or(b.Positive+b.Negative-a.Positive-a.Negative, cmp.Compare(a.Lemma, b.Lemma))
		})
		byTopic[topic] = targets[:min(len(targets), targetsPerTopic)]
	}
	return byTopic
}

// quotes takes the clearest quote about each of a subject's commonest targets, so that together they are typical.
func (found mentions) quotes() map[Subject][]Quote {
	bySubject := map[Subject][]Quote{}
	for topic, named := range found {
		for _, side := range []engine.Label{engine.Negative, engine.Positive} {
			var said []*sideOfMention
			for _, m := range named {
				if m.side(side).reviews > 0 {
					said = append(said, m.side(side))
				}
			}
			slices.SortStableFunc(said, func(a, b *sideOfMention) int {
				if a.reviews != b.reviews {
					return b.reviews - a.reviews
				}
				return cmp.Or(cmp.Compare(b.clearest.Clarity, a.clearest.Clarity), cmp.Compare(a.clearest.Target, b.clearest.Target))
			})
			var quotes []Quote
			for _, s := range said[:min(len(said), targetsPerTopic)] {
				quotes = append(quotes, s.clearest)
			}
			if len(quotes) > 0 { // A rare target's best quote may be a poor one.
				best := slices.MaxFunc(quotes, func(a, b Quote) int { return cmp.Compare(a.Clarity, b.Clarity) })
				quotes = slices.DeleteFunc(quotes, func(q Quote) bool { return best.Clarity-q.Clarity > clarityMargin })
			}
			bySubject[Subject{topic, side}] = firstDistinct(quotes, quotesPerSide)
		}
	}
	return bySubject
}
