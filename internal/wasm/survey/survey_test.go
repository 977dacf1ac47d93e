package survey_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/wasm/survey"
)

func TestDrivers(t *testing.T) {
	var tally survey.Tally
	// add counts a text's first word. A second word, if there is one, changed it from base to contribution.
	add := func(text, lemma string, base, contribution float64) {
		word, cue, _ := strings.Cut(text, " ")
		match := engine.Match{
			Span: engine.Span{End: len(word)}, Lemma: lemma, Base: engine.WeightOf(base), Contribution: engine.WeightOf(contribution),
		}
		if cue != "" {
			match.Steps = []engine.Step{{Cue: engine.Span{Start: len(word) + 1, End: len(text)}, Result: match.Contribution}}
		}
		tally.Add(text, []engine.Match{match})
	}
	add("GÜZEL", "güzel", 0.5, 0.5)
	add("güzeldi", "güzel", 0.5, 0.5)
	add("güzeldi ama", "güzel", 0.5, 0.25)
	add("güzel değil", "güzel", 0.5, -0.4)
	add("berbat", "berbat", -1, -1)
	add("temiz", "temiz", 0.6, 0.6)
	add("rahat", "rahat", 0.6, 0.6)
	for range 100 {
		add("oda", "oda", -0.05, -0.05)
	}

	praise, complaint := tally.Drivers(2)
	if want := []survey.Driver{{Words: "güzeldi", Count: 3, Total: 12500}, {Words: "rahat", Count: 1, Total: 6000}}; !slices.Equal(praise, want) {
		t.Errorf("praise is %v, want %v", praise, want)
	}
	if want := []survey.Driver{{Words: "berbat", Count: 1, Total: -10000}, {Words: "güzel değil", Count: 1, Total: -4000}}; !slices.Equal(complaint, want) {
		t.Errorf("complaint is %v, want %v", complaint, want)
	}
}
