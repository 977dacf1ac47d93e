package stats

import "math"

// Regression fits, by least squares, a number to a constant and to which of some terms each case has.
type Regression struct {
	// sums holds the cross-products of the constant, the terms and the number, in that order.
	sums [][]float64
}

// NewRegression starts a regression on so many terms.
func NewRegression(terms int) *Regression {
	sums := make([][]float64, terms+2)
	for i := range sums {
		sums[i] = make([]float64, terms+2)
	}
	return &Regression{sums}
}

// Add takes a case: the terms that it has, each once, and its number.
func (r *Regression) Add(terms []int, y float64) {
	last := len(r.sums) - 1
	addRow := func(row []float64, x float64) {
		row[0], row[last] = row[0]+x, row[last]+x*y
		for _, term := range terms {
			row[term+1] += x
		}
	}
	addRow(r.sums[0], 1)
	addRow(r.sums[last], y)
	for _, term := range terms {
		addRow(r.sums[term+1], 1)
	}
}

// Effect is a term's coefficient and its 95% interval. It is not Known where the cases cannot tell it from the others'.
type Effect struct {
	Size, Low, High float64
	Known           bool
}

// Effects solves the regression with Goodnight's sweep operator. It can be called once.
func (r *Regression) Effects() []Effect {
	const tiny = 1e-6
	a, last := r.sums, len(r.sums)-1
	freedom, swept := a[0][0], make([]bool, last)
	for k := range last {
		pivot := a[k][k]
		if swept[k] = pivot > tiny; !swept[k] {
			continue
		}
		freedom--
		for j := range a[k] {
			a[k][j] /= pivot
		}
		for i, row := range a {
			if factor := row[k]; i != k {
				for j := range row {
					row[j] -= factor * a[k][j]
				}
				row[k] = -factor / pivot
			}
		}
		a[k][k] = 1 / pivot
	}
	effects := make([]Effect, last-1)
	student := z95 + (z95*z95*z95+z95)/(4*freedom) // the first term of the t quantile's expansion
	for k := 1; k < last; k++ {
		known := swept[k] && freedom > 0 && a[last][last] > tiny
		for j := range last { // A term that was passed over is a sum of others, which have taken its effect.
			known = known && (swept[j] || math.Abs(a[k][j]) < tiny)
		}
		if known {
			spread := student * math.Sqrt(a[k][k]*a[last][last]/freedom)
			effects[k-1] = Effect{a[k][last], a[k][last] - spread, a[k][last] + spread, true}
		}
	}
	return effects
}
