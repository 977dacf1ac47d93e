package learnt

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine/syntax"
)

// Passage is a parsed passage, with a layer for what is made of each clause.
type Passage struct {
	syntax.Passage
	// Judgements has one for each of the Clauses.
	Judgements []Judgement
	// Rated is what the ratings that it states add to the total, in Units.
	Rated int32

	// atoms has one for each word.
	atoms []wordAtoms
	// keys is a buffer for the features of one decision.
	keys []Key
	// guesses has one for each clause, and chances is their sum for each kind.
	guesses []guess
	chances [KindCount]int32
	topics  topicGuesses
}

// Judgement is what is made of a clause. All its numbers are in Units.
type Judgement struct {
	// Praise and Complaint are the sums of the lexicon's positive and negative scores in it.
	Praise, Complaint int32
	// Lean is what rated reviews add to those.
	Lean int32
	// Stress is what the clause counts for beside the others: less before a "but", and more after it.
	Stress int32
	// Strongest is its strongest opinion word, or else its predicate.
	Strongest int
	// Odds has the logarithm of each kind's odds against None.
	Odds [KindCount]int32
}

// Score is how positive the clause's words are, whether or not it is an opinion.
func (j *Judgement) Score() int32 { return j.Praise - j.Complaint + j.Lean }

type wordAtoms struct {
	word, ending, tag atom
	// shape is the word's class, whether it has a case, and its side, in seven bits.
	shape atom
	// The latest word of each sort up to this one, or NoWord.
	lastEvaluative, lastNominal int32
}

// Reset empties the passage, and keeps its buffers.
func (p *Passage) Reset() {
	p.Words, p.Clauses, p.Judgements, p.atoms = p.Words[:0], p.Clauses[:0], p.Judgements[:0], p.atoms[:0]
	p.Rated, p.topics.ofClauses = 0, p.topics.ofClauses[:0]
}

// describe works out the atoms of the words that have none yet.
func (p *Passage) describe() {
	if len(p.atoms) < len(p.Words) {
		p.describeFrom(len(p.atoms))
	}
}

func (p *Passage) describeFrom(first int) {
	var evaluative, nominal int32 = syntax.NoWord, syntax.NoWord
	if first > 0 {
		evaluative, nominal = p.atoms[first-1].lastEvaluative, p.atoms[first-1].lastNominal
	}
	p.atoms = slices.Grow(p.atoms, len(p.Words)-first)[:len(p.Words)]
	for i := first; i < len(p.Words); i++ {
		w, a := &p.Words[i], &p.atoms[i]
		side := sideOf(w)
		if side != 0 {
			evaluative = int32(i)
		}
		if w.Class.IsNominal() {
			nominal = int32(i)
		}
		a.word, a.ending, a.tag = atomOf(p.Text, w), endingOf(p.Text, w), number(tagOf(w))
		a.shape, a.lastEvaluative, a.lastNominal = atom(int(w.Class)|bit(!w.Case.IsNominative())<<4|side<<5), evaluative, nominal
	}
}

// word is a word's atom once negation is settled, and affirmed is the one before.
func (p *Passage) word(i int) atom {
	word := p.affirmed(i)
	if p.Words[i].IsNegated && word != 0 && word&sortBits == termAtom {
		return word | negated
	}
	return word
}

func (p *Passage) affirmed(i int) atom { return p.atoms[i].word }
func (p *Passage) ending(i int) atom   { return p.atoms[i].ending }
func (p *Passage) tag(i int) atom      { return p.atoms[i].tag }
