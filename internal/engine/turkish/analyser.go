// Package turkish splits Turkish words into a stem and suffixes. A trie finds each
// stem that a word may start with, and the automaton of suffixes.go reads the rest.
package turkish

import "github.com/duygu-lexicon/duygu/internal/engine/morph"

// Analyser implements morph.Analyser.
type Analyser struct {
	stems    trie
	suffixes automaton
}

type reading = morph.Reading

// New builds an analyser. Stems that are not made of Turkish letters are never found.
func New(stems []morph.Stem) *Analyser {
	a := &Analyser{}
	room := len(stems) * 3 / 2
	all := spellings{make([]leaf, 0, room), make([]byte, 0, 10*room), make([]int32, 0, room)}
	var variants []variant
	for i, stem := range stems {
		variants = variantsOf(stem, variants)
		for _, v := range variants {
			var t typed
			if t.read(v.letters); t.length == 0 || int(t.ends[t.length]) < len(v.letters) {
				continue
			}
			all.add(t.letters[:t.length], leaf{
				accents: uint32(t.accents), stem: int32(i), marks: v.marks, cost: uint8(stem.Cost() + v.cost),
				node: a.suffixes.node(v.state, v.sound),
			})
		}
	}
	a.suffixes.finish()
	a.stems = newTrie(&all)
	return a
}

// Likeliest implements morph.Analyser.
func (a *Analyser) Likeliest(word string, plain bool) morph.Reading {
	s := search{plain: plain, limit: morph.Impossible, best: reading{Cost: morph.Impossible}}
	if s.word.read(word); int(s.word.ends[s.word.length]) == len(word) {
		s.run(a)
	}
	return s.best
}

// Readings implements morph.Analyser.
func (a *Analyser) Readings(dst []morph.Reading, word string, plain bool, limit int32) []morph.Reading {
	s := search{plain: plain, limit: limit, anywhere: endOfWord, found: dst}
	s.word.read(word)
	s.run(a)
	return s.found
}
