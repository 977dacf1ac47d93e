package engine

// Scale has the settings that turn clauses into a verdict.
type Scale struct {
	// An opinion's strength is its score on its own side if that is above 0, plus Base, plus Sureness times the logarithm of its odds.
	Base, Sureness Weight
	// Close is the share of two opinions' sum within which their difference is mixed.
	Close Weight
}

// DefaultScale is that of a model with a reader. scripts/search chooses it.
var DefaultScale = Scale{Base: 2000, Sureness: 1000, Close: 4000}

// lexiconScale is that of a model which has learnt no kinds.
var lexiconScale = Scale{Close: 3000}

func (m *Model) verdictScale() *Scale {
	if m.readsKinds() {
		return &m.scale
	}
	return &lexiconScale
}

func (m *Model) readsKinds() bool { return m.reader.Has.Kinds }
