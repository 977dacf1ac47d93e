package turkish

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// automaton is the grammar with harmony and voicing worked out: a node for each state
// and sound that can occur, and an arc for each way in which a suffix is spelt there.
type automaton struct {
	nodes []node
	known [stateCount][soundCount]uint16 // index in nodes, plus one
}

type node struct {
	arcs []arc
	// The arcs that start with the nth letter of the alphabet, from 1, are arcs[first[n]:first[n+1]].
	first  [33]uint16
	admits letterSet
	// A node that admits endOfWord ends it with these marks and this cost.
	marks morph.Marks
	cost  int32
}

// letterSet has a bit for each letter that may come next.
type letterSet uint32

const endOfWord letterSet = 1

// setOf takes the zero after a word's last letter for endOfWord.
func setOf(letter byte) letterSet { return 1 << (letter & 31) }

type arc struct {
	letters, mask uint64 // up to eight bare letters
	marks         morph.Marks
	admits        letterSet // the next node's
	next          uint16
	accents       uint8
	length        uint8
	cost          int32
}

// node returns the node for a state and sound, and builds it and all that it leads to.
func (a *automaton) node(at state, s sound) uint16 {
	if id := a.known[at][s.index()]; id != 0 {
		return id - 1
	}
	id := uint16(len(a.nodes))
	a.known[at][s.index()] = id + 1
	a.nodes = append(a.nodes, node{})

	var n node
	n.arcs = a.follow(nil, &n, suffix{next: at}, s)
	slices.SortStableFunc(n.arcs, func(x, y arc) int { return int(byte(x.letters)) - int(byte(y.letters)) })
	for _, arc := range n.arcs {
		n.admits |= setOf(byte(arc.letters))
		for later := byte(arc.letters)%32 + 1; int(later) < len(n.first); later++ {
			n.first[later]++
		}
	}
	a.nodes[id] = n
	return id
}

// follow collects the arcs out of via.next, looking through empty suffixes.
func (a *automaton) follow(arcs []arc, n *node, via suffix, s sound) []arc {
	if via.next == end && s.canEnd() && (n.admits == 0 || via.cost < n.cost) {
		n.admits, n.marks, n.cost = endOfWord, via.marks, via.cost
	}
	for _, step := range grammar[via.next] {
		step.marks |= via.marks
		step.cost += via.cost
		if step.shape == "" {
			arcs = a.follow(arcs, n, step, s)
			continue
		}
		for _, spelt := range s.spell(step.shape) {
			var t typed
			t.read(spelt.letters)
			arcs = withArc(arcs, arc{
				letters: t.eight(0), mask: firstLetters[t.length], accents: uint8(t.accents), length: uint8(t.length),
				marks: step.marks | morph.Inflected, cost: step.cost, next: a.node(step.next, spelt.sound),
			})
		}
	}
	return arcs
}

// withArc adds an arc, or keeps the cheaper where another is spelt alike and leads to the same node.
func withArc(arcs []arc, added arc) []arc {
	for i, a := range arcs {
		if a.letters == added.letters && a.accents == added.accents && a.next == added.next {
			if added.cost < a.cost {
				arcs[i] = added
			}
			return arcs
		}
	}
	return append(arcs, added)
}

// finish tells each arc what its next node admits, which a cycle hides while the nodes are being built.
func (a *automaton) finish() {
	for _, n := range a.nodes {
		for i := range n.arcs {
			n.arcs[i].admits = a.nodes[n.arcs[i].next].admits
		}
	}
}
