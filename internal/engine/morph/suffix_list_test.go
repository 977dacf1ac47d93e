package morph_test

import (
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

func TestASuffixListFindsTheLemma(t *testing.T) {
	stems := []morph.Stem{{Lemma: "happy"}, {Lemma: "bore"}, {Lemma: "boring"}, {Lemma: "be"}}
	a := morph.NewSuffixList(stems, []morph.Rewrite{{From: "ier", To: "y"}, {From: "ing", To: "e"}, {From: "d"}}, strings.ToLower)
	for word, want := range map[string]string{"Happier": "happy", "bored": "bore", "BORING": "boring", "bed": "", "sad": ""} {
		var got string
		if r := a.Likeliest(word, true); r.Cost != morph.Impossible {
			got = stems[r.Stem].Lemma
		}
		if got != want {
			t.Errorf("%s: %q, want %q", word, got, want)
		}
	}
}
