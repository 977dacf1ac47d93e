package eval_test

import (
	"math"
	"strconv"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

func TestRates(t *testing.T) {
	// Ten positive texts and ten negative ones, of which three got a score of zero.
	m := eval.Confusion{{8, 1, 1}, {}, {3, 2, 5}}
	lo, hi := m.Interval()
	for _, c := range []struct {
		name      string
		got, want float64
	}{
		{"strict accuracy", m.Accuracy(), 13.0 / 20},
		{"precision", m.Precision(eval.Positive), 8.0 / 11},
		{"recall", m.Recall(eval.Negative), 5.0 / 10},
		{"F", m.F(eval.Negative), 0.625},
		{"false positives", m.FalsePositiveRate(eval.Positive), 3.0 / 10},
		{"one against the rest", m.OneVsRestAccuracy(eval.Neutral), 17.0 / 20},
		{"macro F leaves out the empty class", m.MacroF(), (16.0/21 + 0.625) / 2},
		{"the mean keeps it", eval.Mean(m.Recall), 1.3 / 3},
		{"no evidence", m.NoEvidence(), 3.0 / 20},
		{"Wilson, low", lo, 0.43285},
		{"Wilson, high", hi, 0.81881},
		{"nothing counted", eval.Confusion{}.Accuracy() + eval.Confusion{}.MacroF(), 0},
	} {
		if !(math.Abs(c.got-c.want) < 1e-5) {
			t.Errorf("%s = %v, want %v", c.name, c.got, c.want)
		}
	}
}

func TestSignsAndClasses(t *testing.T) {
	var m eval.Confusion
	m.Add(eval.ClassOf(7), eval.ClassOf(0))
	if m != (eval.Confusion{{0, 1, 0}}) {
		t.Errorf("a positive text with no score was counted as %v", m)
	}
	for _, c := range eval.Classes {
		if eval.ClassOf(c.Sign()) != c {
			t.Errorf("%v has the sign %d", c, c.Sign())
		}
	}
}

func TestMcNemar(t *testing.T) {
	for d, want := range map[eval.Discord]float64{
		{}:                                  1,
		{OnlyThis: 5, OnlyOther: 5}:         1,
		{OnlyThis: 0, OnlyOther: 5}:         2.0 / 32,
		{OnlyThis: 9, OnlyOther: 1}:         22.0 / 1024,
		{OnlyThis: 10139, OnlyOther: 9861}:  0.05, // 1.96 standard deviations
		{OnlyThis: 20000, OnlyOther: 10000}: 0,
	} {
		if got := d.P(); !(math.Abs(got-want) < 5e-4) {
			t.Errorf("%+v: p = %v, want %v", d, got, want)
		}
	}
}

func TestCopiesFallInOneHalf(t *testing.T) {
	for _, text := range []string{"Işık İYİ, 10/10!", "ışık iyi 10 10", "IŞIK  İyi…1010"} {
		if got := eval.Normalise(text); got != "işikiyi1010" {
			t.Errorf("Normalise(%q) = %q", text, got)
		}
	}
	// SHA-256 begins ba for "abc" and e3 for the empty text. Word lists depend on this split.
	if eval.InTestHalf("A, b, c.") || !eval.InTestHalf("!") {
		t.Error("the split has changed")
	}
	test := 0
	for i := range 2000 {
		if eval.InTestHalf(strconv.Itoa(i)) {
			test++
		}
	}
	if test < 900 || test > 1100 {
		t.Errorf("%d of 2000 texts are in the test half", test)
	}
}
