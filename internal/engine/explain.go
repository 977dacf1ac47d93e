package engine

import (
	"cmp"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
	"github.com/duygu-lexicon/duygu/internal/engine/syntax"
)

// Explanation is a verdict with its reasons.
type Explanation struct {
	Verdict
	Sentences []Sentence
	// Matches are in the order of the text, and add up to Total.
	Matches []Match
	// Opinions are those of Model.Opinions, for a caller that wants both. Explain leaves them out.
	Opinions []Opinion
}

// Sentence is the share of one sentence in a verdict.
type Sentence struct {
	Span
	Score, Total Weight
}

// Match is a word, phrase or rating that counted. The words of a request are matches that contribute 0.
type Match struct {
	Span
	Kind MatchKind
	// Lemma is the term in dictionary form, or an unknown word in lower case.
	Lemma string
	// Base is the term's score in the lexicon, and Steps lead from it to Contribution.
	Base         Weight
	Steps        []Step
	Contribution Weight
}

// MatchKind says what sort of thing matched.
type MatchKind string

// The kinds of match.
const (
	TermMatch   MatchKind = "term"
	RatingMatch MatchKind = "rating"
)

// Step is one rule's effect on a match.
type Step struct {
	// Rule is one of RuleNames; or "form", where the lexicon has a score for this form of the word; or ClauseStep.
	Rule string
	// Cue is the word that set the rule off.
	Cue Span
	// Result is the match's value after this step.
	Result Weight
}

// ClauseStep gives a word its share of what a learnt model made of the whole clause, which is its Cue.
const ClauseStep = "clause"

// Explain returns the verdict on a text, with the words that made it so.
func (m *Model) Explain(text string) (e Explanation) {
	e.Verdict = m.run(text, func(s *scorer) {
		for n := range s.Clauses {
			if s.Clauses[n].Link == syntax.NewSentence {
				e.Sentences = append(e.Sentences, s.sentenceAt(n))
			}
			if p := &s.points[n]; !p.isLearnt && (p.contribution != 0 || !s.readsKinds()) {
				e.Matches = s.appendTerms(e.Matches, n)
			} else if p.contribution != 0 || p.kind != learnt.None {
				e.Matches = s.appendShares(e.Matches, n)
			}
		}
		for _, r := range s.ratings {
			span := s.Span(r.Range)
			e.Matches = append(e.Matches, Match{span, RatingMatch, text[span.Start:span.End], r.value, nil, r.value})
		}
	})
	slices.SortStableFunc(e.Matches, func(a, b Match) int { return a.Start - b.Start })
	return e
}

func (s *scorer) sentenceAt(n int) Sentence {
	var t tally
	from, to := s.sentenceAround(n)
	s.addUp(&t, from, to)
	verdict := t.verdict(s.verdictScale(), false)
	return Sentence{s.Span(syntax.Range{First: s.Clauses[from].First, Last: s.Clauses[to-1].Last}), verdict.Score, verdict.Total}
}

// matchAt returns a word of the nth clause, and the steps that lead to its score in the lexicon.
func (s *scorer) matchAt(n, i int) (Match, *trail) {
	t := &trail{Passage: &s.Passage.Passage}
	match := Match{Span: s.Span(s.TermAt(i)), Kind: TermMatch, Lemma: s.lemmaAt(i)}
	if s.scores[i].value != 0 {
		match.Base, match.Contribution = Weight(s.terms[s.Words[i].Term].weight), s.scoreTerm(n, i, t).value
	}
	return match, t
}

func (s *scorer) lemmaAt(i int) string {
	if w := &s.Words[i]; w.Term == unknown {
		return s.language.Lower(w.Spelling(s.Text))
	}
	return s.TermText(s.Words[i].Term)
}

// appendTerms appends each term that has a score in the nth clause.
func (s *scorer) appendTerms(matches []Match, n int) []Match {
	for i := s.Clauses[n].First; i <= s.Clauses[n].Last; i++ {
		if s.scores[i].value != 0 {
			match, t := s.matchAt(n, i)
			match.Contribution = t.multiply(Contrast, match.Contribution, factor{weightOfUnits(s.Judgements[n].Stress), s.contrast(n).cue})
			match.Steps = t.steps
			matches = append(matches, match)
		}
	}
	return matches
}

// appendShares shares the nth clause's contribution among the words that speak most for it.
func (s *scorer) appendShares(matches []Match, n int) []Match {
	witnesses := s.witnesses(n)
	var support Weight
	for _, w := range witnesses {
		support += w.support
	}
	left, clause := s.points[n].contribution, s.Span(s.Content(&s.Clauses[n]))
	for _, w := range witnesses {
		match, t := s.matchAt(n, w.word)
		match.Contribution = left * w.support / support
		t.steps = append(t.steps, Step{ClauseStep, clause, match.Contribution})
		match.Steps = t.steps
		left, support, matches = left-match.Contribution, support-w.support, append(matches, match)
	}
	return matches
}

// witness is a term, with the sum of its score and its learnt weights on the side of its clause.
type witness struct {
	word    int
	support Weight
}

// witnesses returns the strongest few, and at least one.
func (s *scorer) witnesses(n int) (all []witness) {
	const most, leastShare = 3, 4
	c, p := &s.Clauses[n], &s.points[n]
	content := s.Content(c)
	var support Weight
	for i := content.First; i <= content.Last; i++ {
		lean, odds := s.reader.WordWeights(&s.Passage, c, i, p.kind)
		if support += weightOfUnits(odds); p.kind != learnt.Request {
			support += 2 * p.side() * (s.scores[i].value + weightOfUnits(lean))
		}
		if s.Words[i].Length > 0 {
			all, support = append(all, witness{i, max(support, 1)}), 0
		}
	}
	slices.SortStableFunc(all, func(a, b witness) int { return cmp.Compare(b.support, a.support) })
	strongest := all[0].support
	return slices.DeleteFunc(all[:min(len(all), most)], func(w witness) bool { return w.support*leastShare < strongest })
}
