package turkish

import (
	"bytes"
	"encoding/binary"
	"math/bits"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// trie finds the stems that a word starts with. It is laid out in flat arrays, to be quick to build
// and to walk, and it stops branching where few stems are left: they are compared eight letters at once.
type trie struct {
	branches []branch
	leaves   []leaf
}

type branch struct {
	// letters has a bit for each child. The children stand together, from branches[children].
	letters, children uint32
	// The stems that are compared here are leaves[from:to], the shortest first.
	from, to uint32
}

// leaf is one shape of one stem.
type leaf struct {
	// tail holds the letters that come after its branch's.
	tail uint64
	// accents covers a stem's first 32 letters; no word has more.
	accents          uint32
	stem             int32
	marks            morph.Marks
	node             uint16
	cost, tailLength uint8
}

// spellings holds leaves under their bare letters.
type spellings struct {
	leaves  []leaf
	letters []byte
	starts  []int32 // of each leaf's letters
}

func (s *spellings) add(letters []byte, l leaf) {
	s.leaves, s.starts = append(s.leaves, l), append(s.starts, int32(len(s.letters)))
	s.letters = append(append(s.letters, letters...), 0)
}

// rest returns a leaf's letters from depth on.
func (s *spellings) rest(i int32, depth int) []byte {
	letters := s.letters[int(s.starts[i])+depth:]
	return letters[:bytes.IndexByte(letters, 0)]
}

func (s *spellings) letter(i int32, depth int) byte { return s.letters[int(s.starts[i])+depth] }

func newTrie(s *spellings) trie {
	n := len(s.leaves)
	t := trie{branches: make([]branch, 1, 1+n), leaves: make([]leaf, 0, n)}
	order := make([]int32, 2*n)
	for i := range n {
		order[i] = int32(i)
	}
	t.grow(0, 0, s, order[:n], order[n:])
	return t
}

// grow fills in a branch from the spellings below it, sorting them by their next letter into spare.
func (t *trie) grow(at uint32, depth int, s *spellings, below, spare []int32) {
	b := branch{from: uint32(len(t.leaves)), children: uint32(len(t.branches))}
	if depth > 0 && t.addTails(s, below, depth) {
		b.to = uint32(len(t.leaves))
		t.branches[at] = b
		return
	}
	var counts, ends [26]int32
	for _, i := range below {
		if letter := s.letter(i, depth); letter == 0 {
			t.leaves = append(t.leaves, s.leaves[i])
		} else {
			counts[letter-'a']++
			b.letters |= 1 << (letter - 'a')
		}
	}
	b.to = uint32(len(t.leaves))
	t.branches[at] = b

	var total int32
	for rest := b.letters; rest != 0; rest &= rest - 1 {
		letter := bits.TrailingZeros32(rest)
		ends[letter], total = total, total+counts[letter]
		t.branches = append(t.branches, branch{})
	}
	for _, i := range below {
		if letter := s.letter(i, depth); letter != 0 {
			spare[ends[letter-'a']] = i
			ends[letter-'a']++
		}
	}
	for rest, child := b.letters, b.children; rest != 0; rest, child = rest&(rest-1), child+1 {
		letter := bits.TrailingZeros32(rest)
		from, to := ends[letter]-counts[letter], ends[letter]
		t.grow(child, depth+1, s, spare[from:to], below[from:to])
	}
}

// addTails adds all the spellings below a branch as its leaves, unless they are too many or too long.
func (t *trie) addTails(s *spellings, below []int32, depth int) bool {
	const few = 6
	if len(below) > few {
		return false
	}
	from := len(t.leaves)
	for _, i := range below {
		var tail [8]byte
		rest, l := s.rest(i, depth), s.leaves[i]
		if copy(tail[:], rest) < len(rest) {
			t.leaves = t.leaves[:from]
			return false
		}
		l.tail, l.tailLength = binary.LittleEndian.Uint64(tail[:]), uint8(len(rest))
		at := len(t.leaves)
		for t.leaves = append(t.leaves, l); at > from && t.leaves[at-1].tailLength > l.tailLength; at-- {
			t.leaves[at], t.leaves[at-1] = t.leaves[at-1], l
		}
	}
	return true
}

// child returns the branch under b for a letter, or nil.
func (t *trie) child(b *branch, letter byte) *branch {
	bit := uint32(1) << (letter - 'a')
	if b.letters&bit == 0 {
		return nil
	}
	return &t.branches[b.children+uint32(bits.OnesCount32(b.letters&(bit-1)))]
}
