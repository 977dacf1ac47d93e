package engine_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/store"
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

func TestEveryWeightIsReadBackFromAModel(t *testing.T) {
	var lexicon engine.Lexicon
	for w := -11 * engine.One; w <= 11*engine.One; w += 7 {
		lexicon.Entries = append(lexicon.Entries, engine.Entry{Feature: engine.Feature{Term: "iyi"}, Weight: w})
	}
	if got := must(store.DecodeLexicon(store.EncodeLexicon(lexicon))); !slices.Equal(got.Entries, lexicon.Entries) {
		t.Error("the weights came back changed")
	}
}
