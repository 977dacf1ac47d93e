package engine

import (
	"github.com/duygu-lexicon/duygu/internal/engine/flat"
	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
)

// Snapshot writes the compiled tables of a model with the Turkish analyser, for FromSnapshot.
func (m *Model) Snapshot(s *flat.Snapshot) { m.transfer(s, nil) }

// FromSnapshot returns the model that Snapshot wrote, with no work but to find its tables. Scoring needs no grammar,
// so the function that gives it is called only for opinions and findings.
func FromSnapshot(s *flat.Snapshot, grammar func() Grammar) *Model {
	m := &Model{language: new(Language), scale: DefaultScale}
	m.transfer(s, grammar)
	return m
}

func (m *Model) transfer(s *flat.Snapshot, grammar func() Grammar) {
	reader, learntReader := reading.Transfer(s, m.language.Reader), learnt.Transfer(s, m.reader)
	if s.IsReading() {
		m.language, m.reader = newLanguage(reader, grammar), learntReader
	}
	s.String(&m.name)
	flat.Value(s, &m.settings)
	flat.Value(s, &m.ignored)
	flat.Slice(s, &m.terms)
	m.phraseTexts.Transfer(s)
	for _, table := range []*flat.Table[int32]{&m.phrases, &m.formWeights, &m.targetScores.compounds, &m.targetScores.scores} {
		table.Transfer(s)
	}
}
