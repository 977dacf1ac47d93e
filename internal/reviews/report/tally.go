package report

import (
	"cmp"
	"math"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/support/stats"
)

// Share is a count out of a whole, with its 95% interval.
type Share struct {
	Count int
	Of    int
	Low   float64
	High  float64
}

// ShareOf rounds the interval to four decimals, which are the same on every processor.
func ShareOf(count, of int) Share {
	low, high := stats.Wilson(count, of)
	return Share{count, of, math.Round(low*1e4) / 1e4, math.Round(high*1e4) / 1e4}
}

// Value is the share, from 0 to 1.
func (s Share) Value() float64 { return stats.Ratio(s.Count, s.Of) }

// pValueAbove is the p-value of a part's share being this far above that of the rest of a whole.
func pValueAbove(part, whole Share) float64 {
	return stats.Fisher(part.Count, part.Of, whole.Count, whole.Of)
}

// pValueBelow is the p-value of its being this far below.
func pValueBelow(part, whole Share) float64 {
	return stats.Fisher(part.Of-part.Count, part.Of, whole.Of-whole.Count, whole.Of)
}

// Tally counts a set of reviews.
type Tally struct {
	Reviews int
	Labels  LabelCounts
	// Negative is the share of the reviews that have that label.
	Negative Share
	// Topics are those that occur, most complaints first, and the unranked ones last.
	Topics []TopicCount
}

// LabelCounts counts reviews by their verdict.
type LabelCounts struct {
	Negative int
	Mixed    int
	Neutral  int
	Positive int
}

// InOrder returns the counts in the order of Labels.
func (c LabelCounts) InOrder() []int { return []int{c.Negative, c.Mixed, c.Neutral, c.Positive} }

// TopicCount is the two sides of a topic.
type TopicCount struct {
	Topic string
	Sides
}

// Sides counts the reviews that praise something and those that complain of it. One may do both.
type Sides struct {
	Positive int
	Negative int
}

// On returns the count of one side.
func (s Sides) On(side engine.Label) int {
	if side == engine.Negative {
		return s.Negative
	}
	return s.Positive
}

// Leading returns up to n of some topics or targets: those with the most reviews on a side.
func Leading[T interface{ On(engine.Label) int }](all []T, side engine.Label, n int) []T {
	all = slices.DeleteFunc(slices.Clone(all), func(t T) bool { return t.On(side) == 0 })
	slices.SortStableFunc(all, func(a, b T) int { return b.On(side) - a.On(side) })
	return all[:min(n, len(all))]
}

// Topic returns the counts of a topic, which are zero if it does not occur.
func (t Tally) Topic(topic string) TopicCount {
	if i := slices.IndexFunc(t.Topics, func(c TopicCount) bool { return c.Topic == topic }); i >= 0 {
		return t.Topics[i]
	}
	return TopicCount{Topic: topic}
}

// Complaints is the share of the reviews that complain of a topic, or that are negative for the topic "".
func (t Tally) Complaints(topic string) Share {
	if topic == "" {
		return t.Negative
	}
	return ShareOf(t.Topic(topic).Negative, t.Reviews)
}

// Praise is the share of the reviews that praise a topic.
func (t Tally) Praise(topic string) Share { return ShareOf(t.Topic(topic).Positive, t.Reviews) }

// isAllComplaints allows for the share of positive verdicts that the model's mistakes would give.
func (t Tally) isAllComplaints() bool {
	return t.Reviews >= FewestToRank && t.Negative.Value() >= 0.7 && stats.Ratio(t.Labels.Positive, t.Reviews) <= 0.1
}

// Ranked returns the specific topics.
func (t Tally) Ranked() []TopicCount {
	if i := slices.IndexFunc(t.Topics, func(c TopicCount) bool { return !IsRanked(c.Topic) }); i >= 0 {
		return t.Topics[:i]
	}
	return t.Topics
}

func (l topicList) tally(reviews []*Review) Tally {
	counts := make([]int, l.traits())
	var traits []trait
	for _, r := range reviews {
		traits = l.traitsOf(r, traits)
		for _, t := range traits {
			if int(t) < len(counts) {
				counts[t]++
			}
		}
	}
	tally := Tally{
		Reviews:  len(reviews),
		Labels:   LabelCounts{counts[negative], counts[mixed], counts[neutral], counts[positive]},
		Negative: ShareOf(counts[negative], len(reviews)),
	}
	for i, topic := range l.all {
		if complaints, praise := counts[complaintAbout(i)], counts[complaintAbout(i)+1]; complaints+praise > 0 {
			tally.Topics = append(tally.Topics, TopicCount{topic, Sides{praise, complaints}})
		}
	}
	slices.SortStableFunc(tally.Topics, func(a, b TopicCount) int {
		return cmp.Or(trueFirst(IsRanked(a.Topic), IsRanked(b.Topic)), b.Negative-a.Negative, b.Positive-a.Positive, cmp.Compare(a.Topic, b.Topic))
	})
	return tally
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// partition sorts reviews by a key, and keeps their order within each.
func partition[K comparable](reviews []*Review, key func(*Review) K) map[K][]*Review {
	parts := map[K][]*Review{}
	for _, r := range reviews {
		k := key(r)
		parts[k] = append(parts[k], r)
	}
	return parts
}

func filter(reviews []*Review, keep func(*Review) bool) []*Review {
	return slices.DeleteFunc(slices.Clone(reviews), func(r *Review) bool { return !keep(r) })
}
