package beam

import (
	"iter"

	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// Forest is all the seeds' trees, merged into a lexicon.
type Forest struct {
	Trees []release.Tree
	// Grown gives the sign of each new word. It holds no seed, and no word that got both signs.
	Grown map[string]int
	// Nodes counts the kept nodes below the seeds, repeats included.
	Nodes int
	// Conflicts counts the words that were dropped because they got both signs.
	Conflicts int
}

// Grow searches from every seed, merges repeats and drops the words on which the trees disagree.
// A seed keeps its own sign, whatever other trees make of it.
func (g *Graph) Grow(seeds []Seed, settings Settings) Forest {
	forest := Forest{Grown: map[string]int{}}
	// claims names, for a word and a sign, the first seed that leads to it.
	claims := map[Seed]string{}
	isSeed := map[string]bool{}
	for _, seed := range seeds {
		forest.Trees = append(forest.Trees, g.Search(seed, settings))
		claims[seed], isSeed[seed.Word] = seed.Word, true
	}
	for seed, node := range forest.kept() {
		forest.Nodes++
		if claim := (Seed{node.Word, node.Sign}); claims[claim] == "" {
			claims[claim] = seed
		}
	}

	dropped := map[string]bool{}
	for _, node := range forest.kept() {
		rival := claims[Seed{node.Word, -node.Sign}]
		switch {
		case isSeed[node.Word]:
			if rival == node.Word {
				node.Conflict = rival
			}
		case rival != "":
			node.Conflict, dropped[node.Word] = rival, true
		default:
			forest.Grown[node.Word] = node.Sign
		}
	}
	forest.Conflicts = len(dropped)
	return forest
}

// kept yields the nodes that passed both cuts, each with its tree's seed.
func (f Forest) kept() iter.Seq2[string, *release.Node] {
	return func(yield func(string, *release.Node) bool) {
		for _, tree := range f.Trees {
			for i := 1; i < len(tree.Nodes); i++ {
				if tree.Nodes[i].Pruned == "" && !yield(tree.Nodes[0].Word, &tree.Nodes[i]) {
					return
				}
			}
		}
	}
}
