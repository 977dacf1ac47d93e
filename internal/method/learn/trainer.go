package learn

import (
	"cmp"
	"maps"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/eval"
	"github.com/duygu-lexicon/duygu/internal/parallel"
)

// MinTexts is the number of reviews that must hold a feature for it to be learnt,
// so that a model gives away nothing that only a few people wrote.
const MinTexts = 5

// Sample is a labelled text.
type Sample struct {
	Text string
	// Read spares reading the text again, for a caller that keeps it anyway. It may be empty.
	Read  engine.Text
	Class eval.Class
	// Corpus indexes the trainer's corpora.
	Corpus int
}

func (s *Sample) observe(model *engine.Model, visit func(*engine.Observation)) engine.Verdict {
	if s.Read.Reader() == nil {
		return model.Observe(s.Text, visit)
	}
	return model.ObserveRead(s.Read, visit)
}

// Corpus describes a set of samples.
type Corpus struct {
	// Domain is the same for corpora whose classes are balanced together.
	Domain string
	// Factual says that its neutral texts hold no opinion. Otherwise they are lukewarm reviews.
	Factual bool
	// Weight is how many texts each of its own counts as. Zero means one.
	Weight int
	// MinTexts, unless it is zero, stands in for the constant.
	MinTexts int
}

// texts is how many texts one of the corpus's counts as towards MinTexts.
func (c *Corpus) texts() int {
	enough := cmp.Or(c.MinTexts, MinTexts)
	return (MinTexts + enough - 1) / enough
}

// Trainer learns corrections to a prior lexicon from the engine's own matches in some texts.
type Trainer struct {
	language *engine.Language
	prior    engine.Lexicon
	model    *engine.Model
	corpora  []Corpus
	features *features
	rows     []row
	// adapting says that the texts are of the one domain that the model is for, and so have the last word.
	adapting bool
}

// row is a sample as the solver sees it. Its total is offset plus its cells times their corrections.
type row struct {
	*Sample
	// fold keeps the copies of a text on one side of a test.
	fold   int
	cells  []cell
	offset float64
	terms  int
	weight float64
}

// NewTrainer finds the features of each sample.
func NewTrainer(language *engine.Language, prior engine.Lexicon, corpora []Corpus, samples []Sample) *Trainer {
	t := &Trainer{language: language, prior: prior, model: engine.NewModel(language, prior), corpora: corpora}
	t.features = newFeatures(t.model, prior, t.commonFeatures(samples))
	t.rows = inParallel(samples, func(samples []Sample) []row {
		rows := make([]row, len(samples))
		var buffer []cell
		for i := range samples {
			rows[i], buffer = t.rowOf(&samples[i], buffer[:0])
		}
		return rows
	})
	return t
}

// commonFeatures returns, in order, the features that enough texts hold.
func (t *Trainer) commonFeatures(samples []Sample) []engine.FeatureID {
	halves := parallel.Map([][]Sample{samples[:len(samples)/2], samples[len(samples)/2:]}, t.countTexts)
	texts := halves[0]
	for id, count := range halves[1] {
		texts[id] += count
	}
	maps.DeleteFunc(texts, func(_ engine.FeatureID, count int32) bool { return count < MinTexts })
	return slices.Sorted(maps.Keys(texts))
}

// countTexts returns how many of the samples hold each feature.
func (t *Trainer) countTexts(samples []Sample) map[engine.FeatureID]int32 {
	texts := map[engine.FeatureID]int32{}
	var ids []engine.FeatureID
	for _, s := range samples {
		ids = ids[:0]
		s.observe(t.model, func(sentence *engine.Observation) {
			for _, o := range sentence.Occurrences {
				if ids = append(ids, o.ID); o.ID.AnyMood() != o.ID {
					ids = append(ids, o.ID.AnyMood())
				}
			}
			ids = slices.AppendSeq(ids, sentence.Suffixes)
		})
		slices.Sort(ids)
		for _, id := range slices.Compact(ids) {
			texts[id] += int32(t.corpora[s.Corpus].texts())
		}
	}
	return texts
}

func (t *Trainer) rowOf(s *Sample, cells []cell) (row, []cell) {
	r := row{Sample: s, fold: eval.Fold(s.Text)}
	verdict := s.observe(t.model, func(sentence *engine.Observation) {
		r.terms += sentence.Terms
		for _, o := range sentence.Occurrences {
			factor := o.Factor.Float()
			if at, ok := t.features.indexOf(o.ID); ok {
				r.offset += float64(t.features.list[at].prior*factor) - o.Value.Float()
				cells = append(cells, cell{at, float32(factor)})
			}
			if parent := o.ID.AnyMood(); parent != o.ID {
				cells = t.features.appendCell(cells, parent, factor)
			}
		}
	})
	r.offset += verdict.Total.Float()
	r.cells = slices.Clone(summed(cells))
	return r, cells
}

// Fit returns the prior, with what the samples of the corpora that use accepts can teach it.
func (t *Trainer) Fit(name string, use func(corpus int) bool) engine.Lexicon {
	return t.fit(name, use, t.correct)
}

// FitSides is Fit without the label. Its totals are the same, in a third of the time.
func (t *Trainer) FitSides(name string, use func(corpus int) bool) engine.Lexicon {
	return t.fit(name, use, t.fitSides)
}

func (t *Trainer) fit(name string, use func(corpus int) bool, correct func([]row) engine.Lexicon) engine.Lexicon {
	corrections := correct(where(t.rows, func(r row) bool { return use(r.Corpus) }))
	corrections.Name = name
	return corrections.Over(t.model, t.prior)
}

// correct learns the sides and then, if some texts are neutral, the label.
func (t *Trainer) correct(rows []row) engine.Lexicon {
	if !slices.ContainsFunc(rows, func(r row) bool { return r.Class == eval.Neutral }) {
		return t.fitSides(rows)
	}
	// The label is learnt from what models make of texts that they have not seen (cross-fitting), as users' texts will be.
	fitted := parallel.Map([][]row{rows, where(rows, inSecondHalf), where(rows, inFirstHalf)}, t.fitSides)
	judges := parallel.Map(fitted[1:], t.modelWith)
	fitted[0].Labels = t.fitLabels(rows, func(r row) *engine.Model {
		if inFirstHalf(r) {
			return judges[0]
		}
		return judges[1]
	})
	return fitted[0]
}

func (t *Trainer) modelWith(corrections engine.Lexicon) *engine.Model {
	return engine.NewModel(t.language, corrections.Over(t.model, t.prior))
}

func inFirstHalf(r row) bool { return r.fold%2 == 1 }

func inSecondHalf(r row) bool { return !inFirstHalf(r) }

func where(rows []row, keep func(row) bool) []row {
	return slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return !keep(r) })
}

// inParallel maps a list in a few large parts, so that each may reuse its buffers.
func inParallel[T, U any](items []T, each func([]T) []U) []U {
	const part = 4096
	return slices.Concat(parallel.Map(slices.Collect(slices.Chunk(items, part)), each)...)
}
