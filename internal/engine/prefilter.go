package engine

import (
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
)

// Few neighbours make a phrase or a weighted pair, few words are cues, and the CPU cannot predict which. These functions
// list them by branch-free compaction: each index is written, and the count moves past it only on a hit. Phrases and
// pairs go by their table's Bloom filter, which has no false negatives, and callers look each candidate up.

// shortlists are the buffers of those functions.
type shortlists struct {
	candidates [reading.MaxSentence]uint16
	pairKeys   [reading.MaxSentence]uint64
	cueUnits   [reading.MaxSentence]int
}

// phraseCandidates returns the tokens at which a phrase may start.
func (s *scorer) phraseCandidates() []uint16 {
	tokens, phrases, count := s.tokens, &s.phrases, uint(0)
	for i := 1; i < len(tokens); i++ {
		s.candidates[count%reading.MaxSentence] = uint16(i - 1)
		count += phrases.MayHold(phraseKey(tokens[i-1].Lemma, tokens[i-1].Marks, tokens[i].Lemma))
	}
	return s.candidates[:count]
}

// pairCandidates returns the units at which a weighted pair may end.
func (s *scorer) pairCandidates() []uint16 {
	units, pairs, count := s.units, &s.pairs, uint(0)
	key := halfOfPair(units[0].term, units[0].form)
	for i := 1; i < len(units); i++ {
		key = key<<32 | halfOfPair(units[i].term, units[i].form)
		s.candidates[count%reading.MaxSentence], s.pairKeys[count%reading.MaxSentence] = uint16(i), key
		count += pairs.MayHold(key)
	}
	pairs.Prefetch(s.pairKeys[:count])
	return s.candidates[:count]
}

// cueMarks are the suffixes that may set a rule off.
const cueMarks = morph.Negated | irrealisMarks

// cueCandidates returns the units that may set a rule off.
func (s *scorer) cueCandidates() []int {
	count := uint(0)
	for i := range s.units {
		u := &s.units[i]
		if s.cueUnits[count%reading.MaxSentence] = i; uint64(u.roles)|uint64(u.marks&cueMarks) != 0 {
			count++
		}
	}
	return s.cueUnits[:count]
}
