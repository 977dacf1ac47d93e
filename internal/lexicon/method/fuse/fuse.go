// Package fuse gives each term one score and one confidence. A curated term scores by its rating and the best-worst
// judgements on it, and any other by a vote of the dictionaries. It reads no review.
package fuse

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// The kinds of evidence, apart from the English lexicons, which go by their names.
const (
	BestWorst    = string(release.BestWorst)
	Curated      = string(release.Curated)
	SentiWordNet = "sentiwordnet"
	Senses       = "senses"
	Graph        = "graph"
	Derived      = "derivation"
	Definition   = "definition"
)

// Sources is what the terms and their links are drawn from. Any of the lists may be empty.
type Sources struct {
	Curated []engine.Entry
	// Scaled has the scores that Scale gave to curated terms.
	Scaled map[string]float64
	// Connotations are the curated terms that feel good or bad, but are seldom an opinion.
	Connotations []string
	Dictionaries []lexical.Dictionary
	Senses       []lexical.SenseLinks
	Graphs       []lexical.Graph
	// Thesaurus decides what a headword is. Without one, whatever a dictionary gives may be an entry.
	Thesaurus   lexical.Thesaurus
	Derivations []project.Derivation
	// Words are further headwords.
	Words []string
	// Language reads the definitions.
	Language *engine.Language
	// Silenced says why a term must weigh nothing, whatever the evidence. Curated ones are not asked about.
	Silenced func(term string) release.Reason
}

// English is the scores that reach the terms through the dictionaries. Any of them may be empty.
type English struct {
	WordNet lexical.WordNet
	// Unified has the words' SentiWordNet scores.
	Unified map[string]float64
	Lists   []lexical.WordList
}

// Term is a word or phrase with its verdict.
type Term struct {
	Text string
	// Score is what the Evidence adds up to. It and Confidence are in hundredths.
	Score, Confidence engine.Weight
	Evidence          []release.Evidence
	// Base is the term that it is derived from, if any.
	Base string
	// Curated says that the project's own list has it, and Listed that the thesaurus does.
	Curated, Listed bool
	// Faint terms sway a score, but are no opinion on their own: savaş is grim, and may be a plain fact.
	Faint bool
}

// Entry returns the term as a model holds it.
func (t Term) Entry() engine.Entry {
	return engine.Entry{Feature: engine.Feature{Term: t.Text}, Weight: t.Score, Context: t.Faint}
}

// vote is what one kind of evidence says of a term, and its weight.
type vote struct{ score, weight float64 }

// ballot has one kind's vote on each term.
type ballot struct {
	kind  string
	votes []vote
}

// Network is the candidate terms, and their links to each other and to English.
type Network struct {
	language  *engine.Language
	thesaurus lexical.Thesaurus
	terms     []string
	ids       map[string]int32
	listed    ballot
	scaled    map[string]float64
	// Only a headword or a curated term is published.
	headword, curated, faint []bool
	// silenced terms are held at 0, and so are those derived from them.
	silenced     []release.Reason
	synonyms     [][]link
	relatives    [][]link
	bases        []int32
	translations []translation
	senses       []lexical.SenseLinks
	definitions  []definition
}

// NewNetwork links the terms.
func NewNetwork(s Sources) *Network {
	n := &Network{language: s.Language, thesaurus: s.Thesaurus, senses: s.Senses, scaled: s.Scaled}
	n.numberTerms(s)
	n.markTerms(s)
	n.listCurated(s.Curated)
	n.poolTranslations(s.Dictionaries)
	n.linkSynonyms(s.Graphs)
	members := n.membersOf(s.Thesaurus)
	n.linkMeanings(s.Thesaurus, members)
	n.readDefinitions(s.Thesaurus, members)
	return n.WithDerivations(s.Derivations)
}

// WithDerivations returns a network that has these derivations in place of its own.
func (n Network) WithDerivations(derivations []project.Derivation) *Network {
	n.linkDerivations(derivations)
	return &n
}

// maxFaint is the strongest curated score that marks a mere connotation.
const maxFaint = engine.One / 10

func (n *Network) markTerms(s Sources) {
	count := len(n.terms)
	n.headword, n.curated, n.faint, n.silenced = make([]bool, count), make([]bool, count), make([]bool, count), make([]release.Reason, count)
	for _, word := range s.Words {
		n.headword[n.ids[word]] = true
	}
	for _, e := range s.Curated {
		id := n.ids[e.Term]
		if n.curated[id], n.faint[id] = true, e.Weight.Abs() <= maxFaint; e.Weight == 0 {
			n.silenced[id] = release.NoOpinion
		}
	}
	for _, term := range s.Connotations {
		if id, ok := n.ids[term]; ok {
			n.faint[id] = true
		}
	}
	for id, term := range n.terms {
		n.headword[id] = n.headword[id] || len(s.Thesaurus.Senses) == 0 || s.Thesaurus.Senses[term] != nil
		if !n.curated[id] {
			n.silenced[id] = s.Silenced(term)
		}
	}
}

// whySilenced returns a term's own reason, or else that of its base, unless either is curated.
func (n *Network) whySilenced(id int) release.Reason {
	if base := n.bases[id]; base >= 0 && !n.curated[id] && !n.curated[base] {
		return cmp.Or(n.silenced[id], n.silenced[base])
	}
	return n.silenced[id]
}

// Fuse returns the terms that have a score or a curated 0, in byte order.
func (n *Network) Fuse(english English) []Term {
	direct := slices.Concat([]ballot{n.listed}, n.translated(english), []ballot{n.bySense(english.WordNet)})
	ballots := direct
	for range spreadingRounds {
		beliefs := n.combine(ballots)
		ballots = append(slices.Clip(direct),
			spread(Graph, n.synonyms, beliefs, graphTrust), spread(Derived, n.relatives, beliefs, derivationTrust), n.byDefinition(beliefs))
	}
	return n.publish(ballots)
}

// WhyUnscored gives the reason for a term that Fuse gave no score.
func (n *Network) WhyUnscored(term string) release.Reason {
	switch id, ok := n.ids[term]; {
	case ok && n.whySilenced(int(id)) != "":
		return n.whySilenced(int(id))
	case !ok || !n.headword[id]:
		return release.NoHeadword
	}
	return release.WeakEvidence
}

// belief is the votes on a term taken together.
type belief struct{ score, confidence float64 }

// priorWeight is the weight of a standing vote for 0, which pulls thin evidence towards neutral.
const priorWeight = 0.35

// combine takes the weighted mean of the votes, or else a curated term's rating, which its neighbours may rely on.
func (n *Network) combine(ballots []ballot) []belief {
	beliefs := make([]belief, len(n.terms))
	for id := range beliefs {
		switch votes := tallyOf(id, ballots); {
		case n.whySilenced(id) != "":
			beliefs[id] = belief{0, 1}
		case n.curated[id]:
			beliefs[id] = belief{n.listed.votes[id].score, 1}
		case votes.strength > 0:
			beliefs[id] = belief{votes.sum / (votes.weight + priorWeight), votes.confidenceIn(votes.sum)}
		}
	}
	return beliefs
}

// tally adds up the votes on a term: their weighted scores, the same without signs, and their weights.
type tally struct{ sum, strength, weight float64 }

func tallyOf(id int, ballots []ballot) (t tally) {
	for _, b := range ballots {
		v := b.votes[id]
		t = tally{t.sum + float64(v.weight*v.score), t.strength + float64(v.weight*math.Abs(v.score)), t.weight + v.weight}
	}
	return t
}

// confidenceIn grows with the votes' weight, and with how far they agree with a score's sign.
func (t tally) confidenceIn(score float64) float64 {
	if t.sum*score <= 0 {
		return 0
	}
	return math.Abs(t.sum) / t.strength * saturate(t.weight)
}

const (
	// minOpinion is the score from which a word is an opinion, which a negator or intensifier can apply to.
	minOpinion = 0.2
	// Below these a term that is not curated is not published.
	minScore      = 0.15
	minConfidence = 0.5
	// extraScore is the further score that a noun needs, since most name things, and again that a phrase does.
	extraScore = 0.07
)

func (n *Network) minScoreOf(term string) float64 {
	least := minScore
	if senses := n.thesaurus.Senses[term]; len(senses) == 0 || n.thesaurus.Meanings[senses[0].Meaning].Part == lexical.Noun {
		least += extraScore
	}
	if strings.Contains(term, " ") {
		least += extraScore
	}
	return least
}

func (n *Network) publish(ballots []ballot) (terms []Term) {
	for id, b := range n.combine(ballots) {
		if !n.curated[id] && (!n.headword[id] || b.confidence < minConfidence || math.Abs(b.score) < n.minScoreOf(n.terms[id])) {
			continue
		}
		term := Term{Text: n.terms[id], Curated: n.curated[id], Listed: n.thesaurus.Senses[n.terms[id]] != nil}
		if n.whySilenced(id) == "" {
			if term.Curated {
				term.Evidence = n.curatedEvidence(id, ballots)
			} else {
				term.Evidence = evidenceFor(id, ballots)
			}
			term.Confidence = hundredths(tallyOf(id, ballots).confidenceIn(b.score))
			term.Score = release.ScoreOf(term.Evidence)
			term.Faint = n.faint[id] || !term.Curated && term.Score.Abs() < engine.WeightOf(minScore)
		}
		if base := n.bases[id]; base >= 0 {
			term.Base = n.terms[base]
		}
		terms = append(terms, term)
	}
	return terms
}
