// Package opinion finds what each opinion of a sentence is about. It scores nothing: it is given the
// words and what the verdict made of them, and says which clause, target and topic each opinion has.
//
//	words and contributions → cues → a target and a topic for each → merged cues → clauses
package opinion

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine/reading"
)

// Sentence is what Find works on. Reusing one reuses its buffers, so that Find allocates nothing.
type Sentence struct {
	// Text is the whole text that Words are in.
	Text  string
	Words reading.Sentence
	// Contributions are in the order of their last words.
	Contributions []Contribution
	// Threshold is the least force that takes a side.
	Threshold int64

	tags     []tag
	cues     []cue
	features [24]feature
	opinions []Opinion
}

// Range is the words from First to Last, both included.
type Range struct{ First, Last int }

func (r Range) has(word int) bool { return r.First <= word && word <= r.Last }

// Contribution is what some words added to the verdict.
type Contribution struct {
	Range
	Value int64
	// Force is Value before a contrast scaled it: what is conceded counts for little, but is still said.
	Force int64
	// Outright tells an opinion word from a fact that speaks for itself.
	Outright bool
	// End is its last word, or its negator if that comes after.
	End int
	// SaidOf is its target's head where its value depends on that target, or else NoWord.
	SaidOf int
	// Term is the caller's name for it.
	Term int32
}

// Opinion is a clause that takes a side.
type Opinion struct {
	Clause Range
	// Value is the sum of its contributions, and Strongest the one that says most.
	Value     int64
	Strongest Contribution
	// Target is NoTarget where none is named. Its last word is its head.
	Target Range
	// Listed is the target as the topic list spells it, if it is a phrase of that list or a word that is no lemma.
	Listed string
	Topic  string
	// IsPredicate is false where its words only describe a noun or set the scene: pahalı markalar, eskisi bozulunca.
	IsPredicate bool
}

// NoTarget is the target of an opinion that names none.
var NoTarget = Range{-1, -1}

// Find returns the opinions of a sentence in order. They are valid until s is used again.
func (f *Finder) Find(s *Sentence) []Opinion {
	if !f.prepare(s) {
		return nil
	}
	for i := range s.cues {
		c := &s.cues[i]
		if c.head = f.bestHead(s, i); c.head != NoWord {
			c.target = f.phraseOf(s, c.head)
		}
		c.topic = f.topicOf(s, c.Range, c.target)
		c.isVague = c.head == NoWord && (c.topic == 0 || f.topicIDs[c.topic] == Overall)
	}
	s.dropNames()
	s.mergeCues()
	f.findClauses(s)
	s.opinions = s.opinions[:0]
	for i := range s.cues {
		f.addOpinions(s, &s.cues[i])
	}
	return s.opinions
}

// addOpinions adds an opinion for a cue's target, and one for each that is listed before it: yemekler ve servis harika.
func (f *Finder) addOpinions(s *Sentence, c *cue) {
	from := len(s.opinions)
	o := Opinion{Clause: c.clause, Value: c.value, Strongest: c.Contribution, Target: c.target, Topic: f.topicIDs[c.topic], IsPredicate: s.isPredicate(c)}
	for {
		o.Listed = f.listedAs(s, o.Target)
		s.opinions = slices.Insert(s.opinions, from, o)
		head := f.listedBefore(s, o.Target)
		if head == NoWord || len(s.opinions)-from == longestList {
			break
		}
		o.Target = f.phraseOf(s, head)
		o.Topic = f.topicIDs[f.topicOf(s, c.Range, o.Target)]
	}
	// The clause takes in the whole list, if no earlier clause has part of it.
	if c.clause.has(c.head) && (from == 0 || o.Target.First > s.opinions[from-1].Clause.Last) {
		for i := from; i < len(s.opinions); i++ {
			s.opinions[i].Clause.First = min(c.clause.First, o.Target.First)
		}
	}
}
