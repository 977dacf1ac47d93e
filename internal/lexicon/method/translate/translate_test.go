package translate_test

import (
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/translate"
)

func synset(part lexical.Part, positive, negative float64, number int, terms ...string) lexical.Synset {
	s := lexical.Synset{Part: part, Positive: positive, Negative: negative}
	for _, term := range terms {
		s.Terms = append(s.Terms, lexical.Member{Term: term, Number: number})
	}
	return s
}

// dictionary reads entries such as "good: iyi, güzel".
func dictionary(name string, entries ...string) lexical.Dictionary {
	d := lexical.Dictionary{Name: name, Entries: map[string][]lexical.Equivalent{}}
	for _, entry := range entries {
		english, terms, _ := strings.Cut(entry, ": ")
		for term := range strings.SplitSeq(terms, ", ") {
			d.Entries[english] = append(d.Entries[english], lexical.Equivalent{Term: term})
		}
	}
	return d
}

var (
	wordNet = lexical.NewWordNet([]lexical.Synset{
		synset(lexical.Adjective, 0.5, 0, 1, "good", "decent"),
		synset(lexical.Adjective, 0, 0.5, 1, "bad", "lousy"),
		synset(lexical.Adjective, 0.5, 0, 1, "nice"),
		synset(lexical.Adjective, 0, 0.5, 1, "odd"),
	})
	dictionaries = translate.Dictionaries{
		dictionary("first", "good: hoş, iyi, güzel", "nice: hoş, güzel", "odd: tuhaf"),
		dictionary("second", "good: güzel, iyi", "nice: güzel, hoş", "bad: fena, kötü"),
		dictionary("third", "good: güzel", "odd: tek", "not so good: fena"),
	}
)

func TestUnify(t *testing.T) {
	got := translate.Unify(lexical.NewWordNet([]lexical.Synset{
		synset(lexical.Adjective, 0, 0.5, 2, "sharp"),
		synset(lexical.Noun, 0, 0, 1, "sharp", "table"),
		synset(lexical.Adjective, 0.75, 0.125, 1, "sharp"),
		synset(lexical.Adjective, 0.25, 0.25, 1, "torn"),
		// 0.1/1 - 0.3/3 is zero, though not in floating point.
		synset(lexical.Verb, 0.1, 0, 1, "cancel"),
		synset(lexical.Verb, 0, 0.3, 3, "cancel"),
	}))
	want := []translate.Scored{{Term: "sharp", Score: (0.625 - 0.5/2) / (1 + 1.0/2) / 2}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestMethods(t *testing.T) {
	for _, c := range []struct{ why, english, serial, parallel, hybrid string }{
		{"most votes win", "good", "hoş", "güzel", "güzel"},
		{"the first dictionary breaks a tie", "nice", "hoş", "hoş", "hoş"},
		{"one dictionary is no majority", "bad", "fena", "", "fena"},
		{"nor are two that differ", "odd", "tuhaf", "", "tuhaf"},
		{"a synonym's parallel translation", "decent", "", "", "güzel"},
		{"a synonym's serial translation", "lousy", "", "", "fena"},
		{"nothing to go on", "rare", "", "", ""},
	} {
		got := [3]string{dictionaries.Serial(c.english), dictionaries.Parallel(c.english), dictionaries.Hybrid(wordNet)(c.english)}
		if want := [3]string{c.serial, c.parallel, c.hybrid}; got != want {
			t.Errorf("%s: %s gives %q, want %q", c.why, c.english, got, want)
		}
	}
	if got := dictionaries.Voters("good", "iyi"); !slices.Equal(got, []string{"first", "second"}) {
		t.Errorf("voters: %v", got)
	}
}

func TestAlign(t *testing.T) {
	for _, c := range []struct {
		scores          []float64
		mean, strongest float64
	}{
		{[]float64{0.5}, 0.5, 0.5},
		{[]float64{-0.25, -0.5}, -0.375, -0.5},
		{[]float64{0.5, 0.5, -0.7}, 0.1, -0.7},
		{[]float64{0.5, -0.5, -0.3}, -0.1, -0.5},
		{[]float64{-0.5, 0.5, 0.3}, 0.1, 0.5},
		{[]float64{0.5, -0.5}, 0, 0},
	} {
		var choices []translate.Choice
		for _, score := range c.scores {
			choices = append(choices, translate.Choice{English: translate.Scored{Score: score}, Term: "sert"})
		}
		mean, strongest := translate.Align(choices, translate.Mean), translate.Align(choices, translate.Strongest)
		if len(mean) != 1 || math.Abs(mean[0].Score-c.mean) > 1e-12 || strongest[0].Score != c.strongest {
			t.Errorf("%v gives %v and %v, want %v and %v", c.scores, mean, strongest, c.mean, c.strongest)
		}
	}
}

func TestCoverageAndAgreement(t *testing.T) {
	list := translate.Unify(wordNet)
	if got := translate.Covered(list, dictionaries[2]); got != 2 {
		t.Errorf("covered %d terms, want good and odd", got)
	}
	if shared, agreed := translate.Agreement(list, dictionaries[0], dictionaries[2]); shared != 2 || agreed != 1 {
		t.Errorf("shared %d and agreed on %d, want 2 and 1", shared, agreed)
	}
}

func TestBack(t *testing.T) {
	got := dictionaries.Back(wordNet, func(term string) bool { return term != "tek" })
	want := map[string]string{
		"güzel": "good", // three votes against two
		"hoş":   "nice",
		"fena":  "bad", // WordNet lacks "not so good"
		"iyi":   "good", "kötü": "bad", "tuhaf": "odd",
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
