package release

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
)

// Term is what is known about a word or phrase. Its scores are in the models.
// A release of format version 1 leaves Part, Usage, Frequency, Glosses, Spellings and Unscored empty,
// and one of version 1 or 2 leaves Definition and Emotions empty.
type Term struct {
	Text string
	// Part is empty where no dictionary tells.
	Part  Part
	Usage Usage
	// Frequency is on the Zipf scale, over all its forms: the base-ten logarithm of its uses in a billion
	// words, so that 3 is rare and 6 very common. It is 0 for a term that the counted text lacks.
	Frequency engine.Weight
	// Glosses say what it means in English, the ordinary sense first.
	Glosses []string
	// Definition says what it means in its own language, in the project's own words.
	Definition string
	// Emotions are those that it expresses or evokes, the main one first.
	Emotions []Emotion
	// Spellings are set where dictionaries write it with marks that the engine folds away. Several
	// spellings are different words that the engine cannot tell apart, such as kar and kâr.
	Spellings []Spelling

	// Confidence in the general score, from 0 to engine.One.
	Confidence engine.Weight
	// Evidence gives the general score; see ScoreOf.
	Evidence []Evidence
	// Unscored says why general has no score for the term. It is empty where it has one.
	Unscored Reason
	// English are the words through which English lexicons scored it.
	English []Translation

	// Synonyms and Antonyms are a few of its neighbours among the other terms.
	Synonyms, Antonyms []string
	// Base is the term that this one is derived from, or is a form of.
	Base string
	// Forms are its inflected forms in the counted text, commonest first, with negated ones among them.
	// A scored term that has few there is given some regular ones.
	Forms []string
	Uses  []Use
}

// Part is a part of speech.
type Part string

// The parts of speech. A set phrase has the one that it plays in a sentence, and else is a Phrase.
const (
	Adjective    Part = "adjective"
	Adverb       Part = "adverb"
	Noun         Part = "noun"
	Verb         Part = "verb"
	Interjection Part = "interjection"
	Phrase       Part = "phrase"
	Emoji        Part = "emoji"
)

// Parts lists them all.
var Parts = []Part{Adjective, Adverb, Noun, Verb, Interjection, Phrase, Emoji}

// Usage warns of a term's register. It is empty for an ordinary word.
type Usage string

// The usages. Vulgar terms are obscene, and offensive ones demean a group of people.
const (
	Slang     Usage = "slang"
	Vulgar    Usage = "vulgar"
	Offensive Usage = "offensive"
)

// Usages lists them all.
var Usages = []Usage{Slang, Vulgar, Offensive}

// Emotion is one of Plutchik's eight.
type Emotion string

// The emotions.
const (
	Anger        Emotion = "anger"
	Disgust      Emotion = "disgust"
	Fear         Emotion = "fear"
	Joy          Emotion = "joy"
	Sadness      Emotion = "sadness"
	Surprise     Emotion = "surprise"
	Trust        Emotion = "trust"
	Anticipation Emotion = "anticipation"
)

// Emotions lists them all.
var Emotions = []Emotion{Anger, Disgust, Fear, Joy, Sadness, Surprise, Trust, Anticipation}

// Basis is what decides a term's general score.
type Basis string

// The bases. The first two are also kinds of evidence.
const (
	// BestWorst is a curated rating, refined by best-worst judgements against other terms.
	BestWorst Basis = "best-worst"
	// Curated is a rating in the project's own list.
	Curated Basis = "curated"
	// Dictionaries is the vote of the English lexicons, the thesaurus and the term's relatives.
	Dictionaries Basis = "dictionaries"
)

// Basis follows from the evidence, in every format version. It is empty for a term that general does not score.
func (t Term) Basis() Basis {
	for _, basis := range []Basis{BestWorst, Curated} {
		if slices.ContainsFunc(t.Evidence, func(e Evidence) bool { return e.Kind == string(basis) }) {
			return basis
		}
	}
	if len(t.Evidence) > 0 {
		return Dictionaries
	}
	return ""
}

// Reason is why general does not score a term.
type Reason string

// The reasons.
const (
	// NoOpinion is a term that the curated list sets to 0.
	NoOpinion Reason = "no-opinion"
	// Identity is a word for who someone is, or a term that is made from one.
	Identity Reason = "identity"
	Name     Reason = "name"
	// FunctionWord is a stop word or a rule's word, or a phrase that holds a rule's word.
	FunctionWord Reason = "function-word"
	// OtherForm is read as a form or spelling of another word, which is its Base if that is a term.
	OtherForm Reason = "other-form"
	// NoHeadword is a translation that no dictionary lists as a word or set phrase.
	NoHeadword Reason = "no-headword"
	// WeakEvidence is too little evidence, or evidence that disagrees.
	WeakEvidence Reason = "weak-evidence"
)

// Spelling is one way in which dictionaries write a term, and what it means when so written.
type Spelling struct {
	Text    string
	Glosses []string
}

// Prior is the Kind of the standing vote for 0, which keeps thin evidence faint.
const Prior = "prior"

// Evidence is what one kind of source says about a term.
type Evidence struct {
	// Kind is best-worst, curated, sentiwordnet, senses, graph, derivation, definition, Prior, or an English
	// lexicon's name. Format version 1 also has beam and corpus.
	Kind string
	// Score and Share are in hundredths. A term's shares add up to engine.One. From format version 3 on, the
	// dictionaries' evidence on a curated term has no share: it only bears on the Confidence.
	Score, Share engine.Weight
}

// ScoreOf is the sum of each score times its share, rounded to hundredths, halves away from zero.
// From format version 2 on, that is exactly a term's general score.
func ScoreOf(evidence []Evidence) engine.Weight {
	const hundredth = engine.One / 100
	var sum engine.Weight
	for _, e := range evidence {
		sum += e.Score * e.Share
	}
	rounded := (sum.Abs() + engine.One*hundredth/2) / (engine.One * hundredth) * hundredth
	if sum < 0 {
		return -rounded
	}
	return rounded
}

// Translation is an English word behind a term.
type Translation struct {
	Word string
	// Score is the word's unified SentiWordNet score.
	Score engine.Weight
	// Dictionaries are those that translate the word as the term.
	Dictionaries []string
}

// Use counts the positive and the negative reviews in a corpus's train half that hold a term.
type Use struct {
	Corpus string
	// Positive and Negative count the reviews that affirm it.
	Positive, Negative int
	// NegatedPositive and NegatedNegative count those that negate it, by a suffix or by a word such as değil.
	NegatedPositive, NegatedNegative int
}
