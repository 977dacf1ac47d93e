// Package suffixes is the analyser for languages without their own: it tries a list of endings against a list of lemmas.
package suffixes

import (
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// Analyser implements morph.Analyser.
type Analyser struct {
	stems    map[string]morph.Reading
	suffixes []morph.Rewrite
	lower    func(string) string
}

const (
	suffixCost = 3
	// minBody keeps short words whole, since almost any two letters begin some lemma.
	minBody = 3
)

// New builds an analyser that strips each suffix's From, appends its To, and looks for that lemma.
func New(stems []morph.Stem, suffixes []morph.Rewrite, lower func(string) string) *Analyser {
	a := &Analyser{stems: make(map[string]morph.Reading, len(stems)), suffixes: suffixes, lower: lower}
	for i, stem := range stems {
		a.stems[stem.Lemma] = morph.Reading{Stem: int32(i), Cost: stem.Cost()}
	}
	return a
}

// Likeliest implements morph.Analyser.
func (a *Analyser) Likeliest(word string, plain bool) morph.Reading {
	best := morph.Reading{Cost: morph.Impossible}
	for _, r := range a.Readings(nil, word, plain, morph.Impossible) {
		if r.Cost < best.Cost {
			best = r
		}
	}
	return best
}

// Readings implements morph.Analyser. They are all of the whole word, since a suffix list is too loose a test to take words apart by.
func (a *Analyser) Readings(dst []morph.Reading, word string, _ bool, limit int32) []morph.Reading {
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
			r.Marks, r.Length = morph.Inflected, length
			if r.Cost += suffixCost * int32(len(suffix.From)); r.Cost <= limit {
				dst = append(dst, r)
			}
		}
	}
	return dst
}
