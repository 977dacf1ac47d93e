package learn

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/eval"
)

// Sample is a labelled review.
type Sample struct {
	Text  engine.Text
	Class eval.Class
	// Domain numbers the corpus that it comes from, from 0.
	Domain int
	// Fold is from eval.Fold, so that copies of a text are never on both sides of a test.
	Fold int
}

// Trainer learns corrections to a prior lexicon from the engine's own matches in some reviews.
type Trainer struct {
	language *engine.Language
	prior    engine.Lexicon
	model    *engine.Model
	features []feature
	index    map[engine.FeatureID]int32
	// silent terms have an entry of 0 in the prior, and keep it.
	silent map[string]bool
	rows   []row
	// adapting says that the reviews are of the one domain that the model is for, and so have the last word.
	adapting bool
}

// feature is a term, a form of one, or a pair.
type feature struct {
	engine.Feature
	prior   float64
	opinion bool
	// parent is the feature for the same term in any mood, or -1. A mood's correction adds to its parent's.
	parent int32
	// freedom is how readily its kind of feature is corrected. It is 0 for one that never is.
	freedom float64
}

// row is a sample as the solver sees it. Its total is offset plus its cells times their corrections.
type row struct {
	*Sample
	cells  []cell
	offset float64
	terms  int
	weight float64
}

// NewTrainer finds the features of each sample.
func NewTrainer(language *engine.Language, prior engine.Lexicon, samples []Sample) *Trainer {
	t := &Trainer{
		language: language, prior: prior, model: engine.NewModel(language, prior),
		index: map[engine.FeatureID]int32{}, silent: map[string]bool{}, rows: make([]row, len(samples)),
	}
	for _, e := range prior.Entries {
		if e.Weight == 0 && e.Form == 0 && e.Next == "" {
			t.silent[e.Term] = true
		}
	}
	var found []engine.Occurrence
	var cells []cell
	for i := range samples {
		var verdict engine.Verdict
		found, verdict = t.model.Occurrences(found[:0], samples[i].Text)
		r := row{Sample: &samples[i], offset: verdict.Total.Float()}
		cells = cells[:0]
		for _, o := range found {
			if !o.ID.IsPair() {
				r.terms++
			}
			at := t.featureOf(o.ID)
			if t.features[at].freedom == 0 {
				continue
			}
			r.offset += float64(t.features[at].prior*o.Factor.Float()) - o.Value.Float()
			for ; at >= 0; at = t.features[at].parent {
				cells = append(cells, cell{at, float32(o.Factor.Float())})
			}
		}
		r.cells = summed(cells)
		t.rows[i] = r
	}
	return t
}

func (t *Trainer) featureOf(id engine.FeatureID) int32 {
	if at, ok := t.index[id]; ok {
		return at
	}
	named, nameable := t.model.Feature(id)
	prior, opinion := t.model.Weight(id)
	f := feature{Feature: named, prior: prior.Float(), opinion: opinion, parent: -1}
	if nameable && !t.weighsNothing(named.Term) && !t.weighsNothing(named.Next) {
		f.freedom = t.freedomOf(f)
	}
	if parent := id.AnyMood(); parent != id && f.freedom > 0 {
		f.parent = t.featureOf(parent)
	}
	t.index[id] = int32(len(t.features))
	t.features = append(t.features, f)
	return t.index[id]
}

// freedomOf holds function words at 0, so that length weighs nothing, and topic words near it, so that the model travels.
func (t *Trainer) freedomOf(f feature) float64 {
	switch {
	case f.Next != "" || f.opinion:
		return 1.2
	case f.Form != 0 || t.language.Class(f.Term)&(morph.Adjective|morph.Verb) != 0 && !t.language.IsStopWord(f.Term):
		return 1
	case t.language.IsStopWord(f.Term):
		return 0
	}
	return 0.7
}

func (t *Trainer) weighsNothing(term string) bool {
	return t.silent[term] || t.language.Class(term)&morph.Name != 0
}

// summed returns a copy of cells with one for each index.
func summed(cells []cell) []cell {
	slices.SortStableFunc(cells, func(a, b cell) int { return int(a.index - b.index) })
	sums := make([]cell, 0, len(cells))
	for _, c := range cells {
		if last := len(sums) - 1; last >= 0 && sums[last].index == c.index {
			sums[last].value += c.value
		} else {
			sums = append(sums, c)
		}
	}
	return sums
}
