package view

import (
	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/release"
)

// Word is a mention of a term. It has no Path if the term has no page.
type Word struct {
	Text, Path string
	Score      engine.Weight
	// Hint marks a score that is not the general lexicon's.
	Hint bool
}

// WordScore writes a word's score, in brackets if it is only a hint.
func (w Words) WordScore(word Word) string {
	if word.Hint {
		return "(" + w.Score(word.Score) + ")"
	}
	return w.Score(word.Score)
}

// Term is the page of a word or phrase.
type Term struct {
	Word
	// Feeling is the score in words, such as "strongly positive".
	Feeling string
	// Confidence is empty for a score that the general model did not compute.
	Confidence string
	// Notice says why the score is not the general model's own.
	Notice      string
	Description string
	Glossary    []string
	Forms       []string

	Evidence    []Reason
	Methods     []Reason
	MethodsNote string
	English     []English
	Trails      []Trail
	Related     []Relation
	Uses        []Use
	Quotes      []release.Quote

	TryPath       string
	CorrectionURL string
	// Previous and Next are its neighbours in the alphabet.
	Previous, Next Word
}

// Reason is a score from one source.
type Reason struct {
	Title, Detail string
	Score         engine.Weight
}

// English is an English word behind a term.
type English struct {
	Word         string
	Score        engine.Weight
	Dictionaries string
	Senses       []Sense
	// MoreSenses counts those that the page has no room for.
	MoreSenses int
}

// Sense is one meaning of an English word.
type Sense struct {
	PartOfSpeech, Definition string
	Score                    engine.Weight
}

// Trail is the way from a seed to a term.
type Trail struct {
	TreePath string
	Steps    []TrailStep
	// Conflict is the tree that gave the term the other sign.
	Conflict Link
}

// TrailStep is a word on a Trail, scored with the sign that the tree gives it.
type TrailStep struct {
	Word
	Antonym bool
}

// Relation is a group of linked terms.
type Relation struct {
	Title string
	Words []Word
}

// Use counts the reviews of a domain that hold a term.
type Use struct {
	Domain             string
	Positive, Negative int
	// Negatives is the negative reviews' share, as an SVG length.
	Negatives string
}
