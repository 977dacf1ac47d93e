package vocabulary_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/vocabulary"
)

func newVocabulary(own ...string) *vocabulary.Vocabulary {
	grammar := engine.Grammar{Tag: "tr", Analyser: engine.TurkishAnalyser}
	var roots []morph.Stem
	for _, lemma := range strings.Fields("etmek eder se ses güzel çalışmak çalışmaz kargo abaküs hava") {
		roots = append(roots, grammar.NewStem(lemma, 0))
	}
	counts := map[string]int{
		"ettim": 900, "ediyor": 900, "eder": 200, "ederim": 300, "ses": 100, "sesi": 400, "sesini": 300,
		"güzel": 5000, "çalışmaz": 50, "kargo": 500, "hava": 500,
	}
	return vocabulary.New(grammar, roots, vocabulary.CountForms("tr", counts, nil), own)
}

func TestClearFormsSettleAmbiguousOnes(t *testing.T) {
	v := newVocabulary()
	for word, want := range map[string]string{"ederim": "etmek", "eder": "etmek", "sesini": "ses", "çalışmaz": "çalışmak"} {
		if got := v.Language.Lemmas(word)[0]; got != want {
			t.Errorf("%s is read as %s, want %s", word, got, want)
		}
	}
}

func TestCitation(t *testing.T) {
	v := newVocabulary()
	for term, want := range map[string]string{"güzeller": "güzel", "guzel": "güzel", "havada": "havada", "çalışmayan": "çalışmayan", "kargocu": "kargocu"} {
		if got := v.Citation(term); got != want {
			t.Errorf("%s is cited as %s, want %s", term, got, want)
		}
	}
}

func TestScoredWordsGetStemsButInflectionsDoNot(t *testing.T) {
	v := newVocabulary("havada").Extended([]string{"kargocu", "zırva", "çalışma"})
	for word, want := range map[string]string{
		"kargocular": "kargocu", "zırvaydı": "zırva", "çalışmam": "çalışmak", "havada": "havada", "havadan": "hava",
	} {
		if got := v.Language.Lemmas(word)[0]; got != want {
			t.Errorf("%s is read as %s, want %s", word, got, want)
		}
	}
}

func TestOnlyStemsInUseOrScoredAreShipped(t *testing.T) {
	for _, scored := range [][]string{nil, {"güzel abaküsler"}} {
		stems := newVocabulary().Select(scored).Stems()
		has := func(lemma string) bool {
			return slices.ContainsFunc(stems, func(s morph.Stem) bool { return s.Lemma == lemma })
		}
		if !has("kargo") || has("abaküs") != (scored != nil) {
			t.Errorf("for %q: %v", scored, stems)
		}
	}
}

func TestAWordOfOnlyAFewTextsIsNotCounted(t *testing.T) {
	forms := vocabulary.CountForms("tr", nil, []string{"Güzel şifre şifre şifre", "güzel", "GÜZEL şifre"})
	if len(forms) != 1 || forms[0].Word != "güzel" {
		t.Errorf("got %v", forms)
	}
}

func TestWordsThatAreOftenCapitalisedAreNames(t *testing.T) {
	texts := slices.Repeat([]string{"Otel çok güzel bir yerde ve geçen yaz da orada Bodrum'da kalmıştık. Deniz temiz"}, 3)
	if names := vocabulary.FindNames("tr", texts); len(names) != 1 || !names["bodrum"] {
		t.Errorf("got %v", names)
	}
	if names := vocabulary.FindNames("xx", slices.Repeat([]string{"every Noun has a Capital"}, 3)); len(names) != 0 {
		t.Errorf("got %v", names)
	}
}
