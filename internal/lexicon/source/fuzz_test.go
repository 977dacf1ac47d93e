package source

import (
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/project/config"
)

// FuzzReaders gives the same bytes to every reader, which must read them or name the file.
func FuzzReaders(f *testing.F) {
	for _, seed := range []string{
		sentiWordNet, balkaNet, keNet, wiktionary, coNLLU,
		"iyi\tSYNONYMY\thoş\t1", "WORD;TONE\niyi;0,5;1", "iyi @ good", "00000001-a\ttur:lemma\tiyi", "iyi 3", "burun [A:LastVowelDrop]",
		zipped(f, "s.xml", "<text>fun</text>\n<polarity>1</polarity>"),
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) {
		for name, role := range roles {
			for _, one := range role.formats {
				contents := []string{content, content, content}[:max(len(one.Files), 1)]
				if err := role.read(input(one.Name, contents...)); err != nil && !strings.HasPrefix(err.Error(), "file") {
					t.Errorf("%s, %s: %v", name, one.Name, err)
				}
			}
		}
	})
}

func FuzzFreeDict(f *testing.F) {
	for _, c := range freeDictCases {
		f.Add(c.headwords, c.articles)
	}
	f.Fuzz(func(t *testing.T, headwords, articles string) {
		dictionary, _, _ := readDictionary(input(config.FreeDict, headwords, articles))
		for headword, equivalents := range dictionary.Entries {
			for _, equivalent := range equivalents {
				if headword == "" || !isTerm(equivalent.Term) {
					t.Errorf("%q is translated as %q", headword, equivalent.Term)
				}
			}
		}
	})
}

// FuzzStarDict starts inside the archive, whose checksums would stop a fuzzer.
func FuzzStarDict(f *testing.F) {
	index, articles := starDictParts(starDictEntries...)
	f.Add(index, articles)
	f.Fuzz(func(t *testing.T, index, articles string) {
		glosses, _ := starDictGlosses(index, articles)
		for _, g := range glosses {
			if !isTerm(g.english) {
				t.Errorf("%q is no English term", g.english)
			}
		}
	})
}
