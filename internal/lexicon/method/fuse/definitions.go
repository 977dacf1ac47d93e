package fuse

import (
	"math"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
)

const (
	// definitionWeight is the weight of a term's definitions, which is the same whether or not they hold an opinion.
	definitionWeight = 1.5
	// plainWords is how many words that weigh nothing halve the score of one opinion in a definition.
	plainWords = 4
)

// definition is one meaning's wording, and the terms that have that meaning.
type definition struct {
	text  engine.Text
	words int
	terms []link
}

func (n *Network) readDefinitions(thesaurus lexical.Thesaurus, members [][]link) {
	n.definitions = make([]definition, len(thesaurus.Meanings))
	for i, meaning := range thesaurus.Meanings {
		// A technical term is no opinion, whatever harm or good its definition speaks of.
		if meaning.Technical {
			meaning.Definition = ""
		}
		n.definitions[i] = definition{n.language.Read(meaning.Definition), strings.Count(meaning.Definition, " ") + 1, members[i]}
	}
}

// byDefinition reads each definition as a review, with the lexicon so far. A definition without
// an opinion votes for 0, which tells a word that names a thing from one that judges it.
func (n *Network) byDefinition(beliefs []belief) ballot {
	var soFar engine.Lexicon
	for id, b := range beliefs {
		term := n.terms[id]
		isSure := math.Abs(b.score) >= minOpinion && b.confidence >= minConfidence
		if isSure && (n.curated[id] || n.language.Knows(term)) {
			soFar.Entries = append(soFar.Entries, engine.Entry{Feature: engine.Feature{Term: term}, Weight: engine.WeightOf(b.score)})
		}
	}
	model := engine.NewModel(n.language, soFar)

	b := n.newBallot(Definition)
	for _, d := range n.definitions {
		verdict := model.Judge(d.text)
		strength := (verdict.Praise + verdict.Complaint).Float()
		dilution := float64(d.words-1) / plainWords * typicalScore
		score := verdict.Total.Float() / (max(strength, typicalScore) + float64(dilution)) * definedScore
		for _, l := range d.terms {
			b.votes[l.to] = vote{b.votes[l.to].score + float64(float64(l.strength)*score), definitionWeight}
		}
	}
	return b
}

// definedScore is the score of a term whose definition is nothing but opinions.
const definedScore = 0.75
