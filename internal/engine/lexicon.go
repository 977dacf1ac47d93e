package engine

import (
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/opinion"
)

// Grammar is the data that describes a language.
type Grammar struct {
	// Tag is the BCP 47 tag, which decides casing.
	Tag string
	// Analyser is "turkish" or "suffixes".
	Analyser string
	Stems    []morph.Stem
	// Suffixes drive the "suffixes" analyser: strip From, append To.
	Suffixes []Rewrite
	// Spellings send a variant of a stem (From) to its lemma (To).
	Spellings []Rewrite
	Cues      []Cue
	// StopWords are skipped by the paper's plain sum.
	StopWords []string
	// Names are ordinary words that weigh nothing when capitalised like a name.
	Names []string
	// TargetScores hold for every model that follows the rules.
	TargetScores []TargetScore
	// Topics and NonTargets say what opinions are about. Both are optional.
	Topics     []Topic
	NonTargets []string
}

// Rewrite replaces one string with another.
type Rewrite = morph.Rewrite

// Cue is a row of rules.tsv: words that play a role in a rule, or one of the rule's own weights.
type Cue struct {
	Rule, Role, Words string
	Weight            Weight
}

// Lexicon is the data of one model.
type Lexicon struct {
	Name string
	// Plain scores by the paper's plain sum: no rules, and no stop words.
	Plain bool
	// Base names the model that a user's entries are corrections to; see Over. It is empty in a whole model.
	Base string
	// ResearchOnly marks a user's model that was adapted from one whose sources are not all open.
	ResearchOnly bool
	Entries      []Entry
	Labels       []LabelEntry
	Scale        Scale
	// TargetScores are those that it learnt, beyond the grammar's.
	TargetScores []TargetScore
	// Ranker is what it learnt of how to find an opinion's target.
	Ranker []opinion.Weight
}

// LabelEntry gives a term, affirmed or negated, its weights in a sentence's subjectivity and in Evidence.Hedge.
type LabelEntry struct {
	Feature
	Subjectivity, Hedge Weight
}

// Entry gives a weight to a term, to one form of it, or to a pair of neighbouring terms.
type Entry struct {
	Feature
	Weight Weight
	// Context marks a weight that sways the score but is no opinion on its own.
	Context bool
}

// Feature is what an Entry matches. A published lexicon sets only Term.
type Feature struct {
	Term string
	Form Form
	// Next makes the feature a pair.
	Next     string
	NextForm Form
}
