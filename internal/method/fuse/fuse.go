// Package fuse joins many kinds of evidence into one score and one confidence per term.
// It never sees a review's label.
package fuse

import (
	"math"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexical"
)

// The kinds of evidence, apart from the English lexicons, which go by their names.
const (
	Curated      = "curated"
	SentiWordNet = "sentiwordnet"
	Senses       = "senses"
	Beam         = "beam"
	Graph        = "graph"
	Derived      = "derivation"
	Corpus       = "corpus"
)

// Sources is what the evidence is drawn from. Any of it may be empty.
type Sources struct {
	Curated, Beam []engine.Entry
	WordNet       lexical.WordNet
	// Unified has the English words' SentiWordNet scores.
	Unified      map[string]float64
	English      []lexical.WordList
	Dictionaries []lexical.Dictionary
	Senses       []lexical.SenseLinks
	Graphs       []lexical.Graph
	Derivations  []Derivation
	// Words are further candidates, which only a derivation can score.
	Words []string
	// Silent reports the terms that must weigh nothing, whatever the evidence. Curated ones are not asked about.
	Silent func(term string) bool
}

// Term is a word or phrase with its verdict.
type Term struct {
	Text              string
	Score, Confidence float64
	Votes             []Vote
	// Base is the term that it is derived from, if any.
	Base string
	// Curated says that the project's own list has it.
	Curated bool
	// ReadAsOther says that the engine takes it for a form of another term, as it does bozulma.
	ReadAsOther bool
}

// Vote is what one kind of evidence says of a term, and how much say it has.
type Vote struct {
	Kind          string
	Score, Weight float64
}

// vote is a Vote whose kind is known from its place.
type vote struct{ score, weight float64 }

// ballot has one kind's vote on each term.
type ballot struct {
	kind  string
	votes []vote
}

// Network is the candidate terms, the evidence that comes straight from the sources, and the links between them.
type Network struct {
	terms  []string
	ids    map[string]int32
	direct []ballot
	// curated terms are vouched for; silent ones are held at 0.
	curated, silent []bool
	synonyms        [][]link
	relatives       [][]link
	bases           []int32
	english         [][]englishWord
}

// NewNetwork gathers the evidence.
func NewNetwork(s Sources) *Network {
	n := &Network{terms: candidates(s), ids: map[string]int32{}}
	for id, term := range n.terms {
		n.ids[term] = int32(id)
	}
	n.curated, n.silent = make([]bool, len(n.terms)), make([]bool, len(n.terms))
	for _, e := range s.Curated {
		n.curated[n.ids[e.Term]], n.silent[n.ids[e.Term]] = true, e.Weight == 0
	}
	n.linkDerivations(s.Derivations)
	for id, term := range n.terms {
		if base := n.bases[id]; !n.curated[id] && (s.Silent(term) || base >= 0 && !n.curated[base] && s.Silent(n.terms[base])) {
			n.silent[id] = true
		}
	}
	translations := n.translations(s.Dictionaries)
	n.direct = slices.Concat(
		[]ballot{n.listed(Curated, s.Curated, 1, curatedWeight)},
		n.translated(s, translations),
		[]ballot{n.bySense(s), n.listed(Beam, s.Beam, beamScore, beamWeight)},
	)
	n.direct = slices.DeleteFunc(n.direct, func(b ballot) bool { return b.isEmpty() })
	n.linkSynonyms(s.Graphs, translations)
	n.linkEnglish(translations)
	return n
}

// Kinds lists the kinds of evidence.
func (n *Network) Kinds() (kinds []string) {
	for _, b := range n.direct {
		kinds = append(kinds, b.kind)
	}
	kinds = append(kinds, Graph)
	if slices.ContainsFunc(n.bases, func(base int32) bool { return base >= 0 }) {
		kinds = append(kinds, Derived)
	}
	return append(kinds, Corpus)
}

func (b ballot) isEmpty() bool {
	return !slices.ContainsFunc(b.votes, func(v vote) bool { return v.weight > 0 })
}

// Fuse returns the terms that have a score or a curated 0, in byte order, from all the evidence but the kind left out.
// The reviews may be nil.
func (n *Network) Fuse(reviews *Reviews, leftOut string) []Term {
	without := func(ballots ...ballot) []ballot {
		return slices.DeleteFunc(slices.Concat(n.direct, ballots), func(b ballot) bool { return b.kind == leftOut })
	}
	silent := n.silent
	if leftOut == Curated {
		silent = make([]bool, len(n.terms))
		for id := range silent {
			silent[id] = n.silent[id] && !n.curated[id]
		}
	}

	ballots := without()
	for range spreadingRounds {
		beliefs := combine(ballots, silent)
		ballots = without(spread(Graph, n.synonyms, beliefs, graphTrust), spread(Derived, n.relatives, beliefs, derivationTrust))
	}
	if reviews != nil && leftOut != Corpus {
		ballots = append(ballots, reviews.ballot(n, Reconcile(reviews.Language, n.publish(ballots, silent, false))))
	}
	return n.publish(ballots, silent, true)
}

// belief is the votes on a term taken together.
type belief struct{ score, confidence float64 }

// doubt is the weight of a standing vote for 0, which pulls thin evidence towards neutral.
const doubt = 0.35

// combine takes the weighted mean of the votes. Confidence grows with their weight and their agreement.
func combine(ballots []ballot, silent []bool) []belief {
	beliefs := make([]belief, len(silent))
	for id := range beliefs {
		var sum, strength, weight float64
		for _, b := range ballots {
			v := b.votes[id]
			sum += float64(v.weight * v.score)
			strength += float64(v.weight * math.Abs(v.score))
			weight += v.weight
		}
		switch {
		case silent[id]:
			beliefs[id] = belief{0, 1}
		case strength > 0:
			beliefs[id] = belief{sum / (weight + doubt), math.Abs(sum) / strength * weight / (weight + 1)}
		}
	}
	return beliefs
}

// Below these a term is not published.
const (
	minScore      = 0.1
	minConfidence = 0.3
)

func (n *Network) publish(ballots []ballot, silent []bool, withVotes bool) []Term {
	var terms []Term
	for id, b := range combine(ballots, silent) {
		if isZero := silent[id] && n.curated[id]; !isZero && (math.Abs(b.score) < minScore || b.confidence < minConfidence) {
			continue
		}
		term := Term{Text: n.terms[id], Score: b.score, Confidence: b.confidence, Curated: n.curated[id]}
		if base := n.bases[id]; base >= 0 {
			term.Base = n.terms[base]
		}
		for _, ballot := range ballots {
			if v := ballot.votes[id]; withVotes && v.weight > 0 {
				term.Votes = append(term.Votes, Vote{ballot.kind, v.score, v.weight})
			}
		}
		terms = append(terms, term)
	}
	return terms
}

// minOpinion is the score from which a word is an opinion, which a negator or intensifier can apply to.
const minOpinion = 0.2

// Entries turns terms into a model's entries, with scores in hundredths.
func Entries(terms []Term) []engine.Entry {
	entries := make([]engine.Entry, len(terms))
	for i, t := range terms {
		weight := engine.WeightOf(math.Round(t.Score*100) / 100)
		entries[i] = engine.Entry{Feature: engine.Feature{Term: t.Text}, Weight: weight, Context: math.Abs(t.Score) < minOpinion}
	}
	return entries
}
