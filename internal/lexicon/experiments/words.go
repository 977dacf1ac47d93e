package experiments

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

// wordQuality compares each lexicon with each reference, entry by entry as they are written.
func (s *Setup) wordQuality() (qualities []release.WordQuality) {
	for _, reference := range s.Comparisons {
		if !reference.Reference {
			continue
		}
		reported := reportedHalf(reference)
		compare := func(name string, scores map[string]float64) {
			quality := release.WordQuality{Model: name, Reference: reference.Name, Polar: len(reported)}
			for term, truth := range reported {
				if scores[term] != 0 {
					quality.Covered++
				}
				if scores[term]*truth > 0 {
					quality.Agreed++
				}
			}
			qualities = append(qualities, quality)
		}

		for _, model := range s.Models {
			if release.IsClassifier(model.Name) {
				continue // Their entries are general's.
			}
			scores := map[string]float64{}
			for _, e := range model.Entries {
				scores[e.Term] = e.Weight.Float()
			}
			compare(model.Name, scores)
		}
		for _, other := range s.Comparisons {
			if !other.Reference {
				compare(other.Name, other.Scores)
			}
		}
	}
	return qualities
}

// reportedHalf is the polar words that a hash sets aside for reporting, since a reference has no development part.
func reportedHalf(reference lexical.Comparison) map[string]float64 {
	reported := map[string]float64{}
	for term, score := range reference.Scores {
		if score != 0 && eval.InTestHalf(term) {
			reported[term] = score
		}
	}
	return reported
}

// bandEdges split general's terms by their confidence.
var bandEdges = []engine.Weight{0, engine.One * 6 / 10, engine.One * 7 / 10, engine.One * 8 / 10, engine.One}

// confidenceBands count how often general has the first reference's sign, at each level of confidence.
func (s *Setup) confidenceBands() []release.Band {
	at := slices.IndexFunc(s.Comparisons, func(c lexical.Comparison) bool { return c.Reference })
	if at < 0 {
		return nil
	}
	bands := make([]release.Band, len(bandEdges)-1)
	for i := range bands {
		bands[i] = release.Band{Reference: s.Comparisons[at].Name, From: bandEdges[i], To: bandEdges[i+1]}
	}
	reported := reportedHalf(s.Comparisons[at])
	general, _ := s.model(release.General)
	for _, e := range general.Entries {
		if e.Weight == 0 {
			continue
		}
		confidence := min(s.Confidence[e.Term], engine.One-1)
		band := &bands[slices.IndexFunc(bands, func(b release.Band) bool { return confidence < b.To })]
		band.Terms++
		band.Checked += count(reported[e.Term] != 0)
		band.Right += count(reported[e.Term]*e.Weight.Float() > 0)
	}
	return slices.DeleteFunc(bands, func(b release.Band) bool { return b.Terms == 0 })
}
