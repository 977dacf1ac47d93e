package messages

import (
	"regexp"
	"slices"
	"testing"
)

func TestEveryLanguageHasEveryMessageWithTheSamePlaceholders(t *testing.T) {
	english, err := Load("en")
	if err != nil {
		t.Fatal(err)
	}
	turkish, err := Load("tr")
	if err != nil {
		t.Fatal(err)
	}
	placeholders := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`\{[^}]*\}?`).FindAllString(text, -1))))
	}
	for key, text := range english.texts {
		if !slices.Equal(placeholders(text), placeholders(turkish.texts[key])) {
			t.Errorf("%s: %q and %q differ in their placeholders", key, text, turkish.texts[key])
		}
	}
}

func TestValuesAreNotFilledInAgain(t *testing.T) {
	c := Catalogue{texts: map[string]string{"a.b": "{1}, then {0}"}}
	if got := c.T("a.b", "x", "{0}"); got != "{0}, then x" {
		t.Errorf("got %q", got)
	}
}
