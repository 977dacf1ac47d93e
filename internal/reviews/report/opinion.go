package report

import (
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
)

// Opinion is what a report keeps of an engine.Opinion. There may be millions, so it is small.
type Opinion struct {
	Topic string
	// Target is the dictionary form of the thing that the opinion is about, or empty.
	Target string
	// Start and End are the clause's, in bytes.
	Start, End int32
	// An opinion that is neither is praise.
	Complaint, Request bool
	// Clarity is higher for a clause that reads well alone, and that is less likely to be misjudged. It is at least 1.
	Clarity uint8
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

// SetVerdict records what the engine found in the review's text.
func (r *Review) SetVerdict(verdict engine.Verdict, opinions []engine.Opinion) {
	r.Label, r.Score, r.Opinions = verdict.Label, verdict.Score, make([]Opinion, len(opinions))
	if verdict.Foreign {
		r.Excluded = Foreign
	}
	for i, o := range opinions {
		r.Opinions[i] = Opinion{o.Topic, o.Target.Lemma, int32(o.Start), int32(o.End), o.Label == engine.Negative, o.Label == engine.Request, r.clarityOf(o)}
	}
}

// clarityOf only orders quotes, and changes no count. Strength earns little past a point, since
// the strongest clauses are rants that run on.
func (r *Review) clarityOf(o engine.Opinion) uint8 {
	const shortest, longest, nearby = 18, 80, 16 // bytes
	points := 1 + 40*min(o.Score.Abs(), engine.One*6/10)/engine.One
	earn := func(n engine.Weight, earned bool) {
		if earned {
			points += n
		}
	}
	before, after := strings.TrimRight(r.Text[:o.Start], " "), strings.TrimLeft(r.Text[o.End:], " ")
	earn(20, shortest <= o.End-o.Start && o.End-o.Start <= longest)
	earn(8, before == "" || isPunctuation(before[len(before)-1]))
	earn(12, after == "" || isPunctuation(after[0]))
	earn(10, o.Target.Named())
	earn(15, o.Target.Named() && o.Target.End <= o.TermSpan.Start && o.TermSpan.Start-o.Target.End <= nearby)
	earn(15, r.Label != engine.Neutral && r.Label.Sign() != -o.Label.Sign())
	return uint8(points)
}

func isPunctuation(b byte) bool { return strings.IndexByte(".,;!?\n", b) >= 0 }
