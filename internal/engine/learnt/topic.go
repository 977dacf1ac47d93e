package learnt

import (
	"math/bits"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine/syntax"
	"github.com/duygu-lexicon/duygu/internal/engine/topics"
)

var (
	inReview    = newTemplate("in-review")
	earlierWord = newTemplate("earlier-word")
	theTarget   = newTemplate("target")
	topicKind   = newTemplate("kind")
)

// MostTopics is the number of topics that can be learnt.
const MostTopics = 64

// topicGuesses are the topics that a passage's opinions seem to have, each taken by itself.
type topicGuesses struct {
	// ofReview is what the passage as a whole adds to each topic.
	ofReview  [MostTopics]int32
	ofClauses []topicGuess
	// once and twice have a bit for each topic that so many clauses of a kind have, or more.
	once, twice [KindCount]uint64
}

type topicGuess struct {
	// sums are those of the clause's features, with no target.
	sums  wideSums
	topic int
}

// TopicSums returns how much speaks for each topic, as AppendTopicFeatures has it, in the space given.
func (r *Reader) TopicSums(space *[MostTopics]int32, p *Passage, n, target int, skip []syntax.Range) []int32 {
	// Writers dwell on a matter, so a topic gains if another clause of the same kind has it.
	const repeated = Unit * 7 / 10
	g := &p.topics
	if len(g.ofClauses) == 0 {
		r.guessTopics(space, p)
	}
	kind, own := p.Judgements[n].Kind(), g.ofClauses[n]
	if len(skip) > 0 || kind == None {
		own.sums, p.keys = wideSums{}, p.AppendTopicFeatures(p.keys[:0], n, kind, target, skip)
	} else {
		p.keys = p.appendTopicOfTarget(p.keys[:0], target) // The guess has summed the rest.
	}
	r.opinions().topics.addTo(&own.sums, p.keys)
	sums := r.withReview(space, g, &own.sums)
	for others := g.twice[kind] | g.once[kind]&^(1<<uint(own.topic)); others != 0; others &= others - 1 {
		sums[bits.TrailingZeros64(others)] += repeated
	}
	return sums
}

func (r *Reader) withReview(space *[MostTopics]int32, g *topicGuesses, ofClause *wideSums) []int32 {
	*space = g.ofReview
	ofClause.addTo(space, len(r.Topics))
	return space[:len(r.Topics)]
}

func (r *Reader) guessTopics(space *[MostTopics]int32, p *Passage) {
	g, weights := &p.topics, &r.opinions().topics
	*g = topicGuesses{ofClauses: g.ofClauses}
	var ofReview wideSums
	p.keys = p.AppendReviewFeatures(p.keys[:0])
	weights.addTo(&ofReview, p.keys)
	share := ReviewShare(len(p.keys))
	for topic, sum := range r.withReview(space, g, &ofReview) {
		g.ofReview[topic] = sum * share / Unit
	}
	for n := range p.Clauses {
		g.ofClauses = append(g.ofClauses, topicGuess{topic: -1})
		if kind, own := p.Judgements[n].Kind(), &g.ofClauses[n]; kind != None {
			p.keys = p.AppendTopicFeatures(p.keys[:0], n, kind, syntax.NoWord, nil)
			weights.addTo(&own.sums, p.keys)
			if own.topic = Likeliest(r.withReview(space, g, &own.sums)); r.Topics[own.topic] != topics.Overall {
				g.twice[kind] |= g.once[kind] & (1 << own.topic)
				g.once[kind] |= 1 << own.topic
			}
		}
	}
}

// Likeliest returns the index of the first of the greatest sums.
func Likeliest(sums []int32) int { return slices.Index(sums, slices.Max(sums)) }

// ReviewShare is what each of so many features of a review counts for, in Units, so that a long one does not drown its clauses.
func ReviewShare(features int) int32 { return int32(3 * Unit / (features + 3)) }

// reviewWords is the most words of a review that stand for its trade.
const reviewWords = 24

// AppendReviewFeatures appends the things and deeds that a passage names, which tell its trade: a bank's hesap is no bill.
func (p *Passage) AppendReviewFeatures(keys []Key) []Key {
	p.describe()
	first := len(keys)
	for i := 0; i < len(p.Words) && len(keys) < first+reviewWords; i++ {
		if w := &p.Words[i]; w.Class.IsNominal() && p.affirmed(i) != 0 && !slices.Contains(keys[first:], inReview.of(p.affirmed(i))) {
			keys = append(keys, inReview.of(p.affirmed(i)))
		}
	}
	return keys
}

// AppendTopicFeatures appends the features of the topic of one of the nth clause's targets, given its last word or NoWord.
// The words of the other targets are skipped.
func (p *Passage) AppendTopicFeatures(keys []Key, n int, kind Kind, target int, skip []syntax.Range) []Key {
	p.describe()
	c := &p.Clauses[n]
	keys = p.appendTopicOfTarget(append(keys, topicKind.of(number(kind))), target)
	previous, namesThing := atom(0), false
	for i := c.First; i <= c.Last; i++ {
		word := p.affirmed(i)
		if word == 0 || slices.ContainsFunc(skip, func(r syntax.Range) bool { return r.Has(i) }) {
			previous = 0
			continue
		}
		keys = append(keys, theWord.of(word))
		if previous != 0 {
			keys = append(keys, wordPair.ofTwo(previous, word))
		}
		if w := &p.Words[i]; w.Length > 1 {
			keys = append(keys, theWord.of(atom(w.Lemma)<<inflectionBits))
		}
		previous, namesThing = word, namesThing || p.Words[i].Class.IsNominal()
	}
	keys = append(keys, predicateWord.of(p.word(c.Predicate)))
	// A clause that names nothing is often about what the one before it named.
	if n > 0 && c.Link != syntax.NewSentence && !namesThing {
		for i := max(c.First-6, p.Clauses[n-1].First); i < c.First; i++ {
			if p.Words[i].Class.IsNominal() {
				keys = append(keys, earlierWord.of(p.affirmed(i)))
			}
		}
	}
	return keys
}

func (p *Passage) appendTopicOfTarget(keys []Key, target int) []Key {
	if target == syntax.NoWord {
		return keys
	}
	return append(keys, theTarget.of(p.affirmed(target)))
}
