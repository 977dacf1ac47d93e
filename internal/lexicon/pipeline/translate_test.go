package pipeline

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/translate"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// listedWeight is zero for a term that a lexicon lacks.
func listedWeight(lexicon engine.Lexicon, term string) engine.Weight {
	at := slices.IndexFunc(lexicon.Entries, func(e engine.Entry) bool { return e.Term == term })
	if at < 0 {
		return 0
	}
	return lexicon.Entries[at].Weight
}

func TestTranslateWordNet(t *testing.T) {
	_, in := localInputs(t)
	got := translateWordNet(in)

	// The weights in tsd-s, tsd-p and tsd-h, then in the same with -max.
	for term, want := range map[string][6]engine.Weight{
		"çirkin":    {-6250, -6250, -6250, -6250, -6250, -6250},
		"nefis":     {7500, 0, 0, 7500, 0, 0}, // the first dictionary's choice, but outvoted
		"gürültülü": {-3750, 0, -3750, -3750, 0, -3750},
		"güzel":     {7500, 7083, 6875, 7500, 7500, 7500}, // beautiful and lovely; nice by vote; pleasant by synonym
		"masa":      {},                                   // table has no score
	} {
		for i, lexicon := range got.Lexicons {
			if weight := listedWeight(lexicon, term); weight != want[i] || !lexicon.Plain {
				t.Errorf("%s in %s weighs %v, want %v", term, lexicon.Name, weight, want[i])
			}
		}
	}
	behind := []release.Translation{
		{Word: "dirty", Score: -6250, Dictionaries: []string{"Pocket", "School", "Travel"}},
		{Word: "filthy", Score: -6250},
	}
	if !reflect.DeepEqual(got.Behind["kirli"], behind) {
		t.Errorf("behind kirli stand %+v, want %+v", got.Behind["kirli"], behind)
	}
	for _, without := range got.Without {
		if kept := listedWeight(without.Lexicon, "çirkin") != 0; kept != (without.LeftOut == "Travel") {
			t.Errorf("only Pocket and School give çirkin, but without %s it is kept: %v", without.LeftOut, kept)
		}
	}
	if serial, hybrid := got.Counts.Lists[1], got.Counts.Lists[3]; hybrid.BySynonym == 0 || hybrid.Translated != serial.Translated+hybrid.BySynonym {
		t.Errorf("hybrid %+v is not serial %+v plus the synonym step", hybrid, serial)
	}
	if translateWordNet(&Inputs{WordNet: in.WordNet}).Counts != nil {
		t.Error("a project without dictionaries was translated")
	}
}

func TestADictionarysBiasIsCountedOnTheLargestEnglishLexicon(t *testing.T) {
	english := []translate.Scored{{Term: "good", Score: 0.5}, {Term: "bad", Score: -0.5}, {Term: "generous", Score: -0.1}, {Term: "odd", Score: -0.2}}
	got := countSources(&Inputs{
		Dictionaries: []lexical.Dictionary{{Entries: map[string][]lexical.Equivalent{"good": {{Term: "iyi"}}, "odd": {{Term: "tuhaf"}}}}},
		English: []lexical.WordList{
			{Name: "small", Scores: map[string]float64{"good": 1}},
			{Name: "large", Scores: map[string]float64{"good": 1, "bad": -1, "generous": 1, "unscored": 1}},
		},
	}, english).Dictionaries[0].Bias
	if want := (release.Bias{Reference: "large", Right: 2, RightCovered: 1, Rest: 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestFullSentiWordNetUnifiesToTheReferenceValues(t *testing.T) {
	_, in := fullInputs(t)
	got := translateWordNet(in)
	english := got.Counts.Lists[0]
	if counts, want := [4]int{got.Counts.Synsets, got.Counts.Senses, english.Positive, english.Negative}, [4]int{117659, 206941, 17769, 20418}; counts != want {
		t.Errorf("synsets, senses, positive and negative terms are %v, want %v", counts, want)
	}
	for term, want := range map[string]float64{"good": 0.47792, "bad": -0.52355, "generous": -0.09091} {
		if math.Abs(got.English[term]-want) > 5e-6 {
			t.Errorf("%s scores %v, want %v", term, got.English[term], want)
		}
	}
}
