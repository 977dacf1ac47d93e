package source

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"html"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
)

// gloss is an English word with which an article explains its headword.
type gloss struct {
	english, headword string
	part              lexical.Part
	label             string
	// rank is lower the nearer to the start of the article the gloss stands.
	rank int
}

// readStarDict reads Vuizur's Wiktionary extract, a .tar.gz, which translates into English, and turns it round.
func readStarDict(p *pool, f file) error {
	glosses, err := unpackStarDict(f.content)
	if err != nil {
		return fmt.Errorf("%s: %w", f.name, err)
	}
	slices.SortStableFunc(glosses, func(a, b gloss) int { return cmp.Compare(a.rank, b.rank) })
	for _, g := range glosses {
		p.add(g.english, g.headword, g.part)
		term := normalise(p.language, g.headword)
		p.dictionary.Glosses[term] = append(p.dictionary.Glosses[term], lexical.Gloss{English: g.english, Spelling: g.headword, Part: g.part, Label: g.label})
	}
	return nil
}

func unpackStarDict(packed string) ([]gloss, error) {
	members, err := untar(packed, ".idx", ".dict.dz")
	if err != nil {
		return nil, err
	}
	unpacked, err := gunzip(strings.NewReader(members[".dict.dz"]))
	if err != nil {
		return nil, err
	}
	articles, err := readAll(unpacked)
	if err != nil {
		return nil, err
	}
	return starDictGlosses(members[".idx"], articles)
}

// starDictGlosses walks an index, each of whose entries is a headword, NUL, and its article's offset and length.
func starDictGlosses(index, articles string) ([]gloss, error) {
	var glosses []gloss
	read := 0
	for index != "" {
		headword, rest, _ := strings.Cut(index, "\x00")
		if len(rest) < 8 {
			return nil, errors.New("its index is cut short")
		}
		start := uint64(binary.BigEndian.Uint32([]byte(rest[:4])))
		end := start + uint64(binary.BigEndian.Uint32([]byte(rest[4:8])))
		if end > uint64(len(articles)) {
			return nil, fmt.Errorf("the article on %q lies beyond the end of the file", headword)
		}
		if read += int(end - start); read > maxUnpacked {
			return nil, errTooLarge
		}
		glosses, index = appendGlosses(glosses, headword, articles[start:end]), rest[8:]
	}
	return glosses, nil
}

// appendGlosses reads an article: for each word class, "<i>adj</i>" and a list of senses.
func appendGlosses(glosses []gloss, headword, article string) []gloss {
	// Rare words and senses translate an English word only when nothing else does.
	const rare = 100
	rank := 0
	for section := range allBetween(article, "<i>", "</ol>") {
		class, senses, _ := strings.Cut(section, "</i>")
		if !isWordClass(class) {
			continue
		}
		for sense := range allBetween(senses, "<li>", "</li>") {
			penalty := 0
			label, _, _ := between(sense, "(", ")")
			if isRare(label) {
				penalty = rare
			}
			for item := range items(withoutBrackets(html.UnescapeString(sense))) {
				word := withoutArticle(strings.TrimRight(normalise(english, item), ".!?"))
				// What follows a definition's first comma is more of the definition.
				if !isTerm(word) || describesForm(word) {
					break
				}
				glosses = append(glosses, gloss{word, headword, partsOfSpeech[class], label, rank + penalty})
				rank++
			}
		}
	}
	return glosses
}

func isRare(label string) bool {
	return slices.ContainsFunc([]string{"archaic", "obsolete", "dated", "dialect", "rare"},
		func(word string) bool { return strings.Contains(label, word) })
}

// describesForm recognises glosses such as "plural of ev" and "synonym of iyi".
func describesForm(gloss string) bool {
	kind, _, ok := strings.Cut(gloss, " of ")
	return ok && (strings.HasSuffix(kind, "ive") || slices.Contains([]string{"plural", "synonym", "misspelling", "abbreviation"}, kind))
}

func withoutArticle(gloss string) string {
	if first, rest, ok := strings.Cut(gloss, " "); ok && (first == "to" || first == "a" || first == "an" || first == "the") {
		return rest
	}
	return gloss
}
