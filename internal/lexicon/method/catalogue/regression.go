package catalogue

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/reviews/findings"
)

const (
	epochs = 8
	// AdaGrad's step size, its first sum of squares, and the pull of a weight towards 0.
	rate, damping, penalty = 0.4, 0.1, 0.002
	// Each epoch hides a share of the features, and more often the topic, which is right in a label but guessed in a report.
	dropout, topicDropout = 0.2, 0.5
	// A pair of terms is learnt if it is used so often, and a weight is kept if it has so many tenths.
	fewestUses, leastTenths = 3, 3
)

// cell is a weight in training, with AdaGrad's sum of its squared steps.
type cell struct {
	class          int
	value, squares float32
}

// row has a feature's weights. With hundreds of classes, it has only those that the feature was seen with.
type row struct{ cells []cell }

// fit is a multinomial logistic regression, in an order that is the same every time.
func fit(examples []example, classes int) map[findings.Feature][]findings.Weight {
	rows, rowsOf := index(examples)
	sizes, chances := make([]float64, classes), make([]float32, classes)
	for _, e := range examples {
		sizes[e.class]++
	}
	random := rand.New(rand.NewPCG(1, 2)) //nolint:gosec // A fixed order keeps builds reproducible.
	var shown []*row
	for range epochs {
		for _, i := range random.Perm(len(examples)) {
			e := &examples[i]
			shown = shown[:0]
			for n, r := range rowsOf[i] {
				if chance := random.Float32(); chance >= dropout && (n > 0 || chance >= topicDropout) {
					shown = append(shown, r)
				}
			}
			// Each class counts nearly the same, since how common it is here says little of a user's file.
			root := math.Sqrt(30 / sizes[e.class])
			descend(shown, chances, e, float32(root*math.Sqrt(root)))
		}
	}
	weights := map[findings.Feature][]findings.Weight{}
	for feature, r := range rows {
		for _, c := range r.cells {
			if tenths := int16(math.Round(float64(c.value) * 10)); max(tenths, -tenths) >= leastTenths {
				weights[feature] = append(weights[feature], findings.Weight{Class: int16(c.class), Tenths: tenths})
			}
		}
	}
	return weights
}

// index returns the row of each feature, and the rows of each example.
func index(examples []example) (map[findings.Feature]*row, [][]*row) {
	uses := map[findings.Feature]int{}
	for _, e := range examples {
		for _, feature := range e.features {
			uses[feature]++
		}
	}
	rows, rowsOf := map[findings.Feature]*row{}, make([][]*row, len(examples))
	for i, e := range examples {
		for _, feature := range e.features {
			if feature.IsPair() && uses[feature] < fewestUses {
				continue
			}
			if rows[feature] == nil {
				rows[feature] = new(row)
			}
			r := rows[feature]
			if rowsOf[i] = append(rowsOf[i], r); !slices.ContainsFunc(r.cells, func(c cell) bool { return c.class == e.class }) {
				r.cells = append(r.cells, cell{e.class, 0, damping})
			}
		}
	}
	return rows, rowsOf
}

func descend(shown []*row, chances []float32, e *example, importance float32) {
	const negligible = 0.002
	scale := findings.Scale(len(e.features)) / (1 - dropout)
	clear(chances)
	for _, r := range shown {
		for _, c := range r.cells {
			chances[c.class] += float32(c.value * scale)
		}
	}
	findings.Softmax(chances)
	chances[e.class]--
	scale *= importance
	for _, r := range shown {
		for n := range r.cells {
			if c := &r.cells[n]; chances[c.class] > negligible || c.class == e.class {
				step := float32(chances[c.class]*scale) + float32(penalty*c.value)
				c.squares += float32(step * step)
				c.value -= rate * step / float32(math.Sqrt(float64(c.squares)))
			}
		}
	}
}
