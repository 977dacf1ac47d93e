package learnt

import (
	"slices"
	"strings"
	"sync"

	"github.com/duygu-lexicon/duygu/internal/engine/flat"
	"github.com/duygu-lexicon/duygu/internal/engine/syntax"
)

// Reader is Tables made ready for one model. It serves any number of goroutines.
type Reader struct {
	// Has says which of the tables it has.
	Has struct{ Cuts, Leans, Kinds, Topics, Targets bool }
	// Topics are the columns of TopicSums.
	Topics []string

	cuts, hedges weights
	// clauses has the lean in its first column, and then the kinds.
	clauses weights
	// opinions is compiled when it is first needed.
	opinions func() *opinionWeights
}

type opinionWeights struct {
	topics  wideWeights
	targets weights
}

// NewReader compiles some tables, given the id of each term.
func NewReader(t Tables, idOf func(term string) int32) *Reader {
	r := &Reader{Topics: t.Topics.Columns, cuts: compile(idOf, t.Cuts), hedges: compile(idOf, t.Hedges), clauses: compile(idOf, t.Leans, t.Kinds)}
	r.Has.Cuts, r.Has.Leans, r.Has.Kinds = !t.Cuts.IsEmpty(), !t.Leans.IsEmpty(), !t.Kinds.IsEmpty()
	r.Has.Topics, r.Has.Targets = !t.Topics.IsEmpty(), !t.Targets.IsEmpty()
	r.opinions = sync.OnceValue(func() *opinionWeights { return &opinionWeights{compileWide(idOf, t.Topics), compile(idOf, t.Targets)} })
	return r
}

// Transfer writes a reader, or reads one.
func Transfer(s *flat.Snapshot, r *Reader) *Reader {
	if s.IsReading() {
		o := new(opinionWeights)
		r = &Reader{opinions: func() *opinionWeights { return o }}
	}
	flat.Value(s, &r.Has)
	topics := strings.Join(r.Topics, ",")
	if s.String(&topics); s.IsReading() {
		r.Topics = strings.Split(topics, ",")
	}
	o := r.opinions()
	for _, w := range []*weights{&r.cuts, &r.hedges, &r.clauses, &o.targets, &o.topics.starts} {
		flat.Slice(s, &w.seeds)
		flat.Slice(s, &w.slots)
	}
	flat.Slice(s, &o.topics.rows)
	flat.Value(s, &o.topics.width)
	return r
}

// EndsClause reports whether a clause that has come so far ends there.
func (r *Reader) EndsClause(p *Passage, soFar syntax.Range) bool {
	if !p.MayEndClause(soFar.Last) {
		return false
	}
	p.keys = p.AppendCutFeatures(p.keys[:0], soFar)
	return r.cuts.sum(p.keys) > 0
}

// Judge gives each clause its lean and its odds, once it has the lexicon's scores.
func (r *Reader) Judge(p *Passage) {
	r.addToOdds(p, func(keys []Key, n int) []Key { return p.AppendWordFeatures(keys, &p.Clauses[n], p.Clauses[n].Range) })
	for n := range p.Judgements {
		j := &p.Judgements[n]
		j.Lean, j.Odds[None] = j.Odds[None], 0
	}
	if r.Has.Kinds {
		r.addToOdds(p, p.AppendClauseFeatures)
		p.takeGuesses()
		r.addToOdds(p, p.AppendContextFeatures)
	}
}

// addToOdds adds some features of each clause to its odds.
func (r *Reader) addToOdds(p *Passage, appendFeatures func(keys []Key, n int) []Key) {
	for n := range p.Clauses {
		p.keys = appendFeatures(p.keys[:0], n)
		r.clauses.sum(p.keys).addTo(&p.Judgements[n].Odds)
	}
}

// WordWeights returns one word's part in its clause's lean, and in the odds of a kind.
func (r *Reader) WordWeights(p *Passage, c *syntax.Clause, word int, kind Kind) (lean, odds int32) {
	var sums [KindCount]int32
	p.keys = p.AppendWordFeatures(p.keys[:0], c, syntax.Range{First: word, Last: word})
	r.clauses.sum(p.keys).addTo(&sums)
	lean, sums[None] = sums[None], 0
	return lean, sums[kind]
}

// ChooseTargets returns the runs of words in a clause that are its targets, in the space of those that grammar chose.
// It finds the last word of each, and then the modifiers before that.
func (r *Reader) ChooseTargets(p *Passage, c *syntax.Clause, byGrammar []syntax.Range) []syntax.Range {
	// Most opinions have a target, so where no word is likely, the likeliest will do.
	const fallback = -Unit * 6 / 10
	weights := &r.opinions().targets
	withModifiers := func(last int) syntax.Range {
		first := last
		for ; first > c.First && p.MayModify(first-1); first-- {
			if p.keys = p.AppendModifierFeatures(p.keys[:0], c, first-1); weights.sum(p.keys) <= 0 {
				break
			}
		}
		return syntax.Range{First: first, Last: last}
	}
	var space [8]syntax.Range
	targets := space[:0]
	best, bestSum := syntax.NoWord, int32(fallback)
	for i := c.Last; i >= c.First; i-- {
		if !p.MayBeTarget(i) {
			continue
		}
		p.keys = p.AppendTargetFeatures(p.keys[:0], c, i, byGrammar)
		if sum := int32(weights.sum(p.keys)); sum > 0 {
			targets = append(targets, withModifiers(i))
			i = targets[len(targets)-1].First
		} else if sum > bestSum {
			best, bestSum = i, sum
		}
	}
	switch {
	case len(targets) > 0:
		slices.Reverse(targets)
	case best != syntax.NoWord:
		targets = append(targets, withModifiers(best))
	default:
		// A subject from an earlier clause stands.
		return slices.DeleteFunc(byGrammar, func(t syntax.Range) bool { return c.Has(t.Last) })
	}
	return append(byGrammar[:0], targets...)
}
