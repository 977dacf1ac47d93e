package turkish

import (
	"math/bits"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// automaton is the grammar with harmony and voicing worked out: a node for each state
// and sound that can occur, and an arc for each way in which a suffix is spelt there.
type automaton struct {
	nodes []node
	arcs  []arc
}

type node struct {
	// allowed has the arcs that lead to each letter at each distance, and ahead has the letters that have any.
	allowed [lookAhead][32]arcSet
	ahead   [lookAhead]letterSet
	// Its arcs are those from first up to end.
	first, end uint32
	// A word that ends here gains these marks and this cost, which is morph.Impossible if none may.
	marks morph.Marks
	cost  int32
	_     uint32 // A snapshot allows no hidden padding.
}

// lookAhead is how many letters are seen before a step is taken, which spares most of those that lead nowhere.
const lookAhead = 3

// letterSet has a bit for each letter of the alphabet, from 1, and bit 0 for the end of the word.
type letterSet uint32

// arcSet has a bit for each of a node's arcs. Arcs that are 64 apart share one.
type arcSet = uint64

const everyArc = ^arcSet(0)

type arc struct {
	letters, mask uint64 // up to eight bare letters
	marks         morph.Marks
	cost          int32
	next          uint32
	accents       uint16
	length        uint16
}

// automatonBuilder adds the nodes that some stems lead to.
type automatonBuilder struct {
	nodes []*draftNode
	known [stateCount][soundCount]uint16 // index in nodes, plus one
}

type draftNode struct {
	arcs  []arc
	marks morph.Marks
	cost  int32
}

// start returns the node from which a stem's suffixes are read.
func (a *automatonBuilder) start(v variant) uint16 {
	if v.marks != 0 {
		return a.add(suffix{next: v.state, marks: v.marks}, v.sound)
	}
	return a.node(v.state, v.sound)
}

// node returns the node for a state and sound.
func (a *automatonBuilder) node(at state, s sound) uint16 {
	known := &a.known[at][s.index()]
	if *known == 0 {
		*known = uint16(len(a.nodes)) + 1
		a.add(suffix{next: at}, s)
	}
	return *known - 1
}

// add builds the node that an empty suffix leads to, and all that follow it.
func (a *automatonBuilder) add(via suffix, s sound) uint16 {
	id, n := uint16(len(a.nodes)), &draftNode{cost: morph.Impossible}
	a.nodes = append(a.nodes, n)
	a.follow(n, via, s)
	return id
}

// follow collects the arcs out of via.next, looking through empty suffixes.
func (a *automatonBuilder) follow(n *draftNode, via suffix, s sound) {
	if via.next == end && s.canEnd() && via.cost < n.cost {
		n.marks, n.cost = via.marks, via.cost
	}
	for _, step := range grammar[via.next] {
		step.marks |= via.marks
		step.cost += via.cost
		if step.shape == "" {
			a.follow(n, step, s)
			continue
		}
		for _, spelt := range s.spell(step.shape) {
			var t typed
			t.read(spelt.letters)
			n.arcs = withArc(n.arcs, arc{
				letters: t.eight(0), mask: 1<<(8*t.length) - 1, accents: uint16(t.accents), length: uint16(t.length),
				marks: step.marks | morph.Inflected, cost: step.cost, next: uint32(a.node(step.next, spelt.sound)),
			})
		}
	}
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

// finish works out what lies ahead of each node, which a cycle hides while they are being built.
func (a *automatonBuilder) finish() automaton {
	done := automaton{nodes: make([]node, len(a.nodes))}
	for id, draft := range a.nodes {
		n := &done.nodes[id]
		n.first, n.end, n.marks, n.cost = uint32(len(done.arcs)), uint32(len(done.arcs)+len(draft.arcs)), draft.marks, draft.cost
		done.arcs = append(done.arcs, draft.arcs...)
	}
	for distance := range lookAhead {
		for id, draft := range a.nodes {
			n := &done.nodes[id]
			if n.cost != morph.Impossible {
				n.ahead[distance] = 1
			}
			for i, arc := range draft.arcs {
				letters := letterSet(1) << (arc.letters >> (8 * distance) % 32)
				if beyond := distance - int(arc.length); beyond >= 0 {
					letters = done.nodes[arc.next].ahead[beyond]
				}
				for n.ahead[distance] |= letters; letters != 0; letters &= letters - 1 {
					n.allowed[distance][bits.TrailingZeros32(uint32(letters))] |= 1 << (i % 64)
				}
			}
		}
	}
	return done
}
