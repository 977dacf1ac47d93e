package main

import (
	"errors"
	"fmt"
	"math"

	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

// checkImproved says why a tuned model is not worth saving, from the held-out answers of its base and its own.
// Accuracy may fall, as it does when a rare class is found at last, but only for a clear gain in mean recall.
func checkImproved(base string, before, after eval.Confusion) error {
	was, _, _ := meanRecall(before)
	is, margin, chance := meanRecall(after)
	switch {
	case is-margin <= chance:
		return errors.New("the new model does no better than chance; check that the labels describe the text, or label more reviews of the rarest class")
	case is < was, after.Accuracy() < before.Accuracy() && is-margin <= was:
		return fmt.Errorf("%s does as well or better; keep using it, or label more reviews of the rarest class", base)
	}
	return nil
}

// meanRecall averages over the classes that have texts. It also returns the 95% margin of error, and what guessing gets.
func meanRecall(m eval.Confusion) (mean, margin, chance float64) {
	var sum, variance, classes float64
	for _, class := range eval.Classes {
		if texts := float64(m.Actual(class)); texts > 0 {
			recall := m.Recall(class)
			sum, variance, classes = sum+recall, variance+recall*(1-recall)/texts, classes+1
		}
	}
	return sum / classes, 1.96 * math.Sqrt(variance) / classes, 1 / classes
}
