package learnt

import (
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/syntax"
)

// Kind is what a clause does.
type Kind uint8

// The kinds.
const (
	None Kind = iota
	Complaint
	Praise
	Request

	KindCount = iota
)

// KindNames are the columns of Tables.Kinds.
var KindNames = []string{"complaint", "praise", "request"}

// Kind returns the likeliest kind.
func (j *Judgement) Kind() (best Kind) {
	for kind, odds := range j.Odds {
		if odds > j.Odds[best] {
			best = Kind(kind)
		}
	}
	return best
}

// Features of a word in its clause.
var (
	theWord       = newTemplate("word")
	wordPair      = newTemplate("pair")
	verbForm      = newTemplate("verb-form")
	withPredicate = newTemplate("with-predicate")
	theEnding     = newTemplate("ending")
)

// Leans reports a feature that may have a lean. Suffixes may not, since they tell a corpus's style.
func (k Key) Leans() bool { return k.template() != theEnding }

// AppendWordFeatures appends the features of some words of a clause.
func (p *Passage) AppendWordFeatures(keys []Key, c *syntax.Clause, words syntax.Range) []Key {
	p.describe()
	var previous atom
	if words.First > c.First {
		previous = p.word(words.First - 1)
	}
	predicate := p.word(c.Predicate)
	isUnreal := c.Roles&syntax.Wish != 0 || p.Words[c.Last].Is(syntax.QuestionParticle) || c.Marks.Has(morph.Conditional) && p.Words[c.Predicate].Marks.Has(morph.Past)
	for i := words.First; i <= words.Last; i++ {
		w, word := &p.Words[i], p.word(i)
		if isUnreal && w.Side > 0 && !w.IsNegated {
			word = 0 // Keşke temiz olsa has nothing in common with temiz. The rules' score speaks for it.
		}
		if p.ending(i) != noEnding {
			keys = append(keys, theEnding.of(p.ending(i)))
		}
		if word != 0 {
			if w.Class != syntax.Number { // A number says nothing by itself.
				keys = append(keys, theWord.of(word))
			}
			if previous != 0 {
				keys = append(keys, wordPair.ofTwo(previous, word))
			}
			if syntax.FiniteVerb <= w.Class && w.Class <= syntax.VerbalNoun {
				keys = append(keys, verbForm.ofTwo(word, p.tag(i)))
			}
			if i+1 < c.Predicate && w.Class >= syntax.VerbalNoun && predicate != 0 {
				keys = append(keys, withPredicate.ofTwo(word, predicate))
			}
		}
		previous = word
	}
	return keys
}

// Features of a clause as a whole.
var (
	always          = newTemplate("always")
	predicateWord   = newTemplate("predicate")
	predicateEnding = newTemplate("predicate-ending")
	predicateTag    = newTemplate("predicate-tag")
	firstWord       = newTemplate("first-word")
	clauseLength    = newTemplate("length")
	lexiconScores   = newTemplate("lexicon")
	clauseScore     = newTemplate("score")
	clauseMood      = newTemplate("mood")
)

// AppendClauseFeatures appends the features of the nth clause that belong to no one word. It must have its lean.
func (p *Passage) AppendClauseFeatures(keys []Key, n int) []Key {
	c, j := &p.Clauses[n], &p.Judgements[n]
	score := j.Score()
	p.describe()
	roughScore := number(rank(score, -40, -12, 13, 41))
	keys = append(keys,
		always.of(0),
		predicateWord.of(p.word(c.Predicate)),
		predicateEnding.ofTwo(p.ending(c.Predicate), number(bit(p.Words[c.Predicate].IsNegated))),
		predicateTag.ofTwo(p.tag(c.Predicate), roughScore),
		firstWord.ofTwo(p.word(c.First), number(rank(score, -12, 13))),
		clauseLength.ofTwo(number(rank(c.Last-c.First, 1, 2, 3, 5, 8, 12)), roughScore),
		lexiconScores.ofTwo(number(rank(j.Praise, 1, 25, 50, 90)), number(rank(j.Complaint, 1, 25, 41, 70))),
		clauseScore.of(number(rank(score, -250, -190, -150, -115, -85, -60, -40, -24, -12, -4, 5, 13, 25, 41, 61, 86, 116, 151, 191, 251))),
	)
	if mood := p.moodOf(n); mood != 0 {
		keys = append(keys, clauseMood.ofTwo(number(mood), roughScore))
	}
	if c.Link != syntax.NewSentence {
		keys = append(keys, wordBefore.of(p.word(c.First-1)))
	}
	if p.goesOn(n) {
		keys = append(keys, wordAfter.of(p.word(c.Last+1)))
	}
	return keys
}

// moodOf has a bit for each way in which the nth clause may be about what is not so, or lack something.
func (p *Passage) moodOf(n int) int {
	c := &p.Clauses[n]
	return bit(c.Roles&syntax.Wish != 0) |
		bit(c.Roles&syntax.If != 0 || c.Marks.Has(morph.Conditional))<<1 |
		bit(c.Roles&syntax.QuestionParticle != 0 || c.Marks.Has(morph.Question))<<2 |
		bit(c.Link != syntax.NewSentence && p.Words[p.Clauses[n-1].Predicate].Marks.Has(morph.Conditional))<<3 |
		bit(c.Marks.Has(morph.Without))<<4
}

// goesOn reports whether the nth clause's sentence has another.
func (p *Passage) goesOn(n int) bool {
	return n+1 < len(p.Clauses) && p.Clauses[n+1].Link != syntax.NewSentence
}

// LeanColumns are those of Tables.Leans.
var LeanColumns = []string{"lean"}

// WordFeature is the feature of a word, as TermName spells it.
func WordFeature(word string) Feature { return Feature{templateNames[theWord], word, ""} }

// PairFeature is WordFeature for neighbours.
func PairFeature(first, second string) Feature {
	return Feature{templateNames[wordPair], first, second}
}

// Always is the feature that every cut, clause and target has.
var Always = Feature{Template: templateNames[always]}
