// Package turkish splits Turkish words into a stem and suffixes. A table has each
// stem that a word may start with, and the automaton of suffixes.go reads the rest.
package turkish

import (
	"github.com/duygu-lexicon/duygu/internal/engine/flat"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// Analyser implements morph.Analyser.
type Analyser struct {
	stems    flat.Table[shape]
	suffixes automaton
}

// shape is one spelling of one stem, kept under the hash of its bare letters.
type shape struct {
	// accents covers a stem's first 32 letters; no word has more.
	accents      uint32
	stem         int32
	node         uint16
	cost, length uint8
}

// extend returns the hash of some letters and one more.
func extend(hash uint64, letter byte) uint64 { return hash*flat.Spread + uint64(letter) }

type reading = morph.Reading

// New builds an analyser. Stems that are not made of Turkish letters are never found.
func New(stems []morph.Stem) *Analyser {
	var suffixes automatonBuilder
	shapes := make([]flat.Entry[shape], 0, len(stems)*3/2)
	var variants []variant
	for i, stem := range stems {
		variants = variantsOf(stem, variants)
		for _, v := range variants {
			var t typed
			if t.read(v.letters); t.length == 0 || int(t.ends[t.length]) < len(v.letters) {
				continue
			}
			var hash uint64
			for _, letter := range t.letters[:t.length] {
				hash = extend(hash, letter)
			}
			shapes = append(shapes, flat.Entry[shape]{Key: hash, Value: shape{
				accents: uint32(t.accents), stem: int32(i), cost: uint8(stem.Cost() + v.cost), length: uint8(t.length), node: suffixes.start(v),
			}})
		}
	}
	return &Analyser{flat.NewTable(shapes), suffixes.finish()}
}

// Transfer writes or reads the analyser.
func (a *Analyser) Transfer(s *flat.Snapshot) {
	a.stems.Transfer(s)
	flat.Slice(s, &a.suffixes.nodes)
	flat.Slice(s, &a.suffixes.arcs)
}

// Likeliest implements morph.Analyser.
func (a *Analyser) Likeliest(word string, plain bool) morph.Reading {
	s := search{Analyser: a, plain: plain, limit: morph.Impossible, best: reading{Cost: morph.Impossible}}
	if s.word.read(word); int(s.word.ends[s.word.length]) == len(word) {
		s.run()
	}
	return s.best
}

// Readings implements morph.Analyser.
func (a *Analyser) Readings(dst []morph.Reading, word string, plain bool, limit int32) []morph.Reading {
	s := search{Analyser: a, plain: plain, limit: limit, anywhere: everyArc, found: dst}
	s.word.read(word)
	s.run()
	return s.found
}
