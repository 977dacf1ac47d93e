package learn

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// With x = 2 labelled + and x = -1 labelled -, and a cost of 1, the objective for 0.5 ≤ w ≤ 1
// is ½w² + (1 - w)², whose minimum is at w = ⅔. The second feature has ½w² + 3(1 + w)², at -6/7.
func TestSolveFindsAKnownOptimum(t *testing.T) {
	w := solve([]constraint{
		{cells: []cell{{0, 2}}, sign: 1, margin: 1, cost: 1},
		{cells: []cell{{0, -1}}, sign: -1, margin: 1, cost: 1},
		{cells: []cell{{1, 1}}, sign: -1, margin: 1, cost: 3},
	}, slices.Repeat([]variable{unbounded}, 2), stop{1e-9, 5000})
	if math.Abs(w[0]-2.0/3) > 1e-6 || math.Abs(w[1]+6.0/7) > 1e-6 {
		t.Errorf("w = %v", w)
	}
}

// The objective is smooth and convex, so a point where its gradient vanishes is the optimum.
func TestSolveConvergesOnNoisyData(t *testing.T) {
	const size = 30
	random := rand.New(rand.NewPCG(5, 6))
	constraints := make([]constraint, 500)
	for i := range constraints {
		c := constraint{sign: float64(1 - 2*random.IntN(2)), margin: 1, cost: 0.1}
		for _, index := range random.Perm(size)[:5] {
			c.cells = append(c.cells, cell{int32(index), float32(random.NormFloat64() + c.sign*float64(index%3))})
		}
		constraints[i] = c
	}
	w := solve(constraints, slices.Repeat([]variable{unbounded}, size), stop{1e-8, 5000})
	gradient := append([]float64{}, w...)
	for _, c := range constraints {
		shortfall := max(c.margin-c.sign*dot(w, c.cells), 0)
		for _, x := range c.cells {
			gradient[x.index] -= 2 * c.cost * shortfall * c.sign * float64(x.value)
		}
	}
	for i, g := range gradient {
		if math.Abs(g) > 1e-5 {
			t.Errorf("the gradient of w[%d] is %g", i, g)
		}
	}
}
