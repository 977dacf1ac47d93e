package dictionary

import (
	"cmp"
	"math"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// The kinds of evidence that come from no source.
const (
	override  = "override"
	inherited = "inherited"
)

// Reason is a piece of evidence, with what it adds to the score.
type Reason struct {
	release.Evidence
	Adds engine.Weight
}

// Reasons lists the evidence for the general score, weightiest first. Shares and what they add are
// in hundredths, rounded so that a reader's sums come out.
func (e *Entry) Reasons() []Reason {
	switch e.Basis {
	case Computed:
		return weigh(slices.Clone(e.Evidence), e.Score())
	case Inherited:
		return []Reason{e.soleReason(inherited)}
	case Overridden:
		reasons := []Reason{e.soleReason(override)}
		for _, outvoted := range e.Evidence {
			if outvoted.Share = 0; outvoted.Kind != release.Prior {
				reasons = append(reasons, Reason{Evidence: outvoted})
			}
		}
		return reasons
	default:
		return nil
	}
}

func (e *Entry) soleReason(kind string) Reason {
	return Reason{release.Evidence{Kind: kind, Score: e.Score(), Share: engine.One}, e.Score()}
}

func weigh(evidence []release.Evidence, score engine.Weight) []Reason {
	place := func(piece release.Evidence) engine.Weight {
		if piece.Kind == release.Prior {
			return 1
		}
		return -piece.Share
	}
	slices.SortStableFunc(evidence, func(a, b release.Evidence) int { return cmp.Compare(place(a), place(b)) })
	shares, adds := make([]float64, len(evidence)), make([]float64, len(evidence))
	for i, piece := range evidence {
		shares[i], adds[i] = piece.Share.Float(), piece.Share.Float()*piece.Score.Float()
	}
	roundedShares, roundedAdds := apportion(shares, engine.One), apportion(adds, score)
	reasons := make([]Reason, len(evidence))
	for i, piece := range evidence {
		piece.Share = roundedShares[i]
		reasons[i] = Reason{piece, roundedAdds[i]}
	}
	return reasons
}

// apportion rounds parts to hundredths that add up to total, by the largest remainder method.
// It corrects no part twice and no zero at all, so parts that are far from the total stay so.
func apportion(parts []float64, total engine.Weight) []engine.Weight {
	const hundredth = engine.One / 100
	rounded := make([]engine.Weight, len(parts))
	var open []int
	for i, part := range parts {
		rounded[i] = engine.Weight(math.Round(100*part)) * hundredth
		total -= rounded[i]
		if part != 0 {
			open = append(open, i)
		}
	}
	step := engine.Weight(cmp.Compare(total, 0)) * hundredth
	remainder := func(i int) engine.Weight { return (engine.WeightOf(parts[i]) - rounded[i]) * step }
	slices.SortStableFunc(open, func(a, b int) int { return cmp.Compare(remainder(b), remainder(a)) })
	for _, i := range open[:min(len(open), int(total.Abs()/hundredth))] {
		rounded[i] += step
	}
	return rounded
}
