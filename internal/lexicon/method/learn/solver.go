// Package learn finds weights from labelled reviews: the tuned model, a user's corrections to it, and the paper's SVM baseline.
//
// It uses no exponential, and rounds each product before adding it, so that every processor finds the same weights.
package learn

import (
	"math"
	"math/rand/v2"
	"slices"
)

// cell is one non-zero value of a sparse vector.
type cell struct {
	index int32
	value float32
}

// constraint asks that sign · (w·cells) reach margin. Falling short by d costs cost · d².
type constraint struct {
	cells              []cell
	sign, margin, cost float64
}

// variable is a weight to be found. It is drawn towards its start, the less so the greater its variance.
type variable struct {
	start, variance float64
	low, high       float64
}

var unbounded = variable{variance: 1, low: math.Inf(-1), high: math.Inf(1)}

// stop says when a solution is good enough: once no gradient exceeds the tolerance, or after so many epochs.
type stop struct {
	tolerance float64
	epochs    int
}

// roughly is enough for a model, whose accuracy settles long before its weights do.
var roughly = stop{0.1, 10}

// solve returns the w within its bounds that minimises Σ (w - start)² / 2·variance plus the constraints' costs: a linear
// SVM with the squared hinge loss. It uses dual coordinate descent (Hsieh et al., 2008).
func solve(constraints []constraint, variables []variable, until stop) []float64 {
	w, unclipped := make([]float64, len(variables)), slices.Clone(variables)
	for i, v := range variables {
		w[i] = v.clip(v.start)
	}
	duals, order := make([]dual, len(constraints)), make([]int, len(constraints))
	for i, c := range constraints {
		duals[i], order[i] = newDual(c, variables), i
	}

	random := rand.New(rand.NewPCG(1, 2)) //nolint:gosec // A fixed order keeps builds reproducible.
	for range until.epochs {
		random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		steepest := 0.0
		for k, i := range order {
			prefetch(order, k, func(i int) []cell { return duals[i].cells })
			d := &duals[i]
			gradient := float64(d.sign*dot(w, d.cells)) - d.margin + d.alpha/(2*d.cost)
			if d.alpha == 0 && gradient >= 0 {
				continue
			}
			steepest = max(steepest, math.Abs(gradient))
			step := max(-d.alpha, -gradient/d.curvature)
			d.alpha += step
			move(w, unclipped, d.cells, step*d.sign)
		}
		if steepest < until.tolerance {
			break
		}
	}
	return w
}

// dual is a constraint with its dual variable. Together they fill one cache line.
type dual struct {
	constraint
	alpha, curvature float64
}

func newDual(c constraint, variables []variable) dual {
	curvature := 1 / (2 * c.cost)
	for _, x := range c.cells {
		curvature += float64(float64(float64(x.value)*float64(x.value)) * variables[x.index].variance)
	}
	return dual{constraint: c, curvature: curvature}
}

// move takes a step along a constraint's cells. The start of each unclipped variable holds its weight without bounds.
func move(w []float64, unclipped []variable, cells []cell, step float64) {
	for _, x := range cells {
		v := &unclipped[x.index]
		v.start += float64(float64(step*float64(x.value)) * v.variance)
		w[x.index] = v.clip(v.start)
	}
}

func (v *variable) clip(w float64) float64 { return min(max(w, v.low), v.high) }

func dot(w []float64, cells []cell) (sum float64) {
	for _, x := range cells {
		sum += float64(w[x.index] * float64(x.value))
	}
	return sum
}
