package view

import (
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
)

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
