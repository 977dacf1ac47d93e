package learn

import (
	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
	"github.com/duygu-lexicon/duygu/internal/engine/syntax"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
)

// cutChoices ask for a cut after each point, and for none inside it. A point is marked by its fewest words, so those that lead
// up to it belong to its clause, back to where grammar has a cut. Elsewhere, grammar's cuts stand.
func cutChoices(p *learnt.Passage, r *lexical.PointedReview) (choices []choice) {
	const byGrammar = 0.3
	start := 0
	for n, c := range p.Clauses {
		for i := c.First; i <= c.Last; i++ {
			w := &p.Words[i]
			if i == c.Last && (n+1 == len(p.Clauses) || p.Clauses[n+1].Link == syntax.NewSentence || w.Class == syntax.Symbol || p.Words[i+1].Class == syntax.Symbol) {
				start = i + 1
				continue
			} else if w.Length == 0 || !p.MayEndClause(i) {
				continue
			}
			here, next := pointAt(r, w), pointAt(r, &p.Words[i+1])
			cuts := i == c.Last
			if here >= 0 {
				cuts = here != next
			}
			choice := yesOrNo(p.AppendCutFeatures(nil, syntax.Range{First: start, Last: i}), cuts)
			if here < 0 {
				choice.weight = byGrammar
			}
			if choices = append(choices, choice); cuts {
				start = i + 1
			}
		}
	}
	return choices
}
