package report

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/report/dates"
)

// Review is a scored row of a file.
type Review struct {
	File string
	Line int
	// EmptyBefore counts the Input's EmptyLines that came before the row.
	EmptyBefore int
	Text        string
	// Date and Group are zero where the row has none.
	Date  dates.Date
	Group string
	// Stars may be 0 on a scale that starts there.
	Stars int
	Rated bool

	Label    engine.Label
	Score    engine.Weight
	Opinions []Opinion
	// Members are set by Count.
	Members []Member
	// Excluded says why the row is not counted as a review, if it is not.
	Excluded Exclusion

	// traits are what the review counts towards, each once.
	traits []trait
	// inTrend is false without a date, or with a stray one.
	inTrend bool
}

// Exclusion is a reason to count a row apart from the reviews.
type Exclusion string

// The exclusions.
const (
	Blank     Exclusion = "blank"
	Duplicate Exclusion = "duplicate"
	Foreign   Exclusion = "foreign"
)

// IsRanked reports whether a topic is a specific one. Remarks on the whole, and those that no topic
// covers, are counted but never ranked.
func IsRanked(topic string) bool { return topic != engine.OverallTopic && topic != engine.OtherTopic }

// Complains reports whether the review holds a complaint about a specific topic.
func (r *Review) Complains() bool {
	return slices.ContainsFunc(r.Opinions, func(o Opinion) bool { return o.Complaint && IsRanked(o.Topic) })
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
type topicList []string

// markTraits gives each review its traits.
func markTraits(reviews []*Review) topicList {
	var topics topicList
	complaints := map[string]trait{}
	for _, r := range reviews {
		r.traits = append(make([]trait, 0, 1+len(r.Opinions)), trait(slices.Index(Labels, r.Label)))
		for _, o := range r.Opinions {
			if o.Request {
				continue
			}
			t, known := complaints[o.Topic]
			if !known {
				t = trait(topics.traits())
				complaints[o.Topic], topics = t, append(topics, o.Topic)
			}
			if !o.Complaint {
				t++
			}
			if !slices.Contains(r.traits, t) {
				r.traits = append(r.traits, t)
			}
		}
	}
	return topics
}

// traits is the number of traits before those of the findings.
func (l topicList) traits() int { return int(firstTopic) + 2*len(l) }

// complaintAbout returns the trait of a complaint about the ith topic. Its praise is the next.
func complaintAbout(i int) trait { return firstTopic + trait(2*i) }
