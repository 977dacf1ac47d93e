package engine

import (
	"math"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
)

// MeanSmoothing is added to a sentence's length in the mean subjectivity of its words.
const MeanSmoothing = 6

// mostDoubt is the most that one word may take from a reason's subjectivity, since a few words say little of its register.
const mostDoubt = One * 6 / 100

// subjectivity says whether the sentence holds an opinion at all. It is its strongest contribution, plus the mean over its
// words of their contributions and of what was learnt of them and their suffixes: -mıştır is an encyclopaedia's.
func (s *scorer) subjectivity() Weight {
	sum := 2 * s.sentence.Total().Abs()
	for i := range s.units {
		u := &s.units[i]
		if !u.spent && u.target == 0 {
			sum += Weight(s.terms[u.term].label[u.form&Not].subjectivity)
		}
		if suffix := s.suffixOf(u); suffix != 0 {
			sum += Weight(s.suffixes.Get(uint64(suffix)))
		}
	}
	return max(s.sentence.strongest()+sum/Weight(len(s.units)+MeanSmoothing), s.leastSubjectivity())
}

// leastSubjectivity is what a sentence with a reason has, whatever its other words.
func (s *scorer) leastSubjectivity() Weight {
	if max(s.sentence.Best, s.sentence.Worst) < s.scale.Opinion {
		return math.MinInt64
	}
	return s.sentence.strongest() - Weight(len(s.units))*mostDoubt
}

// suffixOf returns 0 for a word that is not inflected.
func (s *scorer) suffixOf(u *unit) reading.Affix {
	if !u.marks.Has(morph.Inflected) {
		return 0
	}
	token := s.tokens[u.last]
	if suffix := reading.SuffixOf(token.In(s.text)); suffix != 0 {
		return suffix
	}
	return reading.SuffixOf(token.Spelling(s.text))
}

// holdsOpinion reports whether the sentence has something to take a side with, and is subjective enough.
func (s *scorer) holdsOpinion() bool {
	least := max(s.scale.Opinion, 1)
	if !s.hasSubjectivity {
		return s.sentence.strongest() >= least
	}
	// Naming two or three things is no opinion of them.
	e := &s.sentence
	hasEvidence := max(e.Best, e.Worst) >= least || min(max(e.mostWording, -e.leastWording), e.Wording.Abs()) > ThingLimit || e.Wording.Abs() > 3*ThingLimit
	return hasEvidence && (s.leastSubjectivity() >= least || s.subjectivity() >= least)
}
