package engine

import (
	"sync"

	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
	"github.com/duygu-lexicon/duygu/internal/engine/syntax"
)

// Classify returns the verdict on a text.
func (m *Model) Classify(text string) Verdict { return m.run(text, nil) }

// Judge is Classify for a text that has been read. One that another language read is read again.
func (m *Model) Judge(t Text) Verdict { return m.rerun(t, nil) }

func (m *Model) run(text string, visit func(*scorer)) Verdict {
	s := m.newScorer(text, visit)
	m.language.EachSentence(text, s.addSentence)
	return s.finish()
}

func (m *Model) rerun(t Text, visit func(*scorer)) Verdict {
	if t.Reader() != m.language.Reader {
		return m.run(t.String(), visit)
	}
	s := m.newScorer(t.String(), visit)
	t.Sentences(s.addSentence)
	return s.finish()
}

// scorer judges one text, a passage at a time. Each stage adds a layer to the passage, and changes none below it:
//
//	words and terms → classes, clauses, negation → the lexicon's scores → what was learnt → each clause's contribution
type scorer struct {
	*Model
	learnt.Passage
	// scores has the lexicon's for each word, and points has what each clause comes to.
	scores  []termScore
	points  []point
	ratings []rating

	tally     tally
	languages languages
	// visit sees each passage once it is judged, so that explaining watches the very code that scores.
	visit     func(*scorer)
	cutLearnt syntax.Cutter
}

// longestPassage is the number of words after which a sentence starts a new passage, which bounds the memory that a text takes.
const longestPassage = 1024

// scorers are pooled, so that judging a text allocates nothing.
var scorers = sync.Pool{New: func() any {
	s := new(scorer)
	s.cutLearnt = func(_ *syntax.Passage, soFar syntax.Range) bool { return s.reader.EndsClause(&s.Passage, soFar) }
	return s
}}

func (m *Model) newScorer(text string, visit func(*scorer)) *scorer {
	s := scorers.Get().(*scorer)
	s.Model, s.Text, s.Reader, s.visit, s.tally, s.languages = m, text, m.language.Reader, visit, tally{}, languages{}
	return s
}

// addSentence parses a sentence, and asks for the next.
func (s *scorer) addSentence(tokens reading.Sentence) bool {
	if len(s.Words) >= longestPassage {
		s.judgePassage()
	}
	first := len(s.Words)
	s.Words = s.appendWords(s.Words, s.Text, tokens)
	if s.reader.Has.Cuts {
		s.Parse(first, s.cutLearnt)
	} else {
		s.Parse(first, syntax.CutByGrammar)
	}
	return true
}

func (s *scorer) judgePassage() {
	s.scoreTerms()
	s.findRatings()
	if s.reader.Has.Leans || s.reader.Has.Kinds {
		s.reader.Judge(&s.Passage)
	}
	s.points = s.points[:0]
	for n := range s.Clauses {
		s.points = append(s.points, s.pointOf(n))
	}
	isWholeText := s.tally.count == 0 && len(s.Words) < longestPassage
	s.tally.isLukewarm = isWholeText && s.readsKinds() && s.reader.IsLukewarm(&s.Passage)
	s.addUp(&s.tally, 0, len(s.Clauses))
	for n := range s.Judgements {
		s.tally.lean += weightOfUnits(s.Judgements[n].Score() * s.Judgements[n].Stress / learnt.Unit)
	}
	s.languages.count(&s.Passage.Passage)
	if s.visit != nil {
		s.visit(s)
	}
	s.Reset()
}

// addUp adds the clauses from one up to another, and their ratings, to a tally.
func (s *scorer) addUp(t *tally, from, to int) {
	for _, p := range s.points[from:to] {
		t.add(p.contribution, p.takesSide())
	}
	for _, r := range s.ratings {
		if from <= r.clause && r.clause < to {
			t.add(r.value, true)
		}
	}
}

// finish returns the verdict, and gives the scorer back.
func (s *scorer) finish() Verdict {
	s.judgePassage()
	verdict := s.tally.verdict(s.verdictScale(), s.languages.isForeign())
	s.Model, s.Text, s.Reader, s.visit = nil, "", nil, nil
	scorers.Put(s)
	return verdict
}

// sentenceAround returns the clauses of the nth one's sentence, from one up to another.
func (s *scorer) sentenceAround(n int) (from, to int) {
	from, to = n, n+1
	for s.Clauses[from].Link != syntax.NewSentence {
		from--
	}
	for to < len(s.Clauses) && s.Clauses[to].Link != syntax.NewSentence {
		to++
	}
	return from, to
}
