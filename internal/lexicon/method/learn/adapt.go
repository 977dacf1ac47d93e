package learn

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

// Adapted is what was learnt from a user's reviews.
type Adapted struct {
	// Corrections are to be laid over the base model, as it is whenever they are used.
	Corrections engine.Lexicon
	// Before and After count the two-way choices or, where some reviews are neutral, the
	// labels. For After, each review was judged by a model that had not seen it.
	Before, After eval.Confusion
}

// Adapt learns corrections to a model's leans from a user's reviews.
func Adapt(grammar engine.Grammar, base engine.Lexicon, name string, reviews []corpus.Review) (adapted Adapted, err error) {
	if base.Plain {
		return Adapted{}, errors.New("the model " + base.Name + " is a paper's plain sum, and cannot be tuned")
	}
	reviews = distinct(reviews)
	var classes [3]int
	for _, r := range reviews {
		classes[r.Class]++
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
	all := readRatings(before, []corpus.Training{{Reviews: reviews}})
	correct := func(keep func(*ratedRow) bool) engine.Lexicon {
		some := undersampled(all.where(keep))
		corrections := engine.Lexicon{Name: name, Base: base.Name}
		corrections.Learnt.Leans = adapting(len(some.rows)).fit(before, some)
		return corrections
	}
	adapted.Corrections = correct(func(*ratedRow) bool { return true })

	answer := func(model *engine.Model, text string) eval.Class {
		verdict := model.Classify(text)
		if classes[eval.Neutral] > 0 {
			return eval.ClassOf(verdict.Label.Sign())
		}
		return eval.ClassOf(int(verdict.Score))
	}
	for fold := range eval.Folds {
		after := engine.NewModel(language, correct(func(r *ratedRow) bool { return eval.Fold(r.Text) != fold }).Over(base))
		for _, r := range reviews {
			if eval.Fold(r.Text) == fold {
				adapted.Before.Add(r.Class, answer(before, r.Text))
				adapted.After.Add(r.Class, answer(after, r.Text))
			}
		}
	}
	return adapted, nil
}

// adapting heeds a few reviews more, so that they are heard over a model that came from many, and lets them turn any word round.
func adapting(reviews int) Leaning {
	const many, anyWord = 4000, 4
	l := Chosen.Leans
	l.Cost, l.Limit = l.Cost*math.Sqrt(max(many/float64(reviews), 1)), anyWord
	return l
}

// distinct counts copies of a review once, so that repeating one cannot carry its words past MinTexts.
func distinct(reviews []corpus.Review) []corpus.Review {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(reviews), func(r corpus.Review) bool {
		key := eval.Normalise(r.Text)
		isCopy := seen[key]
		seen[key] = true
		return isCopy
	})
}

// undersampled thins out the commoner side evenly, to the size of the other. Weights alone would not do: a few
// complaints are fitted by their own rare words, and every word that they share with the many then drifts to praise.
func undersampled(r ratings) ratings {
	var counts, credit [3]int
	for _, row := range r.rows {
		counts[row.Class]++
	}
	fewer := min(counts[eval.Positive], counts[eval.Negative])
	return r.where(func(row *ratedRow) bool {
		credit[row.Class] += fewer
		isKept := credit[row.Class] >= counts[row.Class]
		if isKept {
			credit[row.Class] -= counts[row.Class]
		}
		return isKept
	})
}
