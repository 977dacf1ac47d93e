package treepage

import (
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

func randomTree(random *rand.Rand) release.Tree {
	word := func() string { return strings.Repeat("m", 1+random.IntN(30)) }
	nodes := []release.Node{{Word: word(), Parent: -1, Level: 1, Sign: 1}}
	for at := 0; at < len(nodes) && nodes[at].Level < 6; at++ {
		if nodes[at].Pruned != "" {
			continue
		}
		for range random.IntN(7) {
			node := release.Node{Word: word(), English: word(), Parent: at, Level: nodes[at].Level + 1, Sign: -1}
			if fate := random.IntN(6); fate == 0 {
				node.Conflict = word()
			} else if fate > 2 {
				node.Pruned = release.ByBeta
			}
			nodes = append(nodes, node)
		}
	}
	return release.Tree{Nodes: nodes}
}

func TestLabelsStayApartAndInside(t *testing.T) {
	words, err := view.NewWords("en")
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		tree := randomTree(random)
		term := func(string) (string, int) { return "", random.IntN(3) - 1 }
		full, kept := newLayout(tree, layoutOptions{Words: words, Term: term, Pruned: true}), newLayout(tree, layoutOptions{Words: words, Term: term})
		if len(full.nodes) != len(tree.Nodes) {
			t.Fatalf("drew %d of %d nodes", len(full.nodes), len(tree.Nodes))
		}
		for _, d := range []view.Drawing{full.columns(), full.outline(), kept.columns()} {
			var boxes []image.Rectangle
			for _, node := range d.Nodes {
				box := image.Rect(node.X, node.Y-13, node.X+extent(node), node.Y+13)
				if !box.In(image.Rect(0, 0, d.Width, d.Height)) {
					t.Fatalf("%v is outside a drawing of %d by %d", box, d.Width, d.Height)
				}
				for _, other := range boxes {
					if box.Overlaps(other) {
						t.Fatalf("%v overlaps %v", box, other)
					}
				}
				boxes = append(boxes, box)
			}
		}
	}
}
