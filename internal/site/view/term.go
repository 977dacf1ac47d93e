package view

import (
	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// Word is a mention of a term. It has no Path if the term has no page.
type Word struct {
	Text, Path string
	Score      engine.Weight
	// Unscored marks a term that the general lexicon does not score.
	Unscored bool
}

// WordScore writes a word's score, if it has one.
func (w Words) WordScore(word Word) string {
	if word.Unscored {
		return ""
	}
	return w.Score(word.Score)
}

// Term is the page of a word or phrase.
type Term struct {
	Word
	Description string
	// Labels are its part of speech and how common it is. Usage warns of its register.
	Labels, Usage string
	Gloss         string
	// Definition is set on a site in the lexicon's own language.
	Definition string
	Emotions   []Link
	Spellings  []release.Spelling
	Homographs []Homograph
	// Feeling is the score in words, such as "strongly positive".
	Feeling string
	// Paper leads the page of a term that only a paper's method scores.
	Paper *PaperScore
	// Confidence is empty for a score that the evidence did not give. Accuracy is that of its band.
	Confidence, Accuracy string
	// Notice says why there is no score, or why it is not the evidence's own.
	Notice string
	// ReadAs has the terms that the classifier finds in this one, each with what it adds.
	ReadAs  []Word
	Example project.Example

	Related []Relation
	SaidOf  SaidOf
	Forms   []Group

	Evidence []Evidence
	Uses     []Use
	Quotes   []release.Quote

	Methods     []Method
	MethodsNote string
	English     []English
	SeedPaths   []SeedPath

	// TryPath is empty where the classifier would find nothing. TryNote says why it will not give the page's sign.
	TryPath, TryNote string
	CorrectionURL    string
	// Previous and Next are its neighbours in the alphabet.
	Previous, Next Word
}

// PaperScore is what a paper's method makes of a term.
type PaperScore struct {
	Score engine.Weight
	// Feeling is the score in words, and Source says whose it is.
	Feeling, Source string
}

// Homograph is another word that is spelt almost alike.
type Homograph struct {
	Word
	Gloss string
}

// Group is a term's forms, or its targets, that give it the same score.
type Group struct {
	Words, Note string
	Score       engine.Weight
	// More has the words that are folded away under the Note.
	More string
}

// SaidOf is the things that a term is said of.
type SaidOf struct {
	// Scores has those that give it a score of their own, the most positive first.
	Scores []Group
	Common []TargetCount
	Topics []Link
}

// TargetCount counts the reviews in which a term is said of a thing.
type TargetCount struct {
	Text    string
	Reviews int
}

// Evidence is what one kind of source says of a term, and what that adds to its score.
type Evidence struct {
	Title, Share string
	Score, Adds  engine.Weight
}

// Method is another model's score.
type Method struct {
	Title, Detail string
	Score         engine.Weight
}

// English is an English word behind a term.
type English struct {
	Word         string
	Score        engine.Weight
	Dictionaries string
	Senses       []Sense
	// MoreSenses are folded away.
	MoreSenses []Sense
}

// Sense is one meaning of an English word.
type Sense struct {
	PartOfSpeech, Definition string
	Score                    engine.Weight
}

// SeedPath leads from a seed to a term.
type SeedPath struct {
	TreePath string
	Steps    []SeedPathStep
	// Conflict is the tree that gave the term the other sign.
	Conflict Link
}

// SeedPathStep is a word on a SeedPath, scored with the sign that the tree gives it.
type SeedPathStep struct {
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

// BandAccuracy says how often the scores in a band of confidence were found to have the right sign.
func (w Words) BandAccuracy(band release.Band) string {
	return w.T("term.band", w.Decimal(band.From.Float(), -1), w.Decimal(min(band.To, engine.One).Float(), -1),
		w.Percent(float64(band.Right)/float64(band.Checked), 0), w.Count(band.Checked), w.Name("model", band.Reference))
}

// MethodOf says in a few words how a model gets its scores, and whether it is for research only.
func (s *Site) MethodOf(model string) string {
	if s.ResearchOnly[model] {
		return s.Name("method", model) + "; " + s.T("download.research_only")
	}
	return s.Name("method", model)
}
