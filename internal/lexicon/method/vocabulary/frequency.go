package vocabulary

import (
	"math"
	"math/bits"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
	"github.com/duygu-lexicon/duygu/internal/support/parallel"
)

const (
	estimationRounds = 12
	// carelessness is how many bits likelier a missing accent is than the engine, which favours exact spellings, allows.
	carelessness = 6
)

// estimate sets each stem's frequency by expectation maximisation. A form's count is shared among
// its readings by how likely they are, so that clear forms (ettim) settle the unclear ones (eder).
func (v *Vocabulary) estimate() {
	stems := v.grammar.Stems
	type option struct {
		stem int32
		odds float64
	}
	penalties := parallel.Map(stems, v.penalty)
	options := parallel.Map(v.forms, func(f Form) (options []option) {
		for _, a := range v.Language.Analyses(f.Word) {
			if isVariant := int(a.Stem) >= len(stems); isVariant && !a.Marks.Has(morph.Inflected) {
				return nil // a listed misspelling, which says nothing of any root
			} else if isVariant {
				continue
			}
			cost := a.Cost - stems[a.Stem].Cost() + penalties[a.Stem]
			if a.Marks.Has(morph.Misspelt) {
				cost -= carelessness
			}
			options = append(options, option{a.Stem, math.Ldexp(1, int(-cost))})
		}
		return options
	})

	ceilings := v.ceilings()
	counts := make([]float64, len(stems))
	for range estimationRounds {
		next := make([]float64, len(stems))
		likelihood := func(o option) float64 { return float64((counts[o.stem] + 1) * o.odds) }
		for i, form := range v.forms {
			total := 0.0
			for _, o := range options[i] {
				total += likelihood(o)
			}
			for _, o := range options[i] {
				next[o.stem] += form.Count * likelihood(o) / total
			}
		}
		for i, most := range ceilings {
			next[i] = min(next[i], most)
		}
		counts = next
	}
	for i := range stems {
		// Scaling by √½ rounds the logarithm, and the bit length is one more than it.
		frequency := uint8(min(bits.Len64(uint64(counts[i]/math.Sqrt2)), morph.MaxFrequency))
		stems[i].Frequency = max(frequency, v.floors[stems[i].Lemma])
	}
	v.compile()
}

// ceilings bound each noun's count by that of its bare form. Nobody writes se,
// the letter's name, so it cannot be what sesi and sesini are made from.
func (v *Vocabulary) ceilings() []float64 {
	const formsPerBare, slack = 24, 48
	bare := make(map[string]float64, len(v.forms))
	for _, form := range v.forms {
		bare[form.Word] = form.Count
	}
	ceilings := make([]float64, len(v.grammar.Stems))
	for i, stem := range v.grammar.Stems {
		if ceilings[i] = float64(formsPerBare*bare[stem.Lemma]) + slack; stem.Class&morph.Verb != 0 {
			ceilings[i] = math.Inf(1)
		}
	}
	return ceilings
}

// penalty is the cost of a root that is also another's inflection. Without it elim,
// "grievous", would take over elime and elimde, which it fits a little better than el does.
func (v *Vocabulary) penalty(stem morph.Stem) int32 {
	for _, a := range v.Language.Analyses(stem.Lemma) {
		if a.Lemma != stem.Lemma && v.floors[stem.Lemma] == 0 && !a.Marks.Has(morph.Derived|morph.Misspelt|morph.VerbalNoun) {
			return 2
		}
	}
	return 0
}

// preferWholeWords makes each of the lemmas the likeliest reading of itself where its rival
// only takes it apart, so that lezzetsiz gets its own score however rare it is.
// A rule's word, or one that Prefer named, wins over any rival: sözde is not "in a word".
func (v *Vocabulary) preferWholeWords(lemmas map[string]bool) {
	v.grammar.Stems = parallel.Map(v.grammar.Stems, func(stem morph.Stem) morph.Stem {
		if !lemmas[stem.Lemma] && !v.preferred[stem.Lemma] {
			return stem
		}
		analyses := v.Language.Analyses(stem.Lemma)
		for _, a := range analyses {
			if best := analyses[0]; a.Lemma == stem.Lemma && best.Lemma != stem.Lemma && (isDerivation(best) || v.preferred[stem.Lemma]) {
				stem.Frequency = uint8(min(int32(stem.Frequency)+a.Cost-best.Cost+1, morph.MaxFrequency))
				break
			}
		}
		return stem
	})
}

// isDerivation reports a reading that makes a new dictionary word of its stem.
func isDerivation(a reading.Analysis) bool {
	return a.Marks.Has(morph.Derived) && !a.Marks.Has(morph.Negated|morph.Finite|morph.Participle|morph.Oblique|morph.Copula)
}
