package engine

import (
	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/syntax"
)

// Each rule is a function of the passage's structure, and changes nothing in it.

// termScore is what the lexicon and the rules make of a term.
type termScore struct {
	value Weight
	// isOpinion is false for a word that only sways the total.
	isOpinion bool
}

// scoreTerms scores each word, and sums the scores of each clause.
func (s *scorer) scoreTerms() {
	s.scores = append(s.scores[:0], make([]termScore, len(s.Words))...)
	for n := range s.Clauses {
		c := &s.Clauses[n]
		var praise, complaint, most Weight
		strongest := c.Predicate
		for i := c.First; i <= c.Last; i++ {
			if w := &s.Words[i]; w.Length > 0 && (s.terms[w.Term].forms != 0 || w.IsNegated || w.Is(syntax.Gradable|syntax.NegatesBack)) {
				s.scores[i] = s.scoreTerm(n, i, nil)
				praise, complaint = praise+max(s.scores[i].value, 0), complaint+max(-s.scores[i].value, 0)
				if s.scores[i].isOpinion && s.scores[i].value.Abs() > most {
					strongest, most = i, s.scores[i].value.Abs()
				}
			}
		}
		s.Judgements = append(s.Judgements, learnt.Judgement{
			Praise: unitsOf(praise), Complaint: unitsOf(complaint), Stress: unitsOf(s.contrast(n).weight), Strongest: strongest,
		})
	}
}

// trail takes down the steps from a term's weight to its score. A nil one takes down nothing.
type trail struct {
	*syntax.Passage
	steps []Step
}

func (t *trail) note(rule string, cue int, result Weight) Weight {
	if t != nil {
		t.steps = append(t.steps, Step{rule, t.Span(t.TermAt(cue)), result})
	}
	return result
}

// factor is a rule's multiplier, and the word that sets it off.
type factor struct {
	weight Weight
	cue    int
}

var noFactor = factor{One, syntax.NoWord}

func (t *trail) multiply(rule string, value Weight, by factor) Weight {
	if by == noFactor {
		return value
	}
	return t.note(rule, by.cue, value.times(by.weight))
}

// scoreTerm applies the rules, all but contrast, to a word of the nth clause.
func (s *scorer) scoreTerm(n, i int, t *trail) termScore {
	c, w := &s.Clauses[n], &s.Words[i]
	if w.DeniesAnother || s.onlyIntensifies(c, i) || s.onlyNames(c, i) {
		return termScore{}
	}
	score := s.inflected(c, i, t)
	if score.isOpinion {
		score.value = t.multiply(Degree, score.value, s.degree(c, i))
		score.value = t.multiply(Irrealis, score.value, s.irrealis(n, i, score.value))
	}
	return score
}

// formStep names the step to a weight that the lexicon has for a mood of the word.
const formStep = "form"

// inflected is the score of a word with its target, in its form: the lexicon's own, or else what the rules make of the term's.
func (s *scorer) inflected(c *syntax.Clause, i int, t *trail) termScore {
	w := &s.Words[i]
	term, negator := &s.terms[w.Term], i+int(w.ToNegator)
	mood := formOf(w.Marks) &^ Not
	score := termScore{Weight(term.weight), term.opinions.has(mood)}

	if target, weight := s.withTarget(c, i); target != syntax.NoWord {
		score = termScore{t.note(TargetRule, target, weight), weight != 0}
	} else if own, ok := term.own(mood | Not); ok && w.IsNegated {
		return termScore{t.note(Negation, negator, s.weightOf(w.Term, own)), term.opinions.has(own)}
	} else if own, ok := term.own(mood); ok && own != 0 {
		score.value = t.note(formStep, i, s.weightOf(w.Term, own))
	} else if mood == PrivativeForm && score.value != 0 {
		score.value = t.note(Privative, i, s.settings.turn(score.value, withoutPositive, withoutNegative))
	}
	if most := s.settings.weight[mostConnoted]; !score.isOpinion && score.value.Abs() > most && s.settings.on(mostConnoted) {
		// Savaş feels grim, but in a review it mostly names a subject.
		score.value = t.note(Connotation, i, max(-most, min(score.value, most)))
	}

	isDenial := w.IsNegated && w.ToNegator == 0 && w.Marks.Has(morph.Finite) || !w.IsNegated && w.Is(syntax.NegatesBack)
	switch {
	case isDenial && !score.isOpinion:
		// Reviews say what did not happen, or was not there, mostly to complain of it. Said of a listed thing, it is plain.
		return termScore{t.note(Negation, i, s.settings.weight[negatedBare]), c.Roles&syntax.Thing != 0}
	case !w.IsNegated || score.value == 0:
	case mood == Imperative && score.value < 0:
		// Paranızı çöpe atmayın is a warning, and korkmayın a comfort; neither is praise.
		return termScore{}
	default:
		score.value = t.note(Negation, negator, s.settings.turn(score.value, negatedPositive, negatedNegative))
	}
	return score
}

// withTarget returns the noun that a word is said of, and the score that it has with that noun: fiyat yüksek, kalite yüksek.
// The noun is NoWord where the list has no such score.
func (s *scorer) withTarget(c *syntax.Clause, i int) (target int, _ Weight) {
	w := &s.Words[i]
	isPredicate := w.Class != syntax.Noun && (w.Case == syntax.Bare || w.Case == syntax.Copula || w.Class != syntax.Adjective)
	if !w.Is(syntax.Gradable) || !isPredicate || w.Is(syntax.Intensifier) && i < c.Predicate && !s.Words[i+1].Is(syntax.NegatesBack|syntax.LightVerb) {
		return syntax.NoWord, 0
	}
	if target = s.SaidOf(c, i); target != syntax.NoWord {
		if weight, isListed := s.targetScores.get(w.Term, s.Words[:target+1]); isListed {
			return target, weight
		}
	}
	return syntax.NoWord, 0
}

// onlyNames reports a noun that names what another word judges: temizlik berbat, kötü koku. Alone or denied, it is the opinion.
func (s *scorer) onlyNames(c *syntax.Clause, i int) bool {
	w := &s.Words[i]
	if !w.Is(syntax.NamesQuality) || w.Marks.Has(morph.With|morph.Without|morph.Copula|morph.Negated) {
		return false
	}
	for other := c.First; other <= c.Last; other++ {
		judge := &s.Words[other]
		if _, with := s.withTarget(c, other); with != 0 || judge.Side != 0 && !judge.DeniesAnother && !judge.Is(syntax.NamesQuality) {
			return true
		}
	}
	return false
}

// onlyIntensifies reports an opinion word before another: korkunç güzel is praise.
func (s *scorer) onlyIntensifies(c *syntax.Clause, i int) bool {
	return s.Words[i].Is(syntax.PolarIntensifier) && i < c.Last && s.Words[s.Next(i)].Side != 0
}

// emphasisReach is how many terms back an emphatic word may stand: hiç de güzel değil.
const emphasisReach = 3

// degree is the factor of the intensifier or downtoner before an opinion.
func (s *scorer) degree(c *syntax.Clause, i int) factor {
	for cue, between := s.Previous(i), 0; c.Has(cue) && between < emphasisReach; cue = s.Previous(cue) {
		switch w := &s.Words[cue]; {
		case w.Is(syntax.Emphasis):
			return factor{s.cueWeight(w), cue}
		case w.Is(syntax.Intensifier|syntax.PolarIntensifier) && between == 0:
			weight := s.cueWeight(w)
			if s.Words[i].IsNegated && weight > One {
				weight = One * One / weight // Çok iyi değil is milder than iyi değil.
			}
			return factor{weight, cue}
		case w.Side != 0:
			return noFactor
		case !w.Is(syntax.Comparative):
			between++
		}
	}
	return noFactor
}
