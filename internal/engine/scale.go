package engine

import "math"

// Total is the sum of all contributions.
func (e Evidence) Total() Weight { return e.Praise - e.Complaint }

// DefaultScale suits a lexicon whose scores run from -1 to 1.
var DefaultScale = Scale{Half: One, Opinion: One * 15 / 100, Neutral: One * 45 / 100, Mixed: One * 3 / 10}

func (s Scale) withDefaults() Scale {
	if s == (Scale{}) {
		return DefaultScale
	}
	return s
}

// Verdict turns evidence into a score and a label. The label rests on the
// strongest opinions and on shares, which repeating a text leaves as they are.
func (s Scale) Verdict(e Evidence) Verdict {
	v := Verdict{Label: Neutral, Score: s.squash(e.Total()), Total: e.Total(), Evidence: e}
	stronger, weaker := max(e.Best, e.Worst), min(e.Best, e.Worst)
	if stronger == 0 || stronger < s.Opinion {
		return v
	}
	lesser, all := min(e.Praise, e.Complaint), e.Praise+e.Complaint
	isEven := weaker >= s.Opinion && 2*weaker >= stronger && lesser*One >= all*s.Mixed
	isUndecided := v.Total == 0 || !e.isUnopposed(s.Opinion) && (lesser+e.Hedge)*One >= (all+2*e.Hedge)*s.Neutral
	switch {
	case isEven, isUndecided && weaker >= 2*s.Opinion:
		v.Label = Mixed
	case isUndecided:
		v.Label = Neutral
	case v.Total > 0:
		v.Label = Positive
	default:
		v.Label = Negative
	}
	return v
}

// isUnopposed reports opinions that all go the way of the total, with only topic words and slight hedges against them.
func (e Evidence) isUnopposed(opinion Weight) bool {
	if e.Total() < 0 {
		e.Best, e.Worst = e.Worst, e.Best
	}
	return 2*e.Hedge < e.Total().Abs() && e.Best >= opinion && e.Worst < opinion/3
}

// squash keeps the sign of the faintest total. Its conversions stop the compiler from
// fusing operations, and a square root is exact, so every processor gives the same score.
func (s Scale) squash(total Weight) Weight {
	if total == 0 {
		return 0
	}
	t, half := float64(total), float64(s.Half)
	score := WeightOf(t / math.Sqrt(float64(t*t)+float64(half*half)))
	if total > 0 {
		return max(score, 1)
	}
	return min(score, -1)
}
