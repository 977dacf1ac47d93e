package findings

import (
	"maps"
	"math"
	"slices"
)

// profile is the sum of some phrases, each a vector of length 1 over its terms.
type profile struct {
	sums map[int32]float32
	// terms are sorted, so that sums are rounded the same way every time.
	terms  []int32
	length float32
}

func (f *file) profileOf(phrases []*phrase) profile {
	sums := map[int32]float32{}
	for _, p := range phrases {
		for _, t := range p.terms {
			sums[t] += float32(float32(p.count)*f.terms[t].weight) / p.length
		}
	}
	all := profile{sums, slices.Sorted(maps.Keys(sums)), 1}
	all.length = sqrt(all.cosine(all))
	return all
}

func (a profile) cosine(b profile) (sum float32) {
	for _, t := range a.terms {
		sum += float32(a.sums[t] * b.sums[t])
	}
	return sum / float32(a.length*b.length)
}

// likeness is the cosine between a phrase and a profile.
func (f *file) likeness(p *phrase, to profile) (sum float32) {
	for _, t := range p.terms {
		sum += float32(to.sums[t] * f.terms[t].weight)
	}
	return sum / float32(p.length*to.length)
}

// likenessToRest is the cosine between a phrase and the others in its profile. In a small group, it is mostly like itself.
func (f *file) likenessToRest(p *phrase, own profile) float32 {
	product := float32(f.likeness(p, own) * own.length)
	return (product - 1) / sqrt(max(1, float32(own.length*own.length)-float32(2*product)+1))
}

// withoutStrays returns those of some phrases that are like the rest, or none if too few are.
// Phrases that share a word by chance share nothing else, and it is a small part of each.
func (f *file) withoutStrays(phrases []*phrase) []*phrase {
	centre := f.profileOf(phrases)
	kept := slices.DeleteFunc(slices.Clone(phrases), func(p *phrase) bool { return f.likenessToRest(p, centre) < Chosen.Stray })
	if count := clausesIn(kept); count < f.fewest || 2*count < clausesIn(phrases) {
		return nil
	}
	return kept
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
