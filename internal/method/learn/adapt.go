package learn

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/eval"
)

// Example is a user's labelled review.
type Example struct {
	Text  string
	Class eval.Class
}

// Adapted is a model that has learnt from a user's reviews.
type Adapted struct {
	Lexicon engine.Lexicon
	// Before and After count the two-way choices on the positive and negative
	// reviews. For After, each review was judged by a model that had not seen it.
	Before, After eval.Confusion
}

// Adapt corrects a model by a user's reviews.
func Adapt(grammar engine.Grammar, base engine.Lexicon, name string, examples []Example) (adapted Adapted, err error) {
	if base.Plain {
		return Adapted{}, errors.New("the model " + base.Name + " is a paper's plain sum, and cannot be tuned")
	}
	examples = distinct(examples)
	var classes [3]int
	for _, e := range examples {
		classes[e.Class]++
	}
	if min(classes[eval.Positive], classes[eval.Negative]) < MinTexts {
		return Adapted{}, fmt.Errorf("tuning needs at least %d different positive reviews and %d negative ones; there are %d and %d",
			MinTexts, MinTexts, classes[eval.Positive], classes[eval.Negative])
	}

	language, err := engine.NewLanguage(grammar)
	if err != nil {
		return Adapted{}, err
	}
	before := engine.NewModel(language, base)
	// Whoever opens the new model adds its words to the stems, so it must hold only words that match.
	base.Entries = slices.DeleteFunc(slices.Clone(base.Entries), func(e engine.Entry) bool {
		key, _ := language.Key(e.Term)
		return key == ""
	})
	if language, err = engine.NewLanguage(grammar, newWords(language, grammar.Tag, examples)...); err != nil {
		return Adapted{}, err
	}
	samples := make([]Sample, len(examples))
	for i, e := range examples {
		samples[i] = Sample{Text: language.Read(e.Text), Class: e.Class, Fold: eval.Fold(e.Text)}
		if e.Class != eval.Neutral {
			adapted.Before.Add(e.Class, eval.ClassOf(int(before.Classify(e.Text).Total)))
		}
	}

	trainer := NewTrainer(language, base, samples)
	trainer.adapting = true
	adapted.Lexicon = trainer.Fit(name, func(*Sample) bool { return true })
	folds := make([]int, eval.Folds)
	for i := range folds {
		folds[i] = i
	}
	for _, trial := range trainer.CrossValidate(folds...) {
		if trial.Class != eval.Neutral {
			adapted.After.Add(trial.Class, eval.ClassOf(int(trial.Total())))
		}
	}
	return adapted, nil
}

// distinct counts copies of a review once, so that repeating one cannot carry its words past MinTexts.
func distinct(examples []Example) []Example {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(examples), func(e Example) bool {
		key := eval.Normalise(e.Text)
		isCopy := seen[key]
		seen[key] = true
		return isCopy
	})
}

// newWords returns the unknown or derived words that enough reviews hold, such as a shop's slang.
// One that is often capitalised inside a text is taken for a name, and left out.
func newWords(language *engine.Language, tag string, examples []Example) []string {
	type tally struct{ texts, capitals, last int }
	tallies := map[string]tally{}
	for i, e := range examples {
		for _, w := range language.Words(language.Read(e.Text)) {
			written := e.Text[w.Start:w.End]
			first, _ := utf8.DecodeRuneInString(written)
			isPlainWord := !slices.ContainsFunc([]rune(written), func(r rune) bool { return !unicode.IsLetter(r) })
			if !isPlainWord || w.Lemma != "" && w.Marks&^morph.With != morph.Inflected|morph.Derived {
				continue
			}
			word := engine.Lower(tag, written)
			if t := tallies[word]; t.last != i+1 {
				if unicode.IsUpper(first) && w.Start > 0 {
					t.capitals++
				}
				tallies[word] = tally{t.texts + 1, t.capitals, i + 1}
			}
		}
	}
	maps.DeleteFunc(tallies, func(_ string, t tally) bool { return t.texts < MinTexts || 3*t.capitals > t.texts })
	return slices.Sorted(maps.Keys(tallies))
}
