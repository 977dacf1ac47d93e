package engine

import (
	"sync"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// Classify returns the verdict on a text.
func (m *Model) Classify(text string) Verdict { return m.run(text, nil) }

// Judge is Classify for a text that the model's language has read.
func (m *Model) Judge(t Text) Verdict { return m.rerun(t, nil) }

func (m *Model) run(text string, o observer) Verdict {
	s := m.newScorer(o)
	defer s.release()
	s.scanner.reset(m.language, text, IsPlain(text))
	for sentence := range s.scanner.sentences {
		s.sentence(sentence)
	}
	return m.scale.Verdict(s.evidence)
}

func (m *Model) rerun(t Text, o observer) Verdict {
	s := m.newScorer(o)
	defer s.release()
	for sentence := range t.sentences() {
		s.sentence(sentence)
	}
	return m.scale.Verdict(s.evidence)
}

// scorer weighs one text, a sentence at a time. Scorers are pooled, so that a text allocates nothing.
type scorer struct {
	*Model
	scanner  scanner
	tokens   []token
	units    []unit
	evidence Evidence
	observer observer
}

// observer is told of each contribution. Explaining and learning watch the very code that scores.
type observer interface {
	term(s *scorer, u *unit, contribution Weight)
	pair(s *scorer, first, next *unit, base, contribution Weight)
	rating(s *scorer, first, last int, contribution Weight)
	sentence(s *scorer, total Weight)
}

var scorers = sync.Pool{New: func() any { return new(scorer) }}

func (m *Model) newScorer(o observer) *scorer {
	s := scorers.Get().(*scorer)
	s.Model, s.observer, s.evidence = m, o, Evidence{}
	return s
}

func (s *scorer) release() {
	s.Model, s.observer, s.tokens = nil, nil, nil
	s.scanner.reset(nil, "", false)
	scorers.Put(s)
}

// sentence applies each rule that the sentence has a cue for, and counts its terms and pairs.
func (s *scorer) sentence(tokens []token) {
	before := s.evidence.Total()
	s.tokens = tokens
	roles, marks := s.findUnits()
	if roles&ratingRoles != 0 {
		s.ratings()
	}
	if roles&(negatesBack|negatesAhead|negatesInPairs) != 0 || marks.Has(morph.Negated) {
		s.negation()
	}
	if roles&(intensifier|emphasis|polarIntensifier|hedge) != 0 {
		s.degree()
	}
	if s.settings.has[wished] && (roles&irrealisRoles != 0 || marks.Has(irrealisMarks)) {
		s.irrealis()
	}
	if roles&(but|despite|although) != 0 || marks.Has(morph.Conditional) {
		s.contrast()
	}
	s.countUnits()
	if s.observer != nil {
		s.observer.sentence(s, s.evidence.Total()-before)
	}
}

// countUnits adds the contribution of each term, and of its pair with the term before.
func (s *scorer) countUnits() {
	units, terms, observed := s.units, s.terms, s.observer != nil
	var previous *unit
	for i := range units {
		u := &units[i]
		if u.term == unknown {
			previous = nil
			continue
		}
		value := Weight(terms[u.term].weight)
		if u.form != 0 || u.scaled || u.spent || u.roles&negatesBack != 0 {
			value = s.value(u, nil)
		}
		if s.evidence.add(value) {
			s.evidence.rank(value, s.telling(u))
		}
		if observed {
			s.observer.term(s, u, value)
		}
		if previous != nil && (observed || s.pairs.mayHold(pairKey(previous.term, previous.form, u.term, u.form))) {
			s.countPair(previous, u)
		}
		previous = u
	}
}

// How much of a contribution counts as an opinion. A topic word sways the score but is no reason
// for a label, and negated it is only suggestive.
const (
	suggestive Weight = 1
	outright   Weight = 4
)

func (s *scorer) telling(u *unit) Weight {
	telling := Weight(u.form&Not) * suggestive
	if u.opinion {
		telling = outright
	}
	if s.terms[u.term].isOpinion(u.form) {
		telling = outright
	}
	return telling
}

// countPair leaves out the parts of a rating, which is scored as a whole.
func (s *scorer) countPair(first, next *unit) {
	if next.marks.Has(afterComma) || (first.roles|next.roles)&(outOf|scaleFirst) != 0 {
		return
	}
	weight, _ := s.pairs.get(pairKey(first.term, first.form, next.term, next.form))
	value := Weight(weight)
	if first.scaled || next.scaled {
		value = pairFactors(first, next).apply(value, s, nil)
	}
	if s.evidence.add(value) {
		s.evidence.rank(value, min(max(s.telling(first), s.telling(next)), suggestive))
	}
	if s.observer != nil {
		s.observer.pair(s, first, next, Weight(weight), value)
	}
}

// add counts a contribution, and reports whether it is large enough to be worth ranking.
func (e *Evidence) add(value Weight) bool {
	e.Praise += max(value, 0)
	e.Complaint += max(-value, 0)
	return max(value-e.Best, -value-e.Worst) > 0
}

func (e *Evidence) rank(value, telling Weight) {
	value = value * telling / outright
	e.Best, e.Worst = max(e.Best, value), max(e.Worst, -value)
}
