package paths_test

import (
	"math/rand"
	"regexp"
	"strings"
	"testing"
	"testing/quick"

	"github.com/duygu-lexicon/duygu/internal/site/paths"
)

// Published links hold these slugs, so they must never change.
func TestSlugsAreStable(t *testing.T) {
	for text, want := range map[string]string{
		"iyi":             "iyi",
		"acı":             "aci-346408",
		"açı":             "aci-7577fe",
		"hayal kırıklığı": "hayal-kirikligi-3c7742",
		"con":             "con-1143da",
		"index":           "index-1bc04b",
		"😊":               "_08081c499cde",
	} {
		if got := paths.Slug(text); got != want {
			t.Errorf("Slug(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestAnyTextHasASafeSlug(t *testing.T) {
	safe := regexp.MustCompile(`^[a-z0-9_-]{1,100}$`)
	isSafe := func(text string) bool { return safe.MatchString(paths.Slug(text)) }
	for _, text := range []string{"", "../x", "a/b", `C:\x`, "<b>", "\xff", strings.Repeat("a", 500)} {
		if !isSafe(text) {
			t.Errorf("Slug(%q) = %q", text, paths.Slug(text))
		}
	}
	if err := quick.Check(isSafe, &quick.Config{Rand: rand.New(rand.NewSource(1))}); err != nil {
		t.Error(err)
	}
}
