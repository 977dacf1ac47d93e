package engine

import (
	"github.com/duygu-lexicon/duygu/internal/engine/flat"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
	"github.com/duygu-lexicon/duygu/internal/engine/syntax"
)

// TargetScore is the score, from -1 to 1, that a term has when it is said of a target.
type TargetScore struct {
	// Target is a noun, or a compound of two: fiyat, pil ömrü.
	Target, Term string
	Weight       Weight
}

// TargetWords lists the targets and the terms of the grammar's TargetScores, each once.
func (g Grammar) TargetWords() (words []string) {
	seen := map[string]bool{}
	for _, score := range g.TargetScores {
		for _, word := range [...]string{score.Target, score.Term} {
			if !seen[word] {
				seen[word], words = true, append(words, word)
			}
		}
	}
	return words
}

// targetScores is a grammar's TargetScores, ready for the rule.
type targetScores struct {
	// compounds numbers the targets of two words, after the lemmas, which number the others.
	compounds flat.Table[int32]
	scores    flat.Table[int32]
}

func keyOfTwo(first, second int32) uint64 { return uint64(first)<<32 | uint64(second) }

// get returns a term's score when said of the target that words end with. A compound's comes before its head's.
func (t *targetScores) get(term termID, words []syntax.Word) (_ Weight, isListed bool) {
	head := &words[len(words)-1]
	if len(words) > 1 && !head.Marks.Has(reading.AfterPunctuation) {
		compound := t.compounds.Get(keyOfTwo(words[len(words)-2].Lemma, head.Lemma))
		if score, isListed := t.scores.Find(keyOfTwo(term, compound)); isListed {
			return Weight(score), true
		}
	}
	score, isListed := t.scores.Find(keyOfTwo(term, head.Lemma))
	return Weight(score), isListed
}

func (m *builder) addTargetScores() {
	l := m.language
	var compounds, scores []entry
	numbers := map[string]int32{}
	for _, score := range m.grammar.TargetScores {
		target, seen := numbers[score.Target]
		if !seen {
			target = l.ID(score.Target)
			head := target
			if parts := l.TermTokens(score.Target); target == unknown && len(parts) == 2 {
				target, head = int32(l.LemmaCount()+len(compounds)), parts[1].Lemma
				compounds = append(compounds, entry{Key: keyOfTwo(parts[0].Lemma, head), Value: target})
			}
			m.terms[head].roles |= syntax.Thing
			numbers[score.Target] = target
		}
		if term, _ := m.addTerm(score.Term); term != unknown && target != unknown {
			m.terms[term].roles |= syntax.Gradable
			scores = append(scores, entry{Key: keyOfTwo(term, target), Value: int32(min(max(score.Weight, -One), One))})
		}
	}
	m.targetScores = targetScores{flat.NewTable(compounds), flat.NewTable(scores)}
}
