package eval

import "math"

// z95 is the normal quantile for a two-sided 95% interval.
const z95 = 1.959963984540054

// Interval is Wilson's 95% interval around Accuracy.
func (m Confusion) Interval() (lo, hi float64) {
	n := float64(m.Total())
	if n == 0 {
		return 0, 1
	}
	right := float64(m.Correct())
	centre := right + z95*z95/2
	spread := z95 * math.Sqrt(right*(n-right)/n+z95*z95/4)
	return max((centre-spread)/(n+z95*z95), 0), min((centre+spread)/(n+z95*z95), 1)
}

// Add counts one text by which of the two models got it right.
func (d *Discord) Add(thisRight, otherRight bool) {
	switch {
	case thisRight && !otherRight:
		d.OnlyThis++
	case otherRight && !thisRight:
		d.OnlyOther++
	}
}

// P is the two-sided p-value of McNemar's exact test: the chance of a split at least
// this uneven between two models that are equally good.
func (d Discord) P() float64 {
	n, fewer := d.OnlyThis+d.OnlyOther, min(d.OnlyThis, d.OnlyOther)
	tail := 0.0
	for k := range fewer + 1 {
		tail += math.Exp(logFactorial(n) - logFactorial(k) - logFactorial(n-k) - float64(n)*math.Ln2)
	}
	return min(2*tail, 1)
}

func logFactorial(n int) float64 {
	log, _ := math.Lgamma(float64(n + 1))
	return log
}
