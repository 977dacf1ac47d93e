package dictionary

import (
	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// commonFrequency is the least Zipf frequency of a word that is called common.
const commonFrequency = 4 * engine.One

// Origin is what decides the general score: the release's basis, or else the publisher's override.
func (e *Entry) Origin() release.Basis {
	if e.Basis == Overridden {
		return override
	}
	return e.Term.Basis()
}

// Share counts some scored terms, and those among them whose score the curated list decides.
type Share struct{ Curated, Of int }

// Float is the share from 0 to 1.
func (s Share) Float() float64 { return float64(s.Curated) / float64(s.Of) }

// CuratedShares says how much the curated list decides, of all scored terms and of the common ones.
func (x *Index) CuratedShares() (all, common Share) {
	for _, entry := range x.Entries {
		if entry.Score() == 0 {
			continue
		}
		curated := 0
		if origin := entry.Origin(); origin == release.Curated || origin == release.BestWorst {
			curated = 1
		}
		all = Share{all.Curated + curated, all.Of + 1}
		if entry.Frequency >= commonFrequency {
			common = Share{common.Curated + curated, common.Of + 1}
		}
	}
	return all, common
}
