package score

import (
	"cmp"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
)

// Sided judges a review that is in part the answers to "What did you like?" and "What did you dislike?".
// Its opinions are also its reasons.
func Sided(model *engine.Model, text string, answers []table.Part) engine.Explanation {
	if model.Classify(text).Foreign {
		return model.Explain(text)
	}
	var e engine.Explanation
	done := 0
	for _, part := range answers {
		addPart(&e, model, text, table.Part{Span: engine.Span{Start: done, End: part.Start}})
		addPart(&e, model, text, part)
		done = part.End
	}
	addPart(&e, model, text, table.Part{Span: engine.Span{Start: done, End: len(text)}})
	contributions := make([]engine.Weight, len(e.Matches))
	for i := range e.Matches {
		contributions[i] = e.Matches[i].Contribution
	}
	e.Verdict = engine.VerdictOf(contributions...)
	e.Sentences = []engine.Sentence{{Span: engine.Span{End: len(text)}, Score: e.Score, Total: e.Total}}
	return e
}

// addPart counts the opinions of one part of a text.
func addPart(e *engine.Explanation, model *engine.Model, text string, part table.Part) {
	text = text[part.Start:part.End]
	weigh := func(span engine.Span, name string, score engine.Weight) {
		e.Matches = append(e.Matches, engine.Match{Span: span, Kind: engine.TermMatch, Lemma: name, Base: score, Contribution: score})
	}
	verdict, opinions := model.Opinions(text)
	if part.Side != delimited.Unsided {
		opinions = onSide(model.Language(), text, opinions, part.Side)
	} else if len(opinions) == 0 && verdict.Label.Sign() != 0 {
		weigh(part.Span, string(verdict.Label), verdict.Score)
	}
	e.Opinions = slices.Grow(e.Opinions, len(opinions))
	for _, o := range opinions {
		for _, span := range []*engine.Span{&o.Span, &o.TermSpan, &o.Target.Span} {
			if span.End > 0 {
				span.Start, span.End = span.Start+part.Start, span.End+part.Start
			}
		}
		e.Opinions = append(e.Opinions, o)
		weigh(o.Span, cmp.Or(part.Side.String(), o.Term, string(o.Label)), o.Score)
	}
}
