package release

import (
	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

// Results are the evaluation's counts. Rates are derived from them where they are shown.
type Results struct {
	Corpora     []Corpus      `json:"corpora,omitempty"`
	Runs        []Run         `json:"runs,omitempty"`
	Translation *Translations `json:"translation,omitempty"`
	Growth      *Growth       `json:"beam,omitempty"`
	Words       []WordQuality `json:"words,omitempty"`
	Emotions    []EmotionRun  `json:"emotions,omitempty"`
	// Bands say how often general has the right sign at each level of confidence.
	Bands []Band `json:"bands,omitempty"`
	// Reliability is for the default model, on the two-way rows of all test halves.
	Reliability []eval.Bin   `json:"reliability,omitempty"`
	Morphology  []Morphology `json:"morphology,omitempty"`
	Opinions    []OpinionRun `json:"opinions,omitempty"`
	Points      []PointRun   `json:"points,omitempty"`
}

// Corpus describes a set of labelled texts.
type Corpus struct {
	Name string `json:"name"`
	// Split is "own" or "hash".
	Split     string `json:"split"`
	Benchmark bool   `json:"benchmark"`
	// Train and Test count rows by eval.Class.
	Train [3]int `json:"train"`
	Test  [3]int `json:"test"`
	// Leaked train rows also stand in some test half, and are never trained on.
	Leaked int `json:"leaked"`
}

// Experiment names a set of runs that make one table.
type Experiment string

// The experiments, each with what its runs' Variant holds.
const (
	// Paper is the tsd models and beam on all rows of the benchmarks, and "svm" on their test halves.
	Paper Experiment = "paper"
	// DictionaryAblation is tsd-p on all rows; Variant is the dictionary left out, or empty.
	DictionaryAblation Experiment = "dictionaries"
	// Leaderboard is every model and comparison on every test half; Variant is "rules" or "plain".
	Leaderboard Experiment = "leaderboard"
	// RuleAblation is tsd-p and general; Variant is "plain", "all", or the rule left out.
	RuleAblation Experiment = "rules"
	// EvidenceAblation is general; Variant is the input that it was rebuilt without, or empty.
	EvidenceAblation Experiment = "evidence"
	// RatingsIgnored is general and tuned with the rating rule off.
	RatingsIgnored Experiment = "ratings-ignored"
	// HeldOut is tuned, trained without the corpus that it is measured on.
	HeldOut Experiment = "held-out"
	// ThreeWay compares labels, mixed counted as neutral, on every test half.
	ThreeWay Experiment = "three-way"
)

// Run is one model measured on one corpus. Outside ThreeWay, neutral rows are left out.
type Run struct {
	Experiment Experiment `json:"experiment"`
	Model      string     `json:"model"`
	Variant    string     `json:"variant,omitempty"`
	Corpus     string     `json:"corpus"`
	// Rows is "test" or "all".
	Rows   string         `json:"rows"`
	Counts eval.Confusion `json:"counts"`
	// Versus compares a Leaderboard run with the default model's.
	Versus eval.Discord `json:"versus,omitzero"`
}

// Translations counts what the translation method did.
type Translations struct {
	Synsets int `json:"synsets"`
	Senses  int `json:"senses"`
	// Lists are the English list ("swn"), then tsd-s, tsd-p and tsd-h.
	Lists        []TermList  `json:"lists"`
	Dictionaries []Coverage  `json:"dictionaries"`
	Agreements   []Agreement `json:"agreements"`
}

// TermList is a column of the paper's Table I and a bar of its Figure 1.
type TermList struct {
	Name string `json:"name"`
	// Translated counts English terms; BySynonym of them came from the synonym step.
	Translated int `json:"translated"`
	BySynonym  int `json:"by_synonym"`
	Unique     int `json:"unique"`
	Positive   int `json:"positive"`
	Negative   int `json:"negative"`
}

// Coverage is how much of the English list a dictionary translates.
type Coverage struct {
	Name      string `json:"name"`
	Headwords int    `json:"headwords"`
	Covered   int    `json:"covered"`
	Bias      Bias   `json:"bias,omitzero"`
}

// Bias asks whether a dictionary favours the words that SentiWordNet signs rightly, which would
// flatter the translation method. It splits the words of an English lexicon, the Reference, into
// those to which SentiWordNet gives the same sign and the rest, and counts the dictionary's in each.
type Bias struct {
	Reference    string `json:"reference"`
	Right        int    `json:"right"`
	RightCovered int    `json:"right_covered"`
	Rest         int    `json:"rest"`
	RestCovered  int    `json:"rest_covered"`
}

// Agreement counts the English terms that two dictionaries both have, and those with a translation in common.
type Agreement struct {
	First  string `json:"first"`
	Second string `json:"second"`
	Shared int    `json:"shared"`
	Agreed int    `json:"agreed"`
}

// Growth counts what the beam search did.
type Growth struct {
	Seeds        int      `json:"seeds"`
	Search       Search   `json:"search"`
	Checks       []Check  `json:"checks,omitempty"`
	Untranslated []string `json:"untranslated,omitempty"`
	Sweep        []Search `json:"sweep,omitempty"`
}

// Search is the outcome of one setting. Seeds are not counted.
type Search struct {
	Alpha     int `json:"alpha"`
	Beta      int `json:"beta"`
	Depth     int `json:"depth"`
	Nodes     int `json:"nodes"`
	Conflicts int `json:"conflicts"`
	Positive  int `json:"positive"`
	Negative  int `json:"negative"`
	// Translated counts the grown words that have English, and Agreed those whose sign the weighted sum confirms.
	// Format version 1 lacks Translated.
	Translated int `json:"translated,omitempty"`
	Agreed     int `json:"agreed"`
}

// Check compares the grown words' signs with an English lexicon. Neutral is the paper's "objective".
type Check struct {
	// Name is first-sense, total-sum, weighted-sum, or a configured check's name.
	Name          string         `json:"name"`
	Counts        eval.Confusion `json:"counts"`
	Disagreements []Disagreement `json:"disagreements"`
}

// Disagreement is a grown word whose sign a check does not confirm. Signs are 1, 0 or -1.
type Disagreement struct {
	Word    string `json:"word"`
	English string `json:"english"`
	Sign    int    `json:"sign"`
	Checked int    `json:"checked"`
}

// WordQuality compares a lexicon with the polar words in the reported half of the reference lexicon.
type WordQuality struct {
	Model     string `json:"model"`
	Reference string `json:"reference"`
	Polar     int    `json:"polar"`
	Covered   int    `json:"covered"`
	Agreed    int    `json:"agreed"`
}

// EmotionRun counts the texts of a corpus whose terms name an emotion, and those where it is the right one.
type EmotionRun struct {
	Corpus   string `json:"corpus"`
	Texts    int    `json:"texts"`
	Answered int    `json:"answered"`
	Right    int    `json:"right"`
	// RightBySign is the baseline: the most that a text's sign alone can get right.
	RightBySign int `json:"right_by_sign"`
}

// Band compares general's terms of some confidence with the polar words in the reported half of a reference.
type Band struct {
	Reference string `json:"reference"`
	// A band runs From a confidence To just under another. The last one includes 1.
	From engine.Weight `json:"from"`
	To   engine.Weight `json:"to"`
	// Terms counts the band's terms, Checked those that the reference calls polar, and Right those with its sign.
	Terms   int `json:"terms"`
	Checked int `json:"checked"`
	Right   int `json:"right"`
}

// Morphology measures the analyser on the reported half of a treebank.
type Morphology struct {
	Treebank string `json:"treebank"`
	// Stems is "all" roots, or the "shipped" vocabulary.
	Stems string `json:"stems"`
	// Words are the nouns, adjectives and verbs. Exact lemmas equal the treebank's; Related ones
	// are also right where one lemma is derived from the other.
	Words   int `json:"words"`
	Exact   int `json:"exact"`
	Related int `json:"related"`
	// Negated words by the treebank, those that we Found negated, and those in Both.
	Negated int `json:"negated"`
	Found   int `json:"found"`
	Both    int `json:"both"`
}
