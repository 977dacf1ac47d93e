package engine

import (
	"cmp"
	"slices"
)

// maxReasons is the most matches that an explanation lists by themselves.
const maxReasons = 8

// Explain returns the verdict on a text, with its strongest reasons.
func (m *Model) Explain(text string) Explanation {
	e := explainer{folds: !m.plain}
	e.explain(m, text)
	rest := e.Total
	for _, match := range e.Matches {
		rest -= match.Contribution
	}
	if rest != 0 {
		e.Matches = append(e.Matches, Match{Kind: WordingMatch, Base: rest, Contribution: rest})
	}
	return e.Explanation
}

// Itemise is Explain with every match by itself, however slight.
func (m *Model) Itemise(text string) Explanation {
	var e explainer
	e.explain(m, text)
	return e.Explanation
}

// Reasons returns the matches that have a span.
func (e *Explanation) Reasons() []Match {
	if last := len(e.Matches) - 1; last >= 0 && e.Matches[last].Kind == WordingMatch {
		return e.Matches[:last]
	}
	return e.Matches
}

type explainer struct {
	Explanation
	// folds leaves out all but the strongest reasons.
	folds bool
}

func (e *explainer) explain(m *Model, text string) {
	e.Verdict = m.run(text, e)
	e.keepStrongest()
	slices.SortStableFunc(e.Matches, func(a, b Match) int { return a.Start - b.Start })
}

func (e *explainer) keepStrongest() {
	if e.folds && len(e.Matches) > maxReasons {
		slices.SortStableFunc(e.Matches, func(a, b Match) int { return cmp.Compare(b.Contribution.Abs(), a.Contribution.Abs()) })
		e.Matches = e.Matches[:maxReasons]
	}
}

func (e *explainer) lists(value Weight, isOpinion bool) bool {
	return value != 0 && (!e.folds || isReason(value, isOpinion))
}

func (e *explainer) term(s *scorer, u *unit) {
	if !e.lists(u.value, u.isOpinion) {
		return
	}
	match := Match{Span: s.span(u, u), Kind: TermMatch, Contribution: u.value}
	if u.term == unknown {
		prefix, _ := s.prefixOf(u)
		match.Lemma, match.Base = PrefixTerm(prefix), u.value
	} else {
		match.Lemma, match.Base = s.details[u.term].text, Weight(s.terms[u.term].weight)
		s.noteScaling(&match.Steps, &u.scaling, s.inflected(u, &match.Steps))
	}
	e.Matches = append(e.Matches, match)
}

func (e *explainer) pair(s *scorer, first, next *unit) {
	base, contribution := s.pair(first, next)
	if !e.lists(contribution, false) || e.folds && !standsAlone(first, next) {
		return
	}
	lemma := s.details[first.term].text + " + " + s.details[next.term].text
	match := Match{Span: s.span(first, next), Kind: PairMatch, Lemma: lemma, Base: base, Contribution: contribution}
	s.noteScaling(&match.Steps, next.ofPair(), base)
	e.Matches = append(e.Matches, match)
}

func (e *explainer) rating(s *scorer, first, last int, contribution Weight) {
	span := s.span(&s.units[first], &s.units[last])
	e.Matches = append(e.Matches, Match{
		Span: span, Kind: RatingMatch, Lemma: s.text[span.Start:span.End], Base: contribution, Contribution: contribution,
	})
}

func (e *explainer) sentence(s *scorer) {
	verdict := s.scale.verdict(&s.sentence, s.reasons[s.firstReason:])
	e.Sentences = append(e.Sentences, Sentence{Span: s.tokens.Span(), Score: verdict.Score, Total: verdict.Total})
	if len(e.Matches) > 8*maxReasons {
		e.keepStrongest()
	}
}
