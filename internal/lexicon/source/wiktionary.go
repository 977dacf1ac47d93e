package source

import (
	"strings"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
)

// partsOfSpeech are the names that Wiktionary's extracts use.
var partsOfSpeech = map[string]lexical.Part{
	"adj": lexical.Adjective, "adv": lexical.Adverb,
	"n": lexical.Noun, "noun": lexical.Noun,
	"v": lexical.Verb, "verb": lexical.Verb,
}

// isWordClass is false for Wiktionary's names, letters and affixes, which would pass for words in lower case.
func isWordClass(class string) bool {
	switch class {
	case "prop", "name", "prefix", "suffix", "letter", "character", "symbol", "initialism", "abbr", "acronym":
		return false
	}
	return true
}

// readWiktionary reads Buchmeier's extract: "word {pos} (gloss) :: one, two", or "… SEE: other ::".
func readWiktionary(p *pool, f file) error {
	var references []crossReference
	for _, line := range f.lines() {
		entry, translations, ok := strings.Cut(line, " ::")
		headword, _, _ := strings.Cut(entry, " {")
		class, gloss, _ := between(entry, " {", "}")
		if !ok || !isWordClass(class) {
			continue
		}
		if _, other, refers := strings.Cut(gloss, "SEE: "); refers {
			references = append(references, crossReference{headword, other})
		}
		for term := range items(withoutBrackets(translations)) {
			p.add(headword, strings.TrimRight(term, " !?"), partsOfSpeech[class])
		}
	}
	p.resolve(references)
	return nil
}

// readOMW reads a file of the Open Multilingual Wordnet: synset, "<language>:lemma" and word.
func readOMW(p *pool, f file) error {
	for _, line := range f.lines() {
		if fields := strings.Split(line, "\t"); len(fields) == 3 && strings.HasSuffix(fields[1], "lemma") {
			p.link(fields[0], fields[2])
		}
	}
	return nil
}
