package engine_test

import (
	"strconv"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
)

func TestAWeightIsWrittenAsItsShortestDecimal(t *testing.T) {
	for w := -2 * engine.One; w <= 2*engine.One; w++ {
		for _, w := range []engine.Weight{w, w * 1237} {
			if got, want := w.String(), strconv.FormatFloat(w.Float(), 'f', -1, 64); got != want {
				t.Fatalf("%d is written %s, want %s", int64(w), got, want)
			}
		}
	}
}
