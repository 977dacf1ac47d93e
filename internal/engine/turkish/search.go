package turkish

import "github.com/duygu-lexicon/duygu/internal/engine/morph"

// maxSteps is far more than a real word takes. It bounds the work on a contrived chain of suffixes.
const maxSteps = 400

// search is the work on one word. It finds either the best reading of the whole, or all those of any beginning.
type search struct {
	word  typed
	plain bool
	// anywhere is endOfWord if a reading may stop short, and then all go to found.
	anywhere letterSet
	found    []reading
	best     reading
	// limit is the highest cost still worth following.
	limit int32
	steps int
	nodes []node
}

// run follows each stem that the word starts with. The longest go first, since they
// are the likeliest, and a good reading cuts the work on the others short.
func (s *search) run(a *Analyser) {
	s.nodes = a.suffixes.nodes
	var path [maxLetters]*branch
	depth := 0
	for b := &a.stems.branches[0]; depth < s.word.length; depth++ {
		if b = a.stems.child(b, s.word.letters[depth]); b == nil {
			break
		}
		path[depth] = b
	}
	for ; depth > 0; depth-- {
		b, eight := path[depth-1], s.word.eight(depth)
		for i := b.to; i > b.from; i-- {
			l := &a.stems.leaves[i-1]
			if eight&firstLetters[l.tailLength%16] != l.tail || int32(l.cost) > s.limit {
				continue
			}
			if n, end := &s.nodes[l.node], depth+int(l.tailLength); n.admits&s.ahead(end) != 0 {
				s.walk(n, end, uint64(l.accents), reading{Stem: l.stem, Marks: l.marks, Cost: int32(l.cost)})
			}
		}
	}
}

// ahead is what comes after at letters. Looking at it spares most of the steps that would lead nowhere.
func (s *search) ahead(at int) letterSet {
	return setOf(s.word.letters[at&(len(s.word.letters)-1)]) | s.anywhere
}

// walk reads suffixes from a node. The letters before at should have had the given accents.
func (s *search) walk(n *node, at int, accents uint64, r reading) {
	if n.admits&s.ahead(at)&endOfWord != 0 {
		s.finish(at, accents, reading{Stem: r.Stem, Marks: r.Marks | n.marks, Cost: r.Cost + n.cost})
	}
	if s.steps++; at == s.word.length || s.steps > maxSteps {
		return
	}
	eight := s.word.eight(at)
	letter := byte(eight) % 32
	arcs := n.arcs[n.first[letter]:n.first[letter+1]]
	for i := range arcs {
		a := &arcs[i]
		if eight&a.mask != a.letters {
			continue
		}
		if end, cost := at+int(a.length), r.Cost+a.cost; cost <= s.limit && a.admits&s.ahead(end) != 0 {
			s.walk(&s.nodes[a.next], end, accents|uint64(a.accents)<<(at&63), reading{Stem: r.Stem, Marks: r.Marks | a.marks, Cost: cost})
		}
	}
}

func (s *search) finish(at int, accents uint64, r reading) {
	cost, possible := s.word.misspelling(accents, at, s.plain)
	if r.Cost += cost; !possible || r.Cost > s.limit {
		return
	}
	if r.Length = int32(s.word.ends[at]); cost > plainAccentCost {
		r.Marks |= morph.Misspelt
	}
	if s.anywhere != 0 {
		s.found = append(s.found, r)
	} else {
		s.best, s.limit = r, r.Cost-1
	}
}
