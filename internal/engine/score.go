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
	for s.scanner.at < len(text) {
		s.sentences(s.scanner.next())
	}
	return m.scale.Verdict(s.evidence)
}

func (m *Model) rerun(t Text, o observer) Verdict {
	s := m.newScorer(o)
	defer s.release()
	s.sentences(t.tokens)
	return m.scale.Verdict(s.evidence)
}

// scorer weighs one text, a sentence at a time. Scorers are pooled, so that a text allocates nothing.
type scorer struct {
	*Model
	scanner  scanner
	evidence Evidence
	observer observer

	// The sentence that is being weighed, with all its roles and marks.
	tokens []token
	units  []unit
	roles  role
	marks  morph.Marks
	// likely is room for the places in it of phrases, and then of pairs.
	likely [maxUnits]uint16
}

var scorers = sync.Pool{New: func() any { return &scorer{units: make([]unit, 0, maxUnits)} }}

func (m *Model) newScorer(o observer) *scorer {
	s := scorers.Get().(*scorer)
	s.Model, s.observer, s.evidence = m, o, Evidence{}
	return s
}

func (s *scorer) release() {
	s.Model, s.observer, s.tokens = nil, nil, nil
	s.scanner.Language, s.scanner.text = nil, ""
	scorers.Put(s)
}

func (s *scorer) sentences(tokens []token) {
	for ; len(tokens) > 0; tokens = tokens[len(s.tokens):] {
		s.findUnits(tokens)
		s.sentence()
	}
}

// sentence applies each rule that the sentence has a cue for, and counts its terms and pairs.
func (s *scorer) sentence() {
	before, roles, marks := s.evidence.Total(), s.roles, s.marks
	if roles&ratingRoles != 0 {
		s.ratings()
	}
	if roles&(negatesBack|negatesAhead|negatesInPairs) != 0 || marks.Has(morph.Negated) && roles&(lightVerb|superlative) != 0 {
		s.negation()
	}
	if roles&(intensifier|emphasis|polarIntensifier|hedge) != 0 {
		s.degree()
	}
	if s.settings.has[wished] && (roles&irrealisRoles != 0 || marks.Has(irrealisMarks)) {
		s.irrealis()
	}
	if roles&(but|despite|although) != 0 || marks.Has(morph.Conditional) && roles&concessive != 0 {
		s.contrast()
	}
	s.countTerms()
	s.countPairs()
	if s.observer != nil {
		s.report(s.evidence.Total() - before)
	}
}
