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
			node := a.suffixes.node(v.state, v.sound)
			all.add(t.letters[:t.length], leaf{
				accents: t.accents, stem: int32(i), marks: v.marks, cost: int16(stem.Cost() + v.cost),
				node: node, admits: a.suffixes.nodes[node].admits,
			})
		}
	}
	a.suffixes.finish()
	a.stems = newTrie(&all)
	return a
}

// Readings implements morph.Analyser.
func (a *Analyser) Readings(dst []morph.Reading, word string, plain bool) []morph.Reading {
	return a.search(dst, word, plain, 0)
}

// Beginnings implements morph.Analyser.
func (a *Analyser) Beginnings(dst []morph.Reading, word string, plain bool) []morph.Reading {
	return a.search(dst, word, plain, endOfWord)
}

func (a *Analyser) search(dst []reading, word string, plain bool, anywhere letterSet) []reading {
	s := search{automaton: &a.suffixes, plain: plain, anywhere: anywhere, found: dst, steps: maxSteps}
	if s.word.read(word); anywhere == 0 && int(s.word.ends[s.word.length]) < len(word) {
		return dst
	}
	b := &a.stems.branches[0]
	for at := range s.word.length {
		if b = a.stems.child(b, s.word.letters[at]); b == nil {
			break
		}
		leaves, eight := a.stems.leaves[b.from:b.to], s.word.eight(at+1)
		for i := range leaves {
			l := &leaves[i]
			if end := at + 1 + int(l.tailLength); startsWith(eight, l.tail, l.tailLength) && l.admits&s.ahead(end) != 0 {
				s.walk(l.node, end, l.accents, reading{Stem: l.stem, Marks: l.marks, Cost: int32(l.cost)})
			}
		}
	}
	return s.found
}

// maxSteps is far more than a real word takes. It bounds the work on a contrived chain of suffixes.
const maxSteps = 400

type search struct {
	*automaton
	word  typed
	plain bool
	// anywhere is endOfWord if a reading may stop short.
	anywhere letterSet
	found    []reading
	steps    int
}

// ahead is what comes after at letters. Looking at it spares most of the steps that would lead nowhere.
func (s *search) ahead(at int) letterSet { return setOf(s.word.letters[at]) | s.anywhere }

// walk reads suffixes from a node. The letters before at should have had the given accents.
func (s *search) walk(from uint16, at int, accents uint64, r reading) {
	if s.steps--; s.steps < 0 {
		return
	}
	n := &s.nodes[from]
	if n.admits&s.ahead(at)&endOfWord != 0 {
		if cost, possible := s.word.misspelling(accents, at, s.plain); possible {
			marks := r.Marks | n.marks
			if cost > plainAccentCost {
				marks |= morph.Misspelt
			}
			s.found = append(s.found, reading{Stem: r.Stem, Marks: marks, Cost: r.Cost + n.cost + cost, Length: int32(s.word.ends[at])})
		}
		if at == s.word.length {
			return
		}
	}
	letter, eight := s.word.letters[at]-'a', s.word.eight(at)
	arcs := s.arcs[n.first[letter]:n.first[letter+1]]
	for i := range arcs {
		a := &arcs[i]
		if end := at + int(a.length); startsWith(eight, a.letters, a.length) && a.admits&s.ahead(end) != 0 {
			s.walk(a.next, end, accents|uint64(a.accents)<<at, reading{Stem: r.Stem, Marks: r.Marks | a.marks, Cost: r.Cost + a.cost})
		}
	}
}
