package source

import (
	"strings"
	"unicode"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/turkish"
)

// Zemberek reads a root list with lines such as "burun [A:LastVowelDrop]".
// What a line does not say about a root follows from its spelling.
func Zemberek(data []byte) []morph.Stem {
	var stems []morph.Stem
	for line := range strings.Lines(strings.TrimPrefix(string(data), "\ufeff")) {
		word, notes, _ := strings.Cut(line, "[")
		word = strings.TrimSpace(word)
		if word == "" || strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }) {
			continue
		}
		stems = append(stems, zemberekStem(word, strings.FieldsFunc(notes, func(r rune) bool { return strings.ContainsRune(":;,] \r\n", r) })))
	}
	return stems
}

var zemberekClasses = map[string]morph.Class{
	"Adj": morph.Adjective, "Prop": morph.Name,
	"Conj": morph.Particle, "Interj": morph.Particle, "Dup": morph.Particle, "NoSuffix": morph.Particle,
	"Voicing": morph.Voicing, "Doubling": morph.Doubling, "LastVowelDrop": morph.VowelDrop,
	"InverseHarmony": morph.FrontHarmony, "CompoundP3sg": morph.Compound, "Aorist_A": morph.WideAorist,
}

func zemberekStem(word string, notes []string) morph.Stem {
	lemma := engine.Lower("tr", word)
	var stated morph.Class
	guessed := turkish.Guess(lemma) &^ morph.Adjective // The list marks its adjectives, and halı is none.
	if guessed&morph.Verb != 0 {
		// The list marks each verb that voices, and the guess would be wrong for üretmek.
		guessed &^= morph.Voicing
		if strings.HasSuffix(lemma, "etmek") && lemma != "etmek" {
			guessed &^= morph.WideAorist
		}
	}
	if unicode.IsUpper([]rune(word)[0]) {
		stated, guessed = morph.Name, 0
	}
	for i, note := range notes {
		stated |= zemberekClasses[note]
		switch {
		case note == "NoVoicing" || note == "InverseHarmony":
			guessed &^= morph.Voicing
		case note == "Aorist_I":
			guessed &^= morph.WideAorist
		case note == "P" && guessed&morph.Verb != 0 && i+1 < len(notes) && notes[i+1] != "Verb":
			guessed = turkish.GuessNoun(lemma)
		}
	}
	return morph.Stem{Lemma: lemma, Class: stated | guessed}
}
