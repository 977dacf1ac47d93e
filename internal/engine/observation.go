package engine

import "sync"

// Occurrence is a feature found in a text, whether or not the model has a weight for it.
// Were the feature given a weight, it would contribute that weight times Factor.
type Occurrence struct {
	ID     FeatureID
	Factor Weight
	// Value is what it contributes now.
	Value Weight
}

// Observation is what a model found in one sentence. It is what learning starts from.
type Observation struct {
	Occurrences []Occurrence
	// Terms is the sentence's length.
	Terms  int
	scorer *scorer
}

// Subjectivity says how far the sentence holds an opinion at all.
func (o *Observation) Subjectivity() Weight { return o.scorer.subjectivity() }

// Suffixes yields the features that count towards Subjectivity alone.
func (o *Observation) Suffixes(yield func(FeatureID) bool) {
	for i := range o.scorer.units {
		if suffix := o.scorer.suffixOf(&o.scorer.units[i]); suffix != 0 && !yield(suffixBit|FeatureID(suffix)) {
			return
		}
	}
}

// Observe is Classify, with a look at each sentence. An observation is valid only until visit returns.
func (m *Model) Observe(text string, visit func(*Observation)) Verdict {
	c := newCollector(visit)
	defer c.release()
	return m.run(text, c)
}

// ObserveRead is Observe for a text that has been read.
func (m *Model) ObserveRead(t Text, visit func(*Observation)) Verdict {
	c := newCollector(visit)
	defer c.release()
	return m.rerun(t, c)
}

type collector struct {
	Observation
	visit func(*Observation)
}

// collectors are pooled for their buffers.
var collectors = sync.Pool{New: func() any { return new(collector) }}

func newCollector(visit func(*Observation)) *collector {
	c := collectors.Get().(*collector)
	c.visit = visit
	return c
}

func (c *collector) release() {
	c.visit, c.scorer = nil, nil
	collectors.Put(c)
}

func (c *collector) term(s *scorer, u *unit) {
	if u.term == unknown {
		if prefix, _ := s.prefixOf(u); prefix != 0 {
			c.Occurrences = append(c.Occurrences, Occurrence{prefixBit | FeatureID(prefix), One, u.value})
		}
	} else if !u.spent && u.target == 0 {
		c.Occurrences = append(c.Occurrences, Occurrence{FeatureID(formKey(u.term, u.form)), u.apply(One), u.value})
	}
}

func (c *collector) pair(s *scorer, first, next *unit) {
	_, contribution := s.pair(first, next)
	id := FeatureID(pairKey(first.term, first.form, next.term, next.form))
	c.Occurrences = append(c.Occurrences, Occurrence{id, next.ofPair().apply(One), contribution})
}

func (*collector) rating(*scorer, int, int, Weight) {}

func (c *collector) sentence(s *scorer) {
	c.scorer, c.Terms = s, len(s.units)
	c.visit(&c.Observation)
	c.Occurrences = c.Occurrences[:0]
}
