package reading

import (
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine/flat"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// Typos are mended only in ways that take a few look-ups, since most unknown words are names or foreign.

const (
	vowels = "aeiou"
	// mostTypoCost keeps a mended word among the common ones.
	mostTypoCost = 23
	// commonAdjective is the frequency from which an adjective is found by its consonants.
	commonAdjective = 8
)

// mend returns the reading of a word that has lost or swapped a vowel: begndim, kalmadm, zayef, mkmml.
func (w *wordReader) mend(word string) (id LemmaID, marks morph.Marks) {
	const shortest, shortestInflected, longest = 3, 4, 16
	if !w.isTurkish() || len(word) > 2*longest {
		return Unknown, 0
	}
	if w.letters = AppendBare(w.letters[:0], word); len(w.letters) < shortest || len(w.letters) > longest {
		return Unknown, 0
	}
	bare := string(w.letters)
	if id := w.adjectives().Get(skeleton(w.letters)); id != Unknown && isNear(bare, string(AppendBare(nil, w.Lemma(id)))) {
		return id, morph.Misspelt
	}
	if len(bare) < shortestInflected {
		return Unknown, 0
	}
	if best := w.withVowel(bare); best.Cost <= mostTypoCost {
		return w.lemmaOf[best.Stem], best.Marks | morph.Misspelt
	}
	return Unknown, 0
}

// withVowel tries a vowel where Turkish allows no cluster: among three consonants, or between two at the word's end.
func (w *wordReader) withVowel(word string) morph.Reading {
	best := morph.Reading{Cost: morph.Impossible}
	isConsonant := func(i int) bool { return i < 0 || i >= len(word) || !isVowel(word[i]) }
	// By vowel harmony, the vowel before leaves two to choose from.
	harmonious := ""
	for i := 1; i < len(word); i++ {
		if before := word[i-1]; isVowel(before) {
			harmonious = [...]string{"ai", "ei", "ei", "au", "au"}[strings.IndexByte(vowels, before)]
		}
		if !isConsonant(i-1) || !isConsonant(i) || word[i-1] == word[i] || !isConsonant(i-2) && !isConsonant(i+1) {
			continue
		}
		for _, vowel := range []byte(harmonious) {
			w.letters = append(append(append(w.letters[:0], word[:i]...), vowel), word[i:]...)
			if r := w.analyser.Likeliest(string(w.letters), true); r.Cost < best.Cost {
				best = r
			}
		}
	}
	return best
}

// adjectivesBySkeleton indexes the common adjectives. Of two that share a skeleton, the commoner wins.
func (r *Reader) adjectivesBySkeleton() *flat.Table[LemmaID] {
	const threeLetters = 1 << (2 * 5)
	var entries []flat.Entry[LemmaID]
	for id, l := range slices.Backward(r.lemmas) { // The commonest comes last, and stays.
		if l.class&morph.Adjective == 0 || l.frequency < commonAdjective {
			continue
		}
		if key := skeleton(AppendBare(nil, r.Lemma(LemmaID(id)))); key >= threeLetters {
			entries = append(entries, flat.Entry[LemmaID]{Key: key, Value: LemmaID(id)})
		}
	}
	return new(flat.NewTable(entries))
}

// skeleton is a word's first letter and its consonants, doubled ones once, at five bits each.
func skeleton(word []byte) (key uint64) {
	for i, letter := range word {
		if i == 0 || !isVowel(letter) && letter != word[i-1] {
			key = key<<5 | uint64(letter-'a'+1)
		}
	}
	return key
}

// isNear reports whether typed is word with some letters dropped, or with one changed or two swapped.
func isNear(typed, word string) bool {
	matched, changed := 0, 0
	for i := range len(word) {
		if matched < len(typed) && typed[matched] == word[i] {
			matched++
		}
		if i < len(typed) && typed[i] != word[i] {
			changed++
		}
	}
	isAnagram := changed == 2 && slices.Equal(slices.Sorted(slices.Values([]byte(typed))), slices.Sorted(slices.Values([]byte(word))))
	return matched == len(typed) || len(typed) == len(word) && (changed == 1 || isAnagram)
}

func isVowel(c byte) bool { return c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u' }
