package learn

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
	"github.com/duygu-lexicon/duygu/internal/engine/syntax"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/support/parallel"
)

// choicesIn gathers the examples of a decision from each passage of some texts.
func choicesIn[T any](model *engine.Model, items []T, read func(*T, *engine.Language) engine.Text, find func(*learnt.Passage, *T) []choice) []choice {
	found := make([][]choice, len(items))
	parallel.Each(len(items), func(i int) {
		model.Inspect(read(&items[i], model.Language()), func(p *learnt.Passage) { found[i] = append(found[i], find(p, &items[i])...) })
	})
	return slices.Concat(found...)
}

func readPointed(r *lexical.PointedReview, language *engine.Language) engine.Text {
	return language.Read(r.Text)
}

func yesOrNo(keys []learnt.Key, yes bool) choice {
	if yes {
		return choice{keys: keys, answer: answer{right: 1 << 1, weight: 1}}
	}
	return choice{keys: keys, answer: answer{right: 1 << 0, weight: 1}}
}

func overlaps(s lexical.Span, w *syntax.Word) bool {
	return s.Start < int(w.End) && int(w.Start) < s.End
}

// pointAt returns the index of the point that a word is in, or -1.
func pointAt(r *lexical.PointedReview, w *syntax.Word) int {
	return slices.IndexFunc(r.Points, func(point lexical.Point) bool { return overlaps(point.Span, w) })
}

// shared returns the number of bytes that a clause shares with a point, if that is half of the shorter, or else 0.
func shared(p *learnt.Passage, c *syntax.Clause, point *lexical.Point) int {
	span := p.Span(p.Content(c))
	if both := min(span.End, point.End) - max(span.Start, point.Start); 2*both >= min(span.End-span.Start, point.End-point.Start) {
		return both
	}
	return 0
}

// pointOf returns the point that shares most with a clause, or nil.
func pointOf(p *learnt.Passage, c *syntax.Clause, r *lexical.PointedReview) (best *lexical.Point) {
	most := 0
	for i := range r.Points {
		if both := shared(p, c, &r.Points[i]); both > most {
			best, most = &r.Points[i], both
		}
	}
	return best
}
