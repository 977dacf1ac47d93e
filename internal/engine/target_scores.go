package engine

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine/lookup"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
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

// targetScores is a model's TargetScores, ready for the rule.
type targetScores struct {
	// words is indexed by lemma.
	words []targetWord
	// compounds numbers the targets of two words, after the lemmas, which number the others.
	compounds lookup.Table[int32]
	scores    lookup.Table[listedScore]
}

// targetWord is what the lists say about a word as a target.
type targetWord uint8

const (
	nonTarget targetWord = 1 + iota
	listedTarget
)

// listedScore tells a score of 0 from none.
type listedScore struct {
	weight Weight
	listed bool
}

func keyOfTwo(first, second int32) uint64 { return uint64(first)<<32 | uint64(second) }

// get returns a term's score when said of the target that words end with. A compound's comes before its head's.
func (t *targetScores) get(term termID, words reading.Sentence) (Weight, bool) {
	head := words[len(words)-1]
	if len(words) > 1 && !head.Marks.Has(reading.AfterComma) {
		compound := t.compounds.Get(keyOfTwo(words[len(words)-2].Lemma, head.Lemma))
		if score := t.scores.Get(keyOfTwo(term, compound)); score.listed {
			return score.weight, true
		}
	}
	score := t.scores.Get(keyOfTwo(term, head.Lemma))
	return score.weight, score.listed
}

// addTargetScores lets the grammar's scores replace those that a model learnt. Without any, the rule is off.
func (m *builder) addTargetScores(learnt []TargetScore) {
	l := m.language
	if len(l.grammar.TargetScores) == 0 {
		return
	}
	words := make([]targetWord, l.LemmaCount())
	for _, word := range slices.Concat(l.grammar.StopWords, l.grammar.NonTargets) {
		words[l.ID(word)] = nonTarget
	}
	var compounds []entry
	var scores []lookup.Entry[listedScore]
	numbers := map[string]int32{}
	for _, score := range slices.Concat(learnt, l.grammar.TargetScores) {
		target, seen := numbers[score.Target]
		if !seen {
			target = l.ID(score.Target)
			if parts := l.TermTokens(score.Target); target == unknown && len(parts) == 2 {
				target, words[parts[1].Lemma] = int32(len(words)+len(compounds)), listedTarget
				compounds = append(compounds, entry{Key: keyOfTwo(parts[0].Lemma, parts[1].Lemma), Value: target})
			} else {
				words[target] = listedTarget
			}
			numbers[score.Target] = target
		}
		if term, _ := m.addTerm(score.Term); term != unknown && target != unknown {
			m.terms[term].roles |= dependsOnTarget
			scores = append(scores, lookup.Entry[listedScore]{Key: keyOfTwo(term, target), Value: listedScore{min(max(score.Weight, -One), One), true}})
		}
	}
	words[unknown] = 0
	m.targetScores = targetScores{words, lookup.New(compounds), lookup.New(scores)}
}

// Description is an adjective that has target scores, as the predicate of a subject that it has none for.
// Before a noun it too often only names a kind: sıcak su.
type Description struct {
	Target, Term string
	// Factor is what negation and the other rules would make of a weight of One.
	Factor Weight
}

// Descriptions appends a text's descriptions to dst. Target scores are learnt from them.
func (m *Model) Descriptions(dst []Description, t Text) []Description {
	if m.targetScores.words == nil {
		return dst
	}
	d := describer{dst}
	m.rerun(t, &d)
	return d.found
}

type describer struct{ found []Description }

func (*describer) term(*scorer, *unit)              {}
func (*describer) pair(*scorer, *unit, *unit)       {}
func (*describer) rating(*scorer, int, int, Weight) {}

func (d *describer) sentence(s *scorer) {
	for i := range s.units {
		u := &s.units[i]
		if s.terms[u.term].roles != dependsOnTarget || u.target != 0 || u.spent || u.first != u.last || s.language.ClassOf(u.term)&morph.Adjective == 0 {
			continue
		}
		if i+1 < len(s.units) && !s.clauseEnds(i) && s.units[i+1].roles&(negatesBack|coordinator) == 0 {
			continue // In ürün hızlı geldi, it describes the verb.
		}
		if target := s.saidOf(i); target >= 0 && target < i && s.units[target].term != unknown {
			factor := u.apply(One)
			if u.form&Not != 0 {
				factor = -factor
			}
			d.found = append(d.found, Description{s.language.Lemma(s.tokens[s.units[target].last].Lemma), s.details[u.term].text, factor})
		}
	}
}

func writeTargetScores(e *encoder, scores []TargetScore) {
	if len(scores) > 0 {
		writeSection(e, "targets", scores, func(t TargetScore) { e.row(t.Target, t.Term, t.Weight.String()) })
	}
}

func readTargetScores(d *decoder) []TargetScore {
	return readOptionalSection(d, "targets", func(r row) TargetScore { return TargetScore{r[0], r[1], d.weight(r[2])} })
}
