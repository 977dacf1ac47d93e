package translate

import "github.com/duygu-lexicon/duygu/internal/engine"

// Lexicon is a model that scores by the papers' plain sum. It leaves out terms that weigh nothing.
func Lexicon(name string, terms []Scored) engine.Lexicon {
	lexicon := engine.Lexicon{Name: name, Plain: true}
	for _, scored := range terms {
		if weight := engine.WeightOf(scored.Score); weight != 0 {
			lexicon.Entries = append(lexicon.Entries, engine.Entry{Feature: engine.Feature{Term: scored.Term}, Weight: weight})
		}
	}
	return lexicon
}
