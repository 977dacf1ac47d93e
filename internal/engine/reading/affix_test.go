package reading

import "testing"

func TestAffixesAreBareLetters(t *testing.T) {
	for word, want := range map[string][2]string{
		"BEĞENMEDİM": {"begen", "dim"}, "çalışmış": {"calis", "mis"}, "su": {"su", "su"}, "c\u0327o\u0308pu\u0308": {"copu", "opu"},
		"güzel'di": {"guzel", ""}, "süper'miş": {"super", "mis"}, "привет": {"", ""}, "": {"", ""},
	} {
		if got := [2]string{PrefixOf(word).String(), SuffixOf(word).String()}; got != want {
			t.Errorf("%q has %q, want %q", word, got, want)
		}
	}
}
