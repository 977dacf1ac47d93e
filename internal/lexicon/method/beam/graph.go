package beam

import (
	"cmp"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// Graph is a graph of synonyms and antonyms, ready to be searched. It is not safe for concurrent use.
type Graph struct {
	outgoing map[string][]lexical.Edge
	alphabet *collate.Collator
}

// NewGraph indexes edges. Ties between words go by the alphabet of the language with the given tag.
func NewGraph(edges []lexical.Edge, tag string) *Graph {
	outgoing := map[string][]lexical.Edge{}
	for _, edge := range edges {
		outgoing[edge.From] = append(outgoing[edge.From], edge)
	}
	return &Graph{outgoing: outgoing, alphabet: collate.New(language.Make(tag))}
}

// merit is the paper's measure of a word's importance: its number of relations.
func (g *Graph) merit(word string) int { return len(g.outgoing[word]) }

// compare puts the better of two candidates first.
func (g *Graph) compare(a, b release.Node) int {
	if a.Merit != b.Merit {
		return cmp.Compare(b.Merit, a.Merit)
	}
	return cmp.Or(g.alphabet.CompareString(a.Word, b.Word), cmp.Compare(a.Word, b.Word))
}

// candidates returns the relatives of a tree's node that are not yet taken, best first.
// Of two relations between the same words, the one that is stored first counts.
func (g *Graph) candidates(tree release.Tree, parent int, taken map[string]bool) []release.Node {
	from := tree.Nodes[parent]
	var nodes []release.Node
	for _, edge := range g.outgoing[from.Word] {
		if taken[edge.To] {
			continue
		}
		sign := from.Sign
		if edge.Antonym {
			sign = -sign
		}
		nodes = append(nodes, release.Node{
			Word: edge.To, Parent: parent, Level: from.Level + 1,
			Sign: sign, Antonym: edge.Antonym, Merit: g.merit(edge.To),
		})
	}
	slices.SortStableFunc(nodes, g.compare)
	return slices.CompactFunc(nodes, func(a, b release.Node) bool { return a.Word == b.Word })
}
