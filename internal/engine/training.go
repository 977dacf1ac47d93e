package engine

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
)

// What training and the experiments need of the engine, beyond what scoring does.

// Inspect is Judge, with a look at each passage once it is judged. Learning starts from these.
func (m *Model) Inspect(t Text, visit func(*learnt.Passage)) Verdict {
	return m.rerun(t, func(s *scorer) { visit(&s.Passage) })
}

// Spell names a feature that Inspect found, so that it holds in any model.
func (m *Model) Spell(key learnt.Key) learnt.Feature { return key.Feature(m.TermText) }

// WithScale returns the model with other settings for its verdicts.
func (m *Model) WithScale(scale Scale) *Model {
	with := *m
	with.scale = scale
	return &with
}

// Without returns the language with a rule switched off. Both share one reader.
func (l *Language) Without(rule string) *Language {
	g := l.grammar()
	g.Cues = slices.DeleteFunc(slices.Clone(g.Cues), func(c Cue) bool { return c.Rule == rule })
	if rule == TargetRule {
		g.TargetScores = nil
	}
	return l.with(g)
}

// WithCues returns the language with some of its cues. Both share one reader.
func (l *Language) WithCues(cues []Cue) *Language {
	g := l.grammar()
	g.Cues = cues
	return l.with(g)
}

func (l *Language) with(g Grammar) *Language {
	return &Language{l.Reader, func() Grammar { return g }, l.topics}
}
