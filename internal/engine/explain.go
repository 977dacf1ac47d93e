package engine

import "slices"

// Explain returns the verdict on a text, with every match that led to it.
func (m *Model) Explain(text string) Explanation {
	e := explainer{text: text}
	e.Verdict = m.run(text, &e)
	slices.SortStableFunc(e.Matches, func(a, b Match) int { return a.Start - b.Start })
	return e.Explanation
}

type explainer struct {
	Explanation
	text string
}

func (e *explainer) term(s *scorer, u *unit, contribution Weight) {
	base := Weight(s.terms[u.term].weight)
	if base == 0 && contribution == 0 {
		return
	}
	match := Match{Span: s.span(u, u), Kind: TermMatch, Lemma: s.details[u.term].text, Base: base, Contribution: contribution}
	s.value(u, &match.Steps)
	e.Matches = append(e.Matches, match)
}

func (e *explainer) pair(s *scorer, first, next *unit, base, contribution Weight) {
	if base == 0 {
		return
	}
	lemma := s.details[first.term].text + " + " + s.details[next.term].text
	match := Match{Span: s.span(first, next), Kind: PairMatch, Lemma: lemma, Base: base, Contribution: contribution}
	pairFactors(first, next).apply(base, s, &match.Steps)
	e.Matches = append(e.Matches, match)
}

func (e *explainer) rating(s *scorer, first, last int, contribution Weight) {
	span := s.span(&s.units[first], &s.units[last])
	e.Matches = append(e.Matches, Match{
		Span: span, Kind: RatingMatch, Lemma: e.text[span.Start:span.End], Base: contribution, Contribution: contribution,
	})
}

func (e *explainer) sentence(s *scorer, total Weight) {
	e.Sentences = append(e.Sentences, Sentence{s.span(&s.units[0], &s.units[len(s.units)-1]), s.scale.squash(total), total})
}
