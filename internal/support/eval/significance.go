package eval

import (
	"math"

	"github.com/duygu-lexicon/duygu/internal/support/stats"
)

// Interval is Wilson's 95% interval around Accuracy.
func (m Confusion) Interval() (lo, hi float64) { return stats.Wilson(m.Correct(), m.Total()) }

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
		tail += math.Exp(stats.LogChoose(n, k) - float64(n)*math.Ln2)
	}
	return min(2*tail, 1)
}
