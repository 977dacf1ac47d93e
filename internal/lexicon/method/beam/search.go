// Package beam grows seed words into a lexicon by filtered beam search, after Ekinci and Omurca.
package beam

import (
	"maps"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// Seed is a word whose sign, 1 or -1, is taken for granted.
type Seed struct {
	Word string
	Sign int
}

// Settings bound the search.
type Settings struct {
	// Alpha is the filter width: how many children each parent may put forward.
	Alpha int
	// Beta is the beam width: how many words each level keeps.
	Beta int
	// Depth is the number of levels, the seed's included.
	Depth int
}

// Search grows one seed's tree, which holds no word twice among the nodes that it keeps.
func (g *Graph) Search(seed Seed, settings Settings) release.Tree {
	tree := release.Tree{Nodes: []release.Node{{Word: seed.Word, Parent: -1, Level: 1, Sign: seed.Sign, Merit: g.merit(seed.Word)}}}
	inTree := map[string]bool{seed.Word: true}
	beam := []int{0}
	for level := 2; level <= settings.Depth; level++ {
		passed := g.filter(&tree, beam, inTree, settings.Alpha)
		slices.SortFunc(passed, func(a, b int) int { return g.compare(tree.Nodes[a], tree.Nodes[b]) })
		beam = passed[:min(settings.Beta, len(passed))]
		for _, i := range passed[len(beam):] {
			tree.Nodes[i].Pruned = release.ByBeta
		}
		for _, i := range beam {
			inTree[tree.Nodes[i].Word] = true
		}
	}
	return tree
}

// filter adds every parent's candidates to the tree, and returns those that pass the α cut.
// The seed's own children all pass. A word that one parent put forward is no candidate for the next.
func (g *Graph) filter(tree *release.Tree, parents []int, inTree map[string]bool, alpha int) (passed []int) {
	taken := maps.Clone(inTree)
	for _, parent := range parents {
		for rank, node := range g.candidates(*tree, parent, taken) {
			if rank < alpha || parent == 0 {
				taken[node.Word] = true
				passed = append(passed, len(tree.Nodes))
			} else {
				node.Pruned = release.ByAlpha
			}
			tree.Nodes = append(tree.Nodes, node)
		}
	}
	return passed
}
