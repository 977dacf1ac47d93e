package turkish

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// plainCosts tries every arc from a node, and returns the cost of each way to the end of a word.
func plainCosts(a *Analyser, word *typed, n *node, at uint, accents uint64, cost int32) (costs []int32) {
	if misspelling, possible := word.misspelling(accents, at, false); int(at) == word.length && n.cost != morph.Impossible && possible {
		return []int32{cost + n.cost + misspelling}
	}
	for _, arc := range a.suffixes.arcs[n.first:n.end] {
		if word.eight(at)&arc.mask == arc.letters {
			costs = append(costs, plainCosts(a, word, &a.suffixes.nodes[arc.next], at+uint(arc.length), accents|uint64(arc.accents)<<at, cost+arc.cost)...)
		}
	}
	return costs
}

func TestLookingAheadAndPruningFindTheCheapestReading(t *testing.T) {
	text, err := os.ReadFile("../../../content/tr/cases.tsv")
	if err != nil {
		t.Fatal(err)
	}
	words := strings.FieldsFunc(strings.ToLower(string(text)), func(r rune) bool { return !strings.ContainsRune("abcçdefgğhıijklmnoöprsştuüvyz", r) })
	var stems []morph.Stem
	for i, word := range words {
		start := string([]rune(word)[:min(len([]rune(word)), 3+i%4)])
		for _, lemma := range []string{start, start + "mek"} {
			stems = append(stems, morph.Stem{Lemma: lemma, Class: Guess(lemma), Frequency: uint8(i % 16)})
		}
	}
	a, inflected := New(stems), 0
	for _, word := range words {
		var letters typed
		letters.read(word)
		costs, key := []int32{morph.Impossible}, uint64(0)
		for _, letter := range letters.letters[:letters.length] {
			key = extend(key, letter)
			for s := range a.stems.All(key) {
				costs = append(costs, plainCosts(a, &letters, &a.suffixes.nodes[s.node], uint(s.length), uint64(s.accents), int32(s.cost))...)
			}
		}
		got := a.Likeliest(word, false)
		if got.Cost != slices.Min(costs) {
			t.Fatalf("%s costs %d, want %d", word, got.Cost, slices.Min(costs))
		}
		if got.Marks.Has(morph.Inflected) {
			inflected++
		}
	}
	if inflected < len(words)/10 {
		t.Errorf("only %d of %d words had suffixes to search", inflected, len(words))
	}
}
