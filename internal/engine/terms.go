package engine

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// maxPhrase is the most words that a term may have.
const maxPhrase = 12

// wordsOfTerm reads a lexicon's word or phrase as it would be read in a text. It returns
// nothing if the term cannot be told from others, as kargocu cannot while only kargo is a stem.
func (l *Language) wordsOfTerm(text string) []token {
	words := l.readTerm(text)
	if len(words) > maxPhrase || slices.ContainsFunc(words, func(t token) bool { return t.lemma == unknown }) {
		return nil
	}
	if len(words) == 1 && !words[0].marks.Has(symbolic) && words[0].marks.Has(morph.Inflected) && !isVerbForm(words[0].marks) {
		return nil
	}
	return words
}

// isVerbForm reports whether a word is a form that entries can name, such as izlemeyin.
func isVerbForm(marks morph.Marks) bool {
	return marks.Has(morph.Negated|morph.Imperative|morph.Necessity) && !marks.Has(morph.Derived)
}

// readTerm takes a term's spelling to be exact.
func (l *Language) readTerm(text string) []token { return l.tokenise(text, false) }

// StemsFor returns the stems that l lacks in order to match each of the terms.
func (l *Language) StemsFor(terms []string) []morph.Stem {
	var stems []morph.Stem
	seen := map[string]bool{}
	for _, term := range terms {
		if term == "" || l.ids[term] != unknown {
			continue
		}
		words := partsOf(term)
		for _, word := range words {
			if seen[word] || l.ids[word] != unknown || l.canMatch(word, len(words) > 1) {
				continue
			}
			seen[word] = true
			stems = append(stems, l.grammar.NewStem(word, l.frequencyToWin(word)))
		}
	}
	return stems
}

// partsOf splits a term where the scanner will: wi-fi and 4k have two parts, and an emoticon has one.
func partsOf(term string) (parts []string) {
	for field := range strings.FieldsSeq(term) {
		if !startsWithLetter(field) && !isDigit(field[0]) {
			parts = append(parts, field)
			continue
		}
		parts = slices.AppendSeq(parts, strings.FieldsFuncSeq(field, func(r rune) bool { return !unicode.IsLetter(r) && !isAccent(r) && !isApostrophe(r) }))
		parts = slices.AppendSeq(parts, strings.FieldsFuncSeq(field, func(r rune) bool { return r < '0' || r > '9' }))
	}
	return parts
}

// outread returns a commoner copy of each term's stem where its spelling is read as another's form, as sitem is as site-m.
func (l *Language) outread(terms []string) (stems []morph.Stem) {
	for _, term := range terms {
		id := l.ids[term]
		if id == unknown || l.lemmas[id].class&morph.Verb != 0 {
			continue
		}
		if r := l.analyser.Likeliest(term, false); r.Cost != morph.Impossible && l.lemmaOf[r.Stem] != id {
			stems = append(stems, morph.Stem{Lemma: term, Class: l.lemmas[id].class, Frequency: l.frequencyToWin(term)})
		}
	}
	return stems
}

func (l *Language) canMatch(word string, inPhrase bool) bool {
	tokens := l.readTerm(word)
	if len(tokens) != 1 || tokens[0].lemma == unknown {
		return false
	}
	if tokens[0].marks.Has(symbolic) {
		return int(tokens[0].end-tokens[0].start) == len(word)
	}
	exact := slices.ContainsFunc(l.Analyses(word), func(a Analysis) bool { return !a.Marks.Has(morph.Misspelt) || int(a.Stem) >= len(l.grammar.Stems) })
	// İki yüzlü is no form of iki yüz.
	return exact && (inPhrase && !tokens[0].marks.Has(morph.With) || l.wordsOfTerm(word) != nil)
}

// frequencyToWin is just enough for a new stem to be the likeliest reading of its own spelling.
func (l *Language) frequencyToWin(word string) uint8 {
	const rare = 4
	cost := int32(morph.MaxFrequency - rare)
	if analyses := l.Analyses(word); len(analyses) > 0 {
		cost = min(cost, analyses[0].Cost-2)
	}
	return uint8(morph.MaxFrequency - max(cost, 0))
}

// Key names what a term matches, so that spellings of one term can be told: "vakit kaybı" and
// "vakit kaybıydı" differ only in form. It is empty for a term that l cannot match.
func (l *Language) Key(term string) (string, Form) {
	if l.ids[term] != unknown {
		return term, 0
	}
	words := l.wordsOfTerm(term)
	key := make([]byte, 0, 64)
	var form Form
	for i, word := range words {
		key = append(key, l.lemmas[word.lemma].text...)
		if form = formOf(word.marks); i < len(words)-1 {
			key = append(strconv.AppendUint(append(key, '/'), uint64(word.marks&phraseMarks), 10), ' ')
		}
	}
	return string(key), form
}
