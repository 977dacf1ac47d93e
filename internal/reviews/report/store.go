package report

import (
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
)

// Store holds once what reviews have in common: their words, and what their opinions are about.
// A million reviews then fit in a few hundred megabytes. Its zero value is ready to use.
type Store struct {
	words   numbered[string]
	aspects numbered[Aspect]
	buffer  []byte
	size    int // of all the texts
}

// numbered gives values the numbers 0, 1 and so on.
type numbered[T comparable] struct {
	all     []T
	numbers map[T]int
}

func (n *numbered[T]) add(value T) int {
	if n.numbers == nil {
		n.numbers = map[T]int{}
	}
	n.numbers[value] = len(n.all)
	n.all = append(n.all, value)
	return len(n.all) - 1
}

// storedOpinion is an Opinion in 16 bytes, none of which the garbage collector has to follow.
type storedOpinion struct {
	start, end, aspect int32
	finding            uint16
	clarity            uint8
}

// NewReview returns a review that keeps no hold on the text.
func (s *Store) NewReview(text string, verdict engine.Verdict, opinions ...Opinion) *Review {
	r := &Review{
		Text: s.pack(text), opinions: make([]storedOpinion, len(opinions)),
		label: uint8(slices.Index(Labels, verdict.Label)), score: int16(verdict.Score),
	}
	if verdict.Foreign {
		r.Excluded = Foreign
	}
	for i, o := range opinions {
		aspect, known := s.aspects.numbers[o.Aspect]
		if !known {
			o.Target = strings.Clone(o.Target)
			aspect = s.aspects.add(o.Aspect)
		}
		r.opinions[i] = storedOpinion{start: o.Start, end: o.End, aspect: int32(aspect), clarity: o.Clarity}
	}
	return r
}

// Close frees what only new reviews would need.
func (s *Store) Close() { s.words.numbers, s.aspects.numbers, s.buffer = nil, nil, nil }

// Opinions yields the review's opinions and requests in order.
func (r *Review) Opinions(yield func(int, Opinion) bool) {
	for i := range r.opinions {
		if !yield(i, r.opinion(i)) {
			return
		}
	}
}

func (r *Review) opinion(i int) Opinion {
	o := r.opinions[i]
	return Opinion{r.Text.store.aspects.all[o.aspect], o.start, o.end, o.clarity, int(o.finding)}
}
