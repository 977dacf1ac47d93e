package engine

import (
	"sync"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
)

// Classify returns the verdict on a text.
func (m *Model) Classify(text string) Verdict { return m.run(text, nil) }

// Judge is Classify for a text that has been read. One that another language read is read again.
func (m *Model) Judge(t Text) Verdict { return m.rerun(t, nil) }

func (m *Model) run(text string, o observer) Verdict {
	s := m.newScorer(text, o)
	m.language.EachSentence(text, s.scoreSentence)
	return s.finish()
}

func (m *Model) rerun(t Text, o observer) Verdict {
	if t.Reader() != m.language.Reader {
		return m.run(t.String(), o)
	}
	s := m.newScorer(t.String(), o)
	t.Sentences(s.scoreSentence)
	return s.finish()
}

// scorer weighs one text, a sentence at a time.
type scorer struct {
	*Model
	text     string
	evidence Evidence
	// reasons has the term of each reason so far. The sentence's own start at firstReason.
	reasons     []termID
	firstReason int
	observer    observer

	// The sentence that is being weighed, with the union of its roles and of its marks.
	sentence Evidence
	tokens   reading.Sentence
	units    []unit
	roles    role
	marks    morph.Marks
	// cues index the units that have a role, or one of cueMarks.
	cues   []int
	stated []statedRating
	// lemmaless counts the tokens with no lemma, and unknownWords those of them that are no name, number or sign.
	lemmaless, unknownWords int

	shortlists
}

// scorers are pooled, so that judging a text allocates nothing.
var scorers = sync.Pool{New: func() any { return &scorer{units: make([]unit, 0, reading.MaxSentence)} }}

func (m *Model) newScorer(text string, o observer) *scorer {
	s := scorers.Get().(*scorer)
	s.Model, s.text, s.observer, s.evidence, s.reasons = m, text, o, Evidence{}, s.reasons[:0]
	return s
}

// finish returns the verdict, and gives the scorer back.
func (s *scorer) finish() Verdict {
	verdict := s.scale.verdict(&s.evidence, s.reasons)
	s.Model, s.text, s.observer, s.tokens = nil, "", nil, nil
	scorers.Put(s)
	return verdict
}

// scoreSentence adds a sentence to the evidence, and asks for the next.
func (s *scorer) scoreSentence(sentence reading.Sentence) bool {
	s.sentence, s.firstReason = Evidence{}, len(s.reasons)
	s.findUnits(sentence)
	s.applyRules()
	s.countTerms()
	s.countPairs()
	s.countRatings()
	s.countLanguages()
	// One such sentence settles it for the text, and only an observer asks about the rest.
	s.sentence.HasOpinion = (!s.evidence.HasOpinion || s.observer != nil) && s.holdsOpinion()
	s.evidence.addSentence(&s.sentence)
	if s.observer != nil {
		s.report()
	}
	return true
}

// applyRules applies each rule that the sentence has a cue for.
func (s *scorer) applyRules() {
	roles, marks := s.roles, s.marks
	if roles&ratingRoles != 0 {
		s.ratings()
	}
	if roles&ratingPurpose != 0 && marks.Has(reading.Symbolic) && s.hasPurpose() {
		s.voidMarks()
	}
	if roles&dependsOnTarget != 0 {
		s.targets()
	}
	if roles&namesQuality != 0 {
		s.naming()
	}
	if roles&(negatesBack|negatesAhead|negatesInPairs) != 0 || marks.Has(morph.Negated) && s.settings.has[negatedPositive] {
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
}
