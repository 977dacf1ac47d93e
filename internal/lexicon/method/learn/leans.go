package learn

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
	"github.com/duygu-lexicon/duygu/internal/support/parallel"
)

// MinTexts is the number of rated reviews that must hold a feature for it to be learnt,
// so that a model gives away nothing that only a few people wrote.
const MinTexts = 5

// Leaning has the settings of learning from ratings.
type Leaning struct {
	// Margin is the total asked of a review, per root of its length, and Cost weighs a shortfall against the pull towards no lean.
	Margin, Cost float64
	// Start is the share of its log-count ratio that a lean is pulled towards, and Limit the most that it may be.
	Start, Limit float64
	// Features is the most that are kept.
	Features int
}

// ratedRow is a review as the solver sees it. Its total is offset plus its cells times their leans.
type ratedRow struct {
	*corpus.Review
	corpus *corpus.Training
	cells  []cell
	offset float64
	words  int
	weight float64
}

// ratings are some rated reviews, with the features that enough of them hold.
type ratings struct {
	keys []learnt.Key
	rows []ratedRow
}

// readRatings finds the features of each review, and the score that a model gives it so far.
func readRatings(model *engine.Model, corpora []corpus.Training) ratings {
	type occurrence struct {
		key    learnt.Key
		factor float32
	}
	var r ratings
	var all numbering
	var cells [][]cell
	for c := range corpora {
		texts := (MinTexts + cmp.Or(corpora[c].MinTexts, MinTexts) - 1) / cmp.Or(corpora[c].MinTexts, MinTexts)
		// A part at a time, since occurrences take twice the room of cells.
		for part := range slices.Chunk(corpora[c].Reviews, 8192) {
			rows, found := make([]ratedRow, len(part)), make([][]occurrence, len(part))
			parallel.Each(len(part), func(i int) {
				row, keys := &rows[i], make([]learnt.Key, 0, 64)
				model.Inspect(part[i].ReadBy(model.Language()), func(p *learnt.Passage) {
					row.words, found[i] = row.words+len(p.Words), slices.Grow(found[i], 3*len(p.Words))
					for n := range p.Clauses {
						c, j := &p.Clauses[n], &p.Judgements[n]
						factor := float32(j.Stress) / learnt.Unit
						row.offset += float64(float32(j.Score()) * factor / learnt.Unit)
						keys = p.AppendWordFeatures(keys[:0], c, c.Range)
						for _, key := range keys {
							if key.Leans() {
								found[i] = append(found[i], occurrence{key, factor})
							}
						}
					}
					row.offset += float64(p.Rated) / learnt.Unit
				})
				slices.SortFunc(found[i], func(a, b occurrence) int {
					if a.key != b.key {
						return cmp.Compare(a.key, b.key)
					}
					return cmp.Compare(a.factor, b.factor)
				})
			})
			for i := range rows {
				row := make([]cell, 0, len(found[i]))
				for k, o := range found[i] {
					if k > 0 && found[i][k-1].key == o.key {
						row[len(row)-1].value += o.factor
					} else {
						row = append(row, cell{all.count(o.key, texts), o.factor})
					}
				}
				rows[i].Review, rows[i].corpus, cells = &part[i], &corpora[c], append(cells, row)
			}
			r.rows = append(r.rows, rows...)
		}
	}
	r.keys = all.keepCommon(MinTexts, cells)
	for i := range r.rows {
		r.rows[i].cells = cells[i]
	}
	return r
}

func (r ratings) where(keep func(*ratedRow) bool) ratings {
	r.rows = slices.DeleteFunc(slices.Clone(r.rows), func(row ratedRow) bool { return !keep(&row) })
	return r
}

// fit learns what each feature adds to the model's scores.
func (l Leaning) fit(model *engine.Model, r ratings) learnt.Table {
	const step = 2
	balance(r.rows)
	variables, constraints := l.variables(r), l.constraints(r.rows)
	leans := solve(constraints, variables, roughly)
	if l.prune(r.rows, variables, leans) {
		leans = solve(constraints, variables, roughly)
	}
	t := learnt.Table{Columns: learnt.LeanColumns}
	for i, key := range r.keys {
		if lean := inUnits(leans[i], step); lean != 0 {
			t.Add(model.Spell(key), lean)
		}
	}
	return t.Sorted()
}

// balance weighs the rows so that in each domain, at each length, praise and
// complaint count alike. Otherwise the model would learn that long reviews are angry.
func balance(rows []ratedRow) {
	type stratum struct {
		domain string
		length int
	}
	const anyLength = -1
	strataOf := func(r *ratedRow) (own, whole stratum) {
		domain := cmp.Or(r.corpus.Domain, r.corpus.Name)
		return stratum{domain, bits.Len(uint(r.words))}, stratum{domain, anyLength}
	}
	counts := map[stratum][3]float64{}
	for i := range rows {
		own, whole := strataOf(&rows[i])
		for _, s := range [...]stratum{own, whole} {
			classes := counts[s]
			classes[rows[i].Class]++
			counts[s] = classes
		}
	}
	for i := range rows {
		r := &rows[i]
		own, whole := strataOf(r)
		classes, domain := counts[own], counts[whole]
		polar := domain[eval.Positive] + domain[eval.Negative]
		// The reviews of a small domain count for a little more than those of a large one.
		const small, usual, smoothing = 5000, 10000, 40
		r.weight = math.Sqrt(math.Sqrt(usual/max(polar+domain[eval.Neutral], small))) * float64(max(r.corpus.Weight, 1))
		// A length with few reviews has the shares of its whole domain. A domain with one side is left as it is.
		if r.Class != eval.Neutral && domain[r.Class] < polar {
			r.weight *= (classes[eval.Positive] + classes[eval.Negative] + smoothing) / 2 / (classes[r.Class] + smoothing*domain[r.Class]/polar)
		}
	}
}

// variables starts each lean at its log-count ratio and scales it by the same, as NB-SVM does (Wang and
// Manning, 2012). A rational function stands in for the logarithm.
func (l Leaning) variables(r ratings) []variable {
	counts := make([][3]float64, len(r.keys))
	var all [3]float64
	for _, row := range r.rows {
		for _, c := range row.cells {
			counts[c.index][row.Class] += row.weight
			all[row.Class] += row.weight
		}
	}
	evenness := (all[eval.Positive] + 1) / (all[eval.Negative] + 1)
	variables := make([]variable, len(counts))
	const startSmoothing, leastScale, scaleSmoothing = 10, 0.15, 4
	for i, count := range counts {
		praise, complaint := count[eval.Positive], float64(count[eval.Negative]*evenness)
		scale := leastScale + math.Abs(praise-complaint)/(praise+complaint+scaleSmoothing)
		lean := (praise - complaint) / (praise + complaint + count[eval.Neutral] + startSmoothing)
		variables[i] = variable{start: l.Start * lean, variance: scale * scale, low: -l.Limit, high: l.Limit}
	}
	return variables
}

// constraints ask a neutral text for a total of 0. There is no intercept.
func (l Leaning) constraints(rows []ratedRow) []constraint {
	constraints := make([]constraint, 0, len(rows))
	for _, r := range rows {
		length := float64(r.words + 2)
		ask := func(sign, total float64) {
			constraints = append(constraints, constraint{r.cells, sign, total - sign*r.offset, l.Cost * r.weight / length})
		}
		if r.Class == eval.Neutral {
			ask(1, 0)
			ask(-1, 0)
		} else {
			ask(float64(r.Class.Sign()), float64(l.Margin*math.Sqrt(length)))
		}
	}
	return constraints
}

// prune fixes at 0 all but the leans that matter most, and reports whether there were too many.
func (l Leaning) prune(rows []ratedRow, variables []variable, leans []float64) bool {
	if len(variables) <= l.Features {
		return false
	}
	effects, order := make([]float64, len(variables)), make([]int, len(variables))
	for _, r := range rows {
		for _, c := range r.cells {
			effects[c.index] += r.weight
		}
	}
	for i, weight := range effects {
		effects[i], order[i] = math.Abs(leans[i])*math.Sqrt(math.Sqrt(weight)), i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(effects[b], effects[a]) })
	for _, i := range order[l.Features:] {
		variables[i] = variable{}
	}
	return true
}
