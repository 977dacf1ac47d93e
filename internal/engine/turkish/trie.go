package turkish

import "math/bits"

// trie finds the stems that a word starts with. It is laid out in flat arrays, to be quick to build and to walk.
type trie struct {
	branches []branch
	leaves   []leaf
}

type branch struct {
	// letters has a bit for each child. The children stand together, from branches[children].
	letters, children uint32
	// The stems that end here are leaves[from:to].
	from, to uint32
}

// leaf is one shape of one stem.
type leaf struct {
	accents uint64
	reading reading
	node    uint16
}

// spelling is a leaf under its bare letters.
type spelling struct {
	letters []byte
	leaf    leaf
}

func newTrie(spellings []spelling) trie {
	t := trie{branches: make([]branch, 1, 3*len(spellings)+1), leaves: make([]leaf, 0, len(spellings))}
	order := make([]int32, 2*len(spellings))
	for i := range spellings {
		order[i] = int32(i)
	}
	t.grow(0, 0, spellings, order[:len(spellings)], order[len(spellings):])
	return t
}

// grow fills in a branch from the spellings below it, sorting them by their next letter into spare.
func (t *trie) grow(at uint32, depth int, spellings []spelling, below, spare []int32) {
	b := branch{from: uint32(len(t.leaves)), children: uint32(len(t.branches))}
	var counts, ends [26]int32
	for _, i := range below {
		if s := &spellings[i]; len(s.letters) == depth {
			t.leaves = append(t.leaves, s.leaf)
		} else {
			counts[s.letters[depth]-'a']++
			b.letters |= 1 << (s.letters[depth] - 'a')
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
		if letters := spellings[i].letters; len(letters) > depth {
			spare[ends[letters[depth]-'a']] = i
			ends[letters[depth]-'a']++
		}
	}
	for rest, child := b.letters, b.children; rest != 0; rest, child = rest&(rest-1), child+1 {
		letter := bits.TrailingZeros32(rest)
		from, to := ends[letter]-counts[letter], ends[letter]
		t.grow(child, depth+1, spellings, spare[from:to], below[from:to])
	}
}

// child returns the branch under b for a letter, or nil.
func (t *trie) child(b *branch, letter byte) *branch {
	bit := uint32(1) << (letter - 'a')
	if b.letters&bit == 0 {
		return nil
	}
	return &t.branches[b.children+uint32(bits.OnesCount32(b.letters&(bit-1)))]
}
