package dictionary

import (
	"path"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

// Entry is a term that has a page.
type Entry struct {
	*release.Term
	Path    string
	Example project.Example
	// Scores has an element for each of the Index's Models.
	Scores []Score
	// Basis says where the general score comes from, or why there is none.
	Basis Basis
	// Computed is the general score in the release, before the publisher's lists apply.
	Computed Score
	// Readings has what the classifier makes of each of the Forms.
	Readings []Reading
	Targets  []Target

	// Homographs are the other words that the engine takes for this one.
	Homographs []*Entry

	sortKey []byte
}

// Score is what one model makes of a term.
type Score struct {
	Weight engine.Weight
	Known  bool
}

// Score is the term's general score, or 0 if it has none.
func (e *Entry) Score() engine.Weight { return e.Scores[0].Weight }

// Scored reports whether the term has a general score, even if that is 0.
func (e *Entry) Scored() bool { return e.Scores[0].Known }

// Certainty is the confidence in the general score. The publisher's own scores are certain.
func (e *Entry) Certainty() Score {
	switch {
	case e.Score() == 0:
		return Score{}
	case e.Basis == Overridden:
		return Score{engine.One, true}
	}
	return Score{e.Confidence, true}
}

// Coarse reports whether the term is vulgar or offensive. Lists leave such terms out until a reader asks.
func (e *Entry) Coarse() bool { return e.Usage == release.Vulgar || e.Usage == release.Offensive }

// Slug is the name of the term's page.
func (e *Entry) Slug() string { return strings.TrimSuffix(path.Base(e.Path), ".html") }

// Word is how other pages mention the term.
func (e *Entry) Word() view.Word {
	return view.Word{Text: e.Text, Path: e.Path, Score: e.Score(), Unscored: !e.Scored()}
}

// Gloss is the term's meaning in brief: the publisher's gloss, or else its first few English words.
func (e *Entry) Gloss() string {
	if e.Example.English != "" {
		return e.Example.English
	}
	meanings := e.Meanings()
	return strings.Join(meanings[:min(len(meanings), 3)], ", ")
}

// Meanings lists all the English for the term, starting with the publisher's gloss.
func (e *Entry) Meanings() []string {
	meanings := appendItems([]string{}, e.Example.English)
	glossed := meanings
	add := func(meaning string) {
		if !slices.ContainsFunc(glossed, func(item string) bool { return headword(item) == headword(meaning) }) {
			meanings = append(meanings, meaning)
		}
	}
	for _, gloss := range e.Glosses {
		add(gloss)
	}
	if len(e.Glosses) == 0 {
		for _, english := range e.English {
			add(english.Word)
		}
	}
	return meanings
}

// headword is what a reader would look an English meaning up by: "like" for "to like (someone)".
func headword(meaning string) string {
	if words, _, _ := strings.Cut(meaning, " ("); words != "" {
		meaning = words
	}
	return strings.TrimPrefix(meaning, "to ")
}

// appendItems splits a gloss at the commas and semicolons outside brackets.
func appendItems(items []string, gloss string) []string {
	depth := 0
	for item := range strings.FieldsFuncSeq(gloss, func(r rune) bool {
		switch r {
		case '(':
			depth++
		case ')':
			depth--
		}
		return depth <= 0 && (r == ',' || r == ';')
	}) {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}
