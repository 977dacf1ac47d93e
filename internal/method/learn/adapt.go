package learn

import (
	"errors"
	"fmt"

	"github.com/duygu-lexicon/duygu/internal/engine"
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
func Adapt(grammar engine.Grammar, base engine.Lexicon, name string, examples []Example) (Adapted, error) {
	if base.Plain {
		return Adapted{}, errors.New("the model " + base.Name + " is a paper's plain sum, and cannot be tuned")
	}
	language, err := engine.NewLanguage(grammar)
	if err != nil {
		return Adapted{}, err
	}
	// Copies of a review count once, so that repeating one cannot carry its words past MinTexts.
	var samples []Sample
	var classes [3]int
	seen := map[string]bool{}
	for _, e := range examples {
		if key := eval.Normalise(e.Text); !seen[key] {
			seen[key] = true
			classes[e.Class]++
			samples = append(samples, Sample{Text: language.Read(e.Text), Class: e.Class, Fold: eval.Fold(e.Text)})
		}
	}
	if min(classes[eval.Positive], classes[eval.Negative]) < MinTexts {
		return Adapted{}, fmt.Errorf("tuning needs at least %d different positive reviews and %d negative ones; there are %d and %d",
			MinTexts, MinTexts, classes[eval.Positive], classes[eval.Negative])
	}

	trainer := NewTrainer(language, base, samples)
	adapted := Adapted{Lexicon: trainer.Fit(name, func(*Sample) bool { return true })}
	folds := make([]int, eval.Folds)
	for i := range folds {
		folds[i] = i
	}
	for _, trial := range trainer.CrossValidate(folds...) {
		if trial.Class != eval.Neutral {
			adapted.Before.Add(trial.Class, eval.ClassOf(int(trainer.model.Judge(trial.Text).Total)))
			adapted.After.Add(trial.Class, eval.ClassOf(int(trial.Total())))
		}
	}
	return adapted, nil
}
