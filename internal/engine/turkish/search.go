package turkish

import (
	"math/bits"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// maxSteps is far more than a real word takes. It bounds the work on a contrived chain of suffixes.
const maxSteps = 400

// search is the work on one word. It finds either the best reading of the whole, or all those of any beginning.
type search struct {
	*Analyser
	word  typed
	plain bool
	// anywhere is everyArc if a reading may stop short, and then all go to found, and looking ahead rules nothing out.
	anywhere arcSet
	found    []reading
	best     reading
	// limit is the highest cost still worth following.
	limit int32
	steps int
	// stem is the one being followed.
	stem int32
}

// run follows each stem that the word starts with. The longest go first, since they
// are the likeliest, and a good reading cuts the work on the others short.
func (s *search) run() {
	var keys [maxLetters + 1]uint64
	for i, letter := range s.word.letters[:s.word.length] {
		keys[i+1] = extend(keys[i], letter)
	}
	for _, key := range slices.Backward(keys[1 : s.word.length+1]) {
		for shape := range s.stems.All(key) {
			if n, at := &s.suffixes.nodes[shape.node], uint(shape.length); int32(shape.cost) <= s.limit && s.mayGoOn(n, at) {
				s.stem = shape.stem
				s.walk(n, at, uint64(shape.accents), 0, int32(shape.cost))
			}
		}
	}
}

// mayGoOn reports whether the node has a way on with the letters after at.
func (s *search) mayGoOn(n *node, at uint) bool {
	first, second, third := threeOf(s.word.eight(at))
	return (n.ahead[0]>>first&(n.ahead[1]>>second)&(n.ahead[2]>>third)|letterSet(s.anywhere))&1 != 0
}

// threeOf returns the places in the alphabet of the first lookAhead of eight letters.
func threeOf(eight uint64) (first, second, third uint64) {
	return eight % 32, eight >> 8 % 32, eight >> 16 % 32
}

// walk reads suffixes from a node. The letters before at should have had the given accents.
func (s *search) walk(n *node, at uint, accents uint64, marks morph.Marks, cost int32) {
	eight := s.word.eight(at)
	if (eight == 0 || s.anywhere != 0) && n.cost != morph.Impossible {
		s.finish(at, accents, marks|n.marks, cost+n.cost)
	}
	if s.steps++; eight == 0 || s.steps > maxSteps {
		return
	}
	first, second, third := threeOf(eight)
	allowed := n.allowed[0][first] & (n.allowed[1][second]&n.allowed[2][third] | s.anywhere)
	for ; allowed != 0; allowed &= allowed - 1 {
		for i := n.first + uint32(bits.TrailingZeros64(allowed)); i < n.end; i += 64 {
			if a := &s.suffixes.arcs[i]; eight&a.mask == a.letters && cost+a.cost <= s.limit {
				s.walk(&s.suffixes.nodes[a.next], at+uint(a.length), accents|uint64(a.accents)<<(at%64), marks|a.marks, cost+a.cost)
			}
		}
	}
}

func (s *search) finish(at uint, accents uint64, marks morph.Marks, cost int32) {
	misspelling, possible := s.word.misspelling(accents, at, s.plain)
	if cost += misspelling; !possible || cost > s.limit {
		return
	}
	if misspelling > plainAccentCost {
		marks |= morph.Misspelt
	}
	r := reading{Stem: s.stem, Marks: marks, Cost: cost, Length: int32(s.word.ends[at])}
	if s.anywhere != 0 {
		s.found = append(s.found, r)
	} else {
		s.best, s.limit = r, cost-1
	}
}
