package metrics

import (
	"strconv"

	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
	"github.com/duygu-lexicon/duygu/internal/support/stats"
)

// Share is part / whole, rounded as every published figure is.
func Share(part, whole int) float64 { return round(stats.Ratio(part, whole)) }

func rateRun(run release.Run) Run {
	m := run.Counts
	low, high := m.Interval()
	rated := Run{
		Run: run, Texts: m.Total(), Accuracy: round(m.Accuracy()), Low: round(low), High: round(high),
		MacroF: round(m.MacroF()), NoEvidence: round(m.NoEvidence()), Classes: rateClasses(m),
	}
	if m.Actual(eval.Neutral) == 0 {
		rated.Neutral = ClassRates{}
	}
	if run.Experiment == release.Leaderboard {
		rated.PValue = new(round(run.Versus.P()))
	}
	return rated
}

func rateCheck(check release.Check) Check {
	m := check.Counts
	mean := rates(m, eval.Mean)
	return Check{check, round(m.Accuracy()), mean.Accuracy, rateClasses(m), mean}
}

func rateClasses(m eval.Confusion) Classes {
	of := func(class eval.Class) ClassRates {
		return rates(m, func(rate func(eval.Class) float64) float64 { return rate(class) })
	}
	return Classes{of(eval.Positive), of(eval.Neutral), of(eval.Negative)}
}

// rates reads every per-class rate through take, which picks one class or averages them.
func rates(m eval.Confusion, take func(rate func(eval.Class) float64) float64) ClassRates {
	return ClassRates{
		FalsePositive: round(take(m.FalsePositiveRate)),
		Precision:     round(take(m.Precision)),
		Recall:        round(take(m.Recall)),
		Accuracy:      round(take(m.OneVsRestAccuracy)),
		F:             round(take(m.F)),
	}
}

// round keeps six significant digits, since the last few differ between processors.
func round(x float64) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', 6, 64), 64)
	return rounded
}
