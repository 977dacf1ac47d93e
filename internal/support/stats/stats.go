// Package stats has the ratios, intervals and exact tests for counts that the evaluation and reports share.
package stats

import "math"

// z95 is the normal quantile for a two-sided 95% interval.
const z95 = 1.959963984540054

// Ratio is part / whole, and zero where there is nothing to count.
func Ratio(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

// Wilson returns Wilson's 95% interval around the share count/of.
func Wilson(count, of int) (low, high float64) {
	if of == 0 {
		return 0, 1
	}
	k, n := float64(count), float64(of)
	centre := k + z95*z95/2
	spread := z95 * math.Sqrt(k*(n-k)/n+z95*z95/4)
	return max((centre-spread)/(n+z95*z95), 0), min((centre+spread)/(n+z95*z95), 1)
}

// Fisher returns the one-sided p-value of Fisher's exact test: the chance that a sample of
// n items, drawn from total items of which marked are marked, holds count or more of those.
func Fisher(count, n, marked, total int) float64 {
	if count <= max(0, n+marked-total) {
		return 1
	}
	if count*total <= n*marked { // Sum the shorter tail: the other's first term may underflow.
		return 1 - Fisher(n-count+1, n, total-marked, total)
	}
	if count > min(n, marked) {
		return 0
	}
	term := math.Exp(LogChoose(marked, count) + LogChoose(total-marked, n-count) - LogChoose(total, n))
	tail := 0.0
	for k := count; term > tail*1e-12; k++ {
		tail += term
		term *= float64(marked-k) * float64(n-k) / (float64(k+1) * float64(total-marked-n+k+1))
	}
	return min(tail, 1)
}

// LogChoose is the logarithm of the binomial coefficient.
func LogChoose(n, k int) float64 { return logFactorial(n) - logFactorial(k) - logFactorial(n-k) }

func logFactorial(n int) float64 {
	log, _ := math.Lgamma(float64(n + 1))
	return log
}

// Moments are those of the number of marked items in several samples, each drawn from a set of its own.
type Moments struct{ Mean, Variance, third float64 }

// AddSample adds a sample of n items, drawn from total items of which marked are marked.
func (m *Moments) AddSample(n, marked, total int) {
	drawn, share := Ratio(n, total), Ratio(marked, total)
	variance := float64(n) * (1 - drawn) * share * (1 - share) * Ratio(total, total-1)
	m.Mean, m.Variance = m.Mean+float64(n)*share, m.Variance+variance
	m.third += variance * (1 - 2*drawn) * (1 - 2*share)
}

// Tail approximates the chance of a count this far from the mean, on its own side. It takes the tail of a
// Poisson variable that is scaled to the same three moments: the normal tail is far too thin for rare things.
func (m Moments) Tail(count int) float64 {
	excess := float64(count) - m.Mean
	step := max(0.01, m.third/m.Variance*math.Copysign(1, excess))
	rate, beyond := m.Variance/(step*step), max(0, math.Abs(excess)-0.5)/step
	return math.Erfc(math.Sqrt(max(0, (rate+beyond)*math.Log1p(beyond/rate)-beyond))) / 2
}
