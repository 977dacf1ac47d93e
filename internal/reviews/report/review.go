package report

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/report/dates"
)

// Review is a scored row of a file. There may be millions, so it is small.
type Review struct {
	Text     Text
	opinions []storedOpinion
	*Origin
	// Date is zero where the row has none.
	Date dates.Date
	// EmptyBefore counts the Input's EmptyLines that came before the row.
	Line, EmptyBefore int32
	// Stars may be 0 on a scale that starts there.
	Stars    int8
	Rated    bool
	Excluded Exclusion
	// inTrend is false without a date, or with a stray one.
	inTrend bool
	// label is an index into Labels.
	label uint8
	score int16
}

// Origin is where some reviews come from. They share it.
type Origin struct {
	// Group is empty where a row has none.
	File, Group string
}

// NumOpinions counts its opinions and requests.
func (r *Review) NumOpinions() int { return len(r.opinions) }

// Label is that of the review's verdict.
func (r *Review) Label() engine.Label { return Labels[r.label] }

// Score is that of the review's verdict.
func (r *Review) Score() engine.Weight { return engine.Weight(r.score) }

// Exclusion is a reason to count a row apart from the reviews.
type Exclusion uint8

// The exclusions.
const (
	Counted Exclusion = iota
	Blank
	Duplicate
	Foreign
)

func (e Exclusion) String() string { return [...]string{"", "blank", "duplicate", "foreign"}[e] }

// IsRanked reports whether a topic is a specific one. Remarks on the whole, and those that no topic
// covers, are counted but never ranked.
func IsRanked(topic string) bool { return topic != engine.OverallTopic && topic != engine.OtherTopic }

// Complains reports whether the review holds a complaint about a specific topic.
func (r *Review) Complains() bool {
	for _, o := range r.Opinions {
		if o.Complaint && IsRanked(o.Topic) {
			return true
		}
	}
	return false
}

// Labels are the verdicts in the order of the colour scale.
var Labels = []engine.Label{engine.Negative, engine.Mixed, engine.Neutral, engine.Positive}

// trait numbers the things that reviews are counted by, so that counts can be kept in slices:
// the Labels, then each topic's complaints and its praise, and then the findings.
type trait int32

const (
	negative trait = iota
	mixed
	neutral
	positive
	firstTopic
)

// topicList is the topics that occur, in the order of their traits.
type topicList struct{ numbered[string] }

func listTopics(reviews []*Review) topicList {
	var topics topicList
	for _, r := range reviews {
		for _, o := range r.Opinions {
			if _, known := topics.numbers[o.Topic]; !known && !o.Request {
				topics.add(o.Topic)
			}
		}
	}
	return topics
}

// traitsOf returns what a review counts towards, each once. It overwrites traits.
func (l topicList) traitsOf(r *Review, traits []trait) []trait {
	traits = append(traits[:0], trait(r.label))
	add := func(t trait) {
		if !slices.Contains(traits, t) {
			traits = append(traits, t)
		}
	}
	for _, o := range r.Opinions {
		if complaint := complaintAbout(l.numbers[o.Topic]); o.Complaint {
			add(complaint)
		} else if !o.Request {
			add(complaint + 1)
		}
		if o.Finding > 0 {
			add(l.findingTrait(o.Finding))
		}
	}
	return traits
}

func (l topicList) findingTrait(number int) trait { return trait(l.traits()) + trait(number-1) }

// traits is the number of traits before those of the findings.
func (l topicList) traits() int { return int(firstTopic) + 2*len(l.all) }

// complaintAbout returns the trait of a complaint about the ith topic. Its praise is the next.
func complaintAbout(i int) trait { return firstTopic + trait(2*i) }
