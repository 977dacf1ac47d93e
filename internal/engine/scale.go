package engine

// Scale turns evidence into scores and labels. The zero Scale stands for DefaultScale.
type Scale struct {
	// Half is the total of a one-sided text that scores half way from the weakest side to the strongest.
	Half Weight
	// Opinion is the subjectivity from which a sentence holds an opinion.
	Opinion Weight
}

// DefaultScale suits a lexicon whose scores run from -1 to 1.
var DefaultScale = Scale{Half: One * 3 / 2, Opinion: One * 15 / 100}

func (s Scale) withDefaults() Scale {
	if s == (Scale{}) {
		return DefaultScale
	}
	return s
}

// The furthest from 0 that a neutral and a mixed text score. A text that takes a side scores beyond NeutralLimit.
const (
	NeutralLimit = One / 4
	MixedLimit   = One * 6 / 10
)

// verdict turns evidence, and the terms of its reasons, into a label and a score.
// The label rests on maxima and on ratios, which repeating a text leaves as they are.
func (s Scale) verdict(e *Evidence, reasons []termID) Verdict {
	v := Verdict{Label: s.label(e, reasons), Total: e.Total(), Foreign: e.isForeign(), Evidence: *e}
	v.Score = s.score(v.Label, v.Total, e.Praise+e.Complaint+e.Wording.Abs())
	return v
}

func (s Scale) label(e *Evidence, reasons []termID) Label {
	total := e.Total()
	switch {
	case e.isForeign(), !e.HasOpinion:
		return Neutral
	case min(e.Best, e.Worst) >= 2*s.Opinion && e.sidesAreClose(reasons):
		return Mixed
	case total != 0 && total.Abs() > max(e.Hedge, e.unanswered()):
		return sideOf(total)
	case min(e.Best, e.Worst) >= s.Opinion*2/3:
		return Mixed
	}
	return Neutral
}

func sideOf(total Weight) Label {
	if total < 0 {
		return Negative
	}
	return Positive
}

// score grades a total by how strong the evidence is and how much of it agrees, within its label's range.
// It keeps the sign of the faintest total.
func (s Scale) score(label Label, total, evidence Weight) Weight {
	if total == 0 {
		return 0
	}
	whole := evidence + s.Half.Abs()
	share := func(of Weight) Weight { return max((of*total.Abs()+whole/2)/whole, 1) }
	score := NeutralLimit + share(One-NeutralLimit)
	switch label {
	case Neutral:
		score = share(NeutralLimit)
	case Mixed:
		score = share(MixedLimit)
	}
	return score * Weight(sideOf(total).Sign())
}

// squash is the score of a one-sided total.
func (s Scale) squash(total Weight) Weight { return s.score(sideOf(total), total, total.Abs()) }
