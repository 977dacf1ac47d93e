package morph

import "strings"

// SuffixList is the Analyser of a language without its own: it tries a list of endings against a list of lemmas.
type SuffixList struct {
	stems    map[string]Reading
	suffixes []Rewrite
	lower    func(string) string
}

const (
	suffixCost = 3
	// minBody keeps short words whole, since almost any two letters begin some lemma.
	minBody = 3
)

// NewSuffixList builds an analyser that strips each suffix's From, appends its To, and looks for that lemma.
func NewSuffixList(stems []Stem, suffixes []Rewrite, lower func(string) string) *SuffixList {
	a := &SuffixList{stems: make(map[string]Reading, len(stems)), suffixes: suffixes, lower: lower}
	for i, stem := range stems {
		a.stems[stem.Lemma] = Reading{Stem: int32(i), Cost: stem.Cost()}
	}
	return a
}

// Likeliest implements Analyser.
func (a *SuffixList) Likeliest(word string, plain bool) Reading {
	best := Reading{Cost: Impossible}
	for _, r := range a.Readings(nil, word, plain, Impossible) {
		if r.Cost < best.Cost {
			best = r
		}
	}
	return best
}

// Readings implements Analyser. They are all of the whole word, since a suffix list is too loose a test to take words apart by.
func (a *SuffixList) Readings(dst []Reading, word string, _ bool, limit int32) []Reading {
	length := int32(len(word))
	word = a.lower(word)
	if r, ok := a.stems[word]; ok {
		if r.Length = length; r.Cost <= limit {
			dst = append(dst, r)
		}
		return dst
	}
	for _, suffix := range a.suffixes {
		body, ok := strings.CutSuffix(word, suffix.From)
		if !ok || len(body) < minBody {
			continue
		}
		if r, ok := a.stems[body+suffix.To]; ok {
			r.Marks, r.Length = Inflected, length
			if r.Cost += suffixCost * int32(len(suffix.From)); r.Cost <= limit {
				dst = append(dst, r)
			}
		}
	}
	return dst
}
