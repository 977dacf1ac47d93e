// Package lexical holds the plain values that readers produce and methods consume:
// a WordNet, dictionaries, word lists and graphs. All their words are in lower case,
// with spaces between the words of a phrase.
package lexical

import "slices"

// Dictionary translates English terms into the project's language.
type Dictionary struct {
	Name string
	// Entries lists each English term's equivalents, best first, without repeats.
	Entries map[string][]Equivalent
	// Glosses are the other way round, from the inputs that explain each term in English, the ordinary sense first.
	Glosses map[string][]Gloss
}

// Gloss is an English word or phrase that explains a term.
type Gloss struct {
	English string
	// Spelling is the term as the dictionary writes it, with any marks that the engine folds away.
	Spelling string
	Part     Part
	// Label is what the dictionary notes about the sense, such as "slang, vulgar".
	Label string
}

// Gives reports whether d translates an English term as term.
func (d Dictionary) Gives(english, term string) bool {
	return slices.ContainsFunc(d.Entries[english], func(e Equivalent) bool { return e.Term == term })
}

// Equivalent is one translation of an English term.
type Equivalent struct {
	Term string
	Part Part
}

// SenseLinks gives WordNet's synsets their words in the project's language.
type SenseLinks struct {
	// Name is that of the dictionary that the links came with.
	Name string
	// Words is keyed by Synset.ID.
	Words map[string][]string
}

// WordList is a sentiment lexicon, with scores in [-1, 1].
type WordList struct {
	Name   string
	Scores map[string]float64
}

// Comparison is someone else's lexicon in the project's language.
type Comparison struct {
	WordList
	// Reference makes it the standard for word-level quality.
	Reference bool
}

// Graph links words to their synonyms and antonyms.
type Graph struct {
	Name string
	// Edges are directed. They hold no self-loop and no repeat.
	Edges []Edge
}

// Edge says that To is a synonym or an antonym of From.
type Edge struct {
	From, To string
	Antonym  bool
}

// EmotionCorpus is texts that each express one emotion.
type EmotionCorpus struct {
	Name  string
	Texts []EmotionText
}

// EmotionText is a text and the English name of its emotion.
type EmotionText struct{ Text, Emotion string }

// Treebank is text whose words have known lemmas.
type Treebank struct {
	Name      string
	Sentences []Sentence
}

// Sentence is one sentence of a treebank.
type Sentence struct {
	Text  string
	Words []Word
}

// Word is a word of a treebank. Unlike other words here, its Form is cased as written.
type Word struct {
	Form, Lemma string
	// UPOS is the universal part of speech, such as NOUN.
	UPOS string
	// HasPolarity says that the treebank states whether the word is Negated.
	HasPolarity, Negated bool
}
