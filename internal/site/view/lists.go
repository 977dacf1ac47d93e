package view

import (
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
)

// Lexicon is the page with the table of all terms.
type Lexicon struct {
	Lead string
	// Shown counts the terms that the table starts with.
	Shown   int
	Columns []LexiconColumn
	// Models, Parts, Usages and Emotions are the choices of their filters. A filter with none is left out.
	Models, Parts, Usages, Emotions []string
	HasFrequency                    bool
	// Views are ready-made sets of filters.
	Views                         []Link
	Letters, Topics, EmotionPages []Link
}

// LexiconColumn heads a column of that table.
type LexiconColumn struct {
	// Name is the column's in addresses and in the exported file.
	Name, Title, Meaning string
	Numeric              bool
}

// LexiconRow is a term in the table.
type LexiconRow struct {
	Word
	// Usage labels slang.
	Usage string
	// Cells follow the term.
	Cells []Cell
}

// Letter is a page of the terms that start with one letter.
type Letter struct {
	Title string
	// First is the path of the letter's first page. Pages links to them all, if there are several.
	First string
	Pages []Link
	// Total counts the words on all of them.
	Total int
	// Others weigh nothing or are coarse, and are folded away.
	Words, Others []Word
}

// Topic is the page of the words that praise and blame a topic.
type Topic struct {
	Link
	// Things are the targets that belong to it.
	Things        []string
	Praise, Blame []TopicWord
}

// TopicWord is a term with the score that it has when said of some of a topic's things.
type TopicWord struct {
	Word
	Targets string
	Reviews int
}

// Emotion is the page of the words that carry an emotion.
type Emotion struct {
	Title, Lead string
	// Parts has the commonest words of each part of speech.
	Parts []Relation
	// Table leads to all of them.
	Table Link
}

// EmotionLinks leads to the pages of some emotions.
func (w Words) EmotionLinks(emotions []release.Emotion) (links []Link) {
	for _, emotion := range emotions {
		links = append(links, Link{Title: w.Name("label", string(emotion)), Path: paths.Emotion(string(emotion))})
	}
	return links
}
