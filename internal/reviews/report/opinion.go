package report

import (
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
)

// Opinion is what a report keeps of an engine.Opinion.
type Opinion struct {
	Aspect
	// Start and End are the clause's, in bytes.
	Start, End int32
	// Clarity is higher for a clause that reads well alone, and that is less likely to be misjudged. It is at least 1.
	Clarity uint8
	// Finding is its number among the report's findings, from 1, or else 0. Count sets it.
	Finding int
}

// Aspect is what an opinion is about, and on which side.
type Aspect struct {
	Topic string
	// Target is the dictionary form of a thing, or empty.
	Target string
	// An opinion that is neither is praise.
	Complaint, Request bool
}

// Side is Negative for a complaint, Positive for praise, and Request for a request.
func (o Opinion) Side() engine.Label {
	switch {
	case o.Complaint:
		return engine.Negative
	case o.Request:
		return engine.Request
	}
	return engine.Positive
}

// OpinionsOf returns what a report keeps of the opinions in a text. Shown is the text with some bytes masked.
func OpinionsOf(text, shown string, scored *engine.Explanation) []Opinion {
	opinions := make([]Opinion, len(scored.Opinions))
	for i, o := range scored.Opinions {
		if shown[o.Start:o.End] != text[o.Start:o.End] {
			o.Target.Lemma = "" // It may be part of an address.
		}
		aspect := Aspect{o.Topic, o.Target.Lemma, o.Label == engine.Negative, o.Label == engine.Request}
		opinions[i] = Opinion{Aspect: aspect, Start: int32(o.Start), End: int32(o.End), Clarity: clarityOf(o, text, scored.Label)}
	}
	return opinions
}

// clarityOf only orders quotes, and changes no count. Strength earns little past a point, since
// the strongest clauses are rants that run on.
func clarityOf(o engine.Opinion, text string, verdict engine.Label) uint8 {
	const shortest, longest, nearby = 18, 80, 16 // bytes
	points := 1 + 40*min(o.Score.Abs(), engine.One*6/10)/engine.One
	earn := func(n engine.Weight, earned bool) {
		if earned {
			points += n
		}
	}
	before, after := strings.TrimRight(text[:o.Start], " "), strings.TrimLeft(text[o.End:], " ")
	earn(20, shortest <= o.End-o.Start && o.End-o.Start <= longest)
	earn(8, before == "" || isPunctuation(before[len(before)-1]))
	earn(12, after == "" || isPunctuation(after[0]))
	earn(10, o.Target.Named())
	earn(15, o.Target.Named() && o.Target.End <= o.TermSpan.Start && o.TermSpan.Start-o.Target.End <= nearby)
	earn(15, verdict != engine.Neutral && verdict.Sign() != -o.Label.Sign())
	return uint8(points)
}

func isPunctuation(b byte) bool { return strings.IndexByte(".,;!?\n", b) >= 0 }
