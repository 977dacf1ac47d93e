package source

import (
	"html"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/project/config"
)

// thesaurus collects meanings.
type thesaurus struct {
	language string
	meanings []lexical.Meaning
}

var thesaurusFormats = formats[*thesaurus]{config.KeNet: {each: readKeNet}}

// Thesaurus reads the headwords of the project's language, with their meanings.
func (r Reader) Thesaurus(in config.Input) (lexical.Thesaurus, error) {
	t := &thesaurus{language: r.Language}
	err := thesaurusFormats.read(r, in, t, func() int { return len(t.meanings) })
	return lexical.NewThesaurus(t.meanings), err
}

var keNetParts = map[string]lexical.Part{
	"a": lexical.Adjective, "b": lexical.Adverb, "i": lexical.Interjection, "n": lexical.Noun, "v": lexical.Verb,
}

// readKeNet scans the XML of Starlang's wordnets, whose mixed content suits no decoder.
func readKeNet(t *thesaurus, f file) error {
	places := map[string]int{}
	var antonyms [][]string
	first := len(t.meanings)
	for element := range allBetween(f.content, "<SYNSET>", "</SYNSET>") {
		text := func(tag string) string {
			inside, _, _ := between(element, "<"+tag+">", "</"+tag+">")
			return html.UnescapeString(inside)
		}
		meaning := lexical.Meaning{Part: keNetParts[text("POS")], Words: t.keNetWords(element), Definition: text("DEF")}
		if examples := text("EXAMPLE"); examples != "" {
			meaning.Examples = strings.Split(examples, "|")
		}
		meaning.Technical = strings.Contains(element, "<TYPE>DOMAIN_TOPIC<")
		var opposites []string
		for relation := range allBetween(element, "<SR>", "</TYPE>") {
			if id, ok := strings.CutSuffix(relation, "<TYPE>ANTONYM"); ok {
				opposites = append(opposites, id)
			}
		}
		places[text("ID")] = len(t.meanings)
		t.meanings, antonyms = append(t.meanings, meaning), append(antonyms, opposites)
	}
	for i, ids := range antonyms {
		for _, id := range ids {
			if place, ok := places[id]; ok {
				t.meanings[first+i].Antonyms = append(t.meanings[first+i].Antonyms, place)
			}
		}
	}
	return nil
}

// keNetWords leaves out names, which have a capital, and placeholders such as "(tarih)".
func (t *thesaurus) keNetWords(synset string) (words []lexical.Member) {
	for literal := range allBetween(synset, "<LITERAL>", "</SENSE>") {
		written, sense, _ := strings.Cut(literal, "<SENSE>")
		written = html.UnescapeString(written)
		number, _ := strconv.Atoi(sense) // a word without one comes first
		term := normalise(t.language, written)
		isName := !strings.Contains(term, " ") && strings.ContainsFunc(written, unicode.IsUpper)
		if isWording(term) && !isName && !slices.ContainsFunc(words, func(w lexical.Member) bool { return w.Term == term }) {
			words = append(words, lexical.Member{Term: term, Number: number})
		}
	}
	return words
}
