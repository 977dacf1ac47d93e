// Package learn finds weights from labelled reviews: the tuned model, and the paper's SVM baseline.
//
// It uses no exponential, and rounds each product before adding it, so that every processor finds the same weights.
package learn

import (
	"math"
	"math/rand/v2"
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

const maxEpochs = 5000

// solve returns the w that minimises ½|w|² plus the constraints' costs: a linear SVM with the squared hinge loss.
// It uses dual coordinate descent (Hsieh et al., 2008), until no gradient exceeds the tolerance.
func solve(constraints []constraint, size int, tolerance float64) []float64 {
	w := make([]float64, size)
	alphas := make([]float64, len(constraints))
	curvatures := make([]float64, len(constraints))
	order := make([]int, len(constraints))
	for i, c := range constraints {
		order[i], curvatures[i] = i, 1/(2*c.cost)
		for _, x := range c.cells {
			curvatures[i] += float64(float64(x.value) * float64(x.value))
		}
	}

	random := rand.New(rand.NewPCG(1, 2)) //nolint:gosec // A fixed order keeps builds reproducible.
	for range maxEpochs {
		random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		steepest := 0.0
		for _, i := range order {
			c := &constraints[i]
			gradient := float64(c.sign*dot(w, c.cells)) - c.margin + alphas[i]/(2*c.cost)
			if alphas[i] == 0 && gradient >= 0 {
				continue
			}
			steepest = max(steepest, math.Abs(gradient))
			step := max(-alphas[i], -gradient/curvatures[i])
			alphas[i] += step
			for _, x := range c.cells {
				w[x.index] += float64(step * c.sign * float64(x.value))
			}
		}
		if steepest < tolerance {
			break
		}
	}
	return w
}

func dot(w []float64, cells []cell) (sum float64) {
	for _, x := range cells {
		sum += float64(w[x.index] * float64(x.value))
	}
	return sum
}
