package learn

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
)

// choice is one example of a decision among some classes.
type choice struct {
	keys []learnt.Key
	// The first few keys may count for only a share each.
	shared int
	share  float32
	answer
}

// answer is what training needs of a choice, besides its features.
type answer struct {
	// known is what an earlier stage gave each class, which the weights add to.
	known [learnt.KindCount]float32
	// right has a bit for each class that is a right answer.
	right  uint64
	weight float32
}

// example is a choice with its features numbered, and scaled up to make up for dropout.
type example struct {
	cells []cell
	answer
}

// Regression has the settings of a logistic regression.
type Regression struct {
	// Rate is AdaGrad's step size, and Penalty the pull of a weight towards 0 each time that it is used.
	Rate, Penalty float32
	// Dropout is the share of the features that an example hides in each epoch, so that no one of them carries a decision.
	Dropout float32
	Epochs  int
	// MinUses is how often a feature must occur to be learnt.
	MinUses int
	// Step is what weights are rounded to, in learnt.Units.
	Step int16
	// Least is the saliency under which a weight is dropped: its square times its squared gradients, as in optimal brain damage.
	Least float32
}

// regression is a multinomial logistic regression over sparse features.
type regression struct {
	Regression
	classes int
	keys    []learnt.Key
	// weights has a row of classes for each key, and squares AdaGrad's sum of squared gradients for each weight.
	weights, squares []float32
}

// fit learns from the choices, in an order that is the same every time.
func (settings Regression) fit(choices []choice, classes int) *regression {
	r := &regression{Regression: settings, classes: classes}
	examples := r.index(choices)
	r.weights, r.squares = make([]float32, len(r.keys)*classes), make([]float32, len(r.keys)*classes)
	random := rand.New(rand.NewPCG(1, 2)) //nolint:gosec // A fixed order keeps builds reproducible.
	order, gradient := random.Perm(len(choices)), make([]float32, classes)
	var shown []cell
	// The result is the mean of the weights over the later epochs, which is much steadier than the last of them.
	const looksPerEpoch = 8
	mean, looks := make([]float32, len(r.weights)), float32(0)
	for epoch := range r.Epochs {
		random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		for part := range slices.Chunk(order, len(order)/looksPerEpoch+1) {
			for k, i := range part {
				prefetch(part, k, func(i int) []cell { return examples[i].cells })
				shown = r.appendShown(shown[:0], examples[i].cells, random)
				r.differentiate(gradient, shown, &examples[i].answer)
				r.descend(gradient, shown)
			}
			if epoch >= r.Epochs/2 {
				looks++
				for i, weight := range r.weights {
					mean[i] += (weight - mean[i]) / looks
				}
			}
		}
	}
	r.weights = mean
	return r
}

// appendShown appends the cells that dropout leaves.
func (r *regression) appendShown(shown, cells []cell, random *rand.Rand) []cell {
	for _, c := range cells {
		if r.Dropout == 0 || random.Float32() >= r.Dropout {
			shown = append(shown, c)
		}
	}
	return shown
}

// index numbers the keys that are common enough, and returns an example for each choice.
func (r *regression) index(choices []choice) []example {
	var all numbering
	rows := make([][]cell, len(choices))
	for i, c := range choices {
		rows[i] = make([]cell, len(c.keys))
		for k, key := range c.keys {
			value := float32(1)
			if k < c.shared {
				value = c.share
			}
			rows[i][k] = cell{all.count(key, 1), value / (1 - r.Dropout)}
		}
	}
	r.keys = all.keepCommon(r.MinUses, rows)
	examples := make([]example, len(choices))
	for i, c := range choices {
		examples[i] = example{rows[i], c.answer}
	}
	return examples
}

// differentiate fills in the gradient of the logarithm of the chance that the answer is a right one.
func (r *regression) differentiate(gradient []float32, cells []cell, c *answer) {
	clear(gradient)
	copy(gradient, c.known[:])
	for _, x := range cells {
		for class, weight := range r.row(r.weights, x.index) {
			gradient[class] += float32(weight * x.value)
		}
	}
	var all, right float32
	most := slices.Max(gradient)
	for class, sum := range gradient {
		gradient[class] = exp(sum - most)
		if all += gradient[class]; c.right>>class&1 != 0 {
			right += gradient[class]
		}
	}
	for class, odds := range gradient {
		if gradient[class] = -odds / all; c.right>>class&1 != 0 {
			gradient[class] += odds / right
		}
		gradient[class] *= c.weight
	}
}

func (r *regression) descend(gradient []float32, cells []cell) {
	// A class that is far from the answer has nothing to learn, which spares most of the work and keeps the weights sparse.
	const negligible, damping = 0.004, 0.3
	for class, g := range gradient {
		if -negligible < g && g < negligible {
			continue
		}
		for _, x := range cells {
			at := int(x.index)*r.classes + class
			step := float32(g*x.value) - float32(r.Penalty*r.weights[at])
			r.squares[at] += float32(step * step)
			r.weights[at] += r.Rate * step / float32(math.Sqrt(float64(r.squares[at]+damping)))
		}
	}
}

func (r *regression) row(of []float32, index int32) []float32 {
	return of[int(index)*r.classes:][:r.classes]
}

// exp approximates e to a power of at most 0 by repeated squaring, since math.Exp differs between processors.
func exp(x float32) float32 {
	const squarings = 8
	x = 1 + float32(max(x, -30)/(1<<squarings))
	for range squarings {
		x = float32(x * x)
	}
	return x
}

// table spells out the weights. If there is a column fewer than the classes, they are measured against the first class.
func (r *regression) table(model *engine.Model, columns []string) learnt.Table {
	t := learnt.Table{Columns: columns}
	rounded := make([]int16, len(columns))
	for i, key := range r.keys {
		row, squares, base := r.row(r.weights, int32(i)), r.row(r.squares, int32(i)), float32(0)
		if len(columns) < r.classes {
			row, squares, base = row[1:], squares[1:], row[0]
		}
		for class, weight := range row {
			weight -= base
			if rounded[class] = inUnits(float64(weight), r.Step); float32(weight*weight)*squares[class] < r.Least {
				rounded[class] = 0
			}
		}
		if slices.ContainsFunc(rounded, func(weight int16) bool { return weight != 0 }) {
			t.Add(model.Spell(key), rounded...)
		}
	}
	return t.Sorted()
}

func inUnits(weight float64, step int16) int16 {
	return int16(math.Round(weight*learnt.Unit/float64(step))) * step
}
