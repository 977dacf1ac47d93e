package treepage

import (
	"slices"
	"strconv"

	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

var cutSigns = map[release.Cut]string{release.ByAlpha: " α", release.ByBeta: " β"}

func (l layout) title() string { return l.words.T("tree.title", l.nodes[0].Word) }

func (l layout) describe(node release.Node, doubtful bool) view.DrawnNode {
	drawn := view.DrawnNode{Node: node, Doubtful: doubtful, Class: view.Tone(node.Sign), Aside: strconv.Itoa(node.Merit) + cutSigns[node.Pruned]}
	if node.Antonym {
		drawn.Class += " antonym"
	}
	if doubtful {
		drawn.Class += " doubtful"
		drawn.Aside += " ?"
	}
	switch {
	case node.Pruned != "":
		drawn.Class += " pruned"
	case node.IsOverruled():
		drawn.Class += " overruled"
		drawn.Rival = l.words.T("tree.seed_mark", view.Mark(-node.Sign))
	case node.IsDropped():
		drawn.Class += " conflict"
		drawn.Rival = "× " + node.Conflict
	}
	drawn.Width = insets + max(textWidth(node.Word, wordSize), textWidth(node.English, wordSize)) + textWidth(drawn.Aside, asideSize)
	if drawn.Rival != "" {
		drawn.RivalX, drawn.RivalPath = drawn.Width+6, paths.Tree(node.Conflict)
	}
	return drawn
}

// key explains the edges and numbers, and those other marks that the tree has.
func (l layout) key() []view.KeyEntry {
	key := []view.KeyEntry{
		{Class: "synonym", Text: l.words.T("tree.key_synonym")},
		{Class: "antonym", Text: l.words.T("tree.key_antonym")},
		{Symbol: "+ −", Text: l.words.T("tree.key_sign")},
		{Symbol: "12", Text: l.words.T("tree.key_merit")},
	}
	add := func(symbol, message string, has func(view.DrawnNode) bool) {
		if slices.ContainsFunc(l.nodes, has) {
			key = append(key, view.KeyEntry{Symbol: symbol, Text: l.words.T(message)})
		}
	}
	add("α", "tree.key_alpha", func(node view.DrawnNode) bool { return node.Pruned == release.ByAlpha })
	add("β", "tree.key_beta", func(node view.DrawnNode) bool { return node.Pruned == release.ByBeta })
	add("×", "tree.key_conflict", view.DrawnNode.IsDropped)
	add(l.words.T("tree.seed"), "tree.key_seed", view.DrawnNode.IsOverruled)
	add("?", "tree.key_doubtful", func(node view.DrawnNode) bool { return node.Doubtful })
	return key
}

// doubts says in a sentence each which relations are doubtful, and that they come from the source.
func (l layout) doubts(source string) (doubts []string) {
	for _, node := range l.nodes {
		message := "tree.doubtful_synonym"
		if node.Antonym {
			message = "tree.doubtful_antonym"
		}
		if node.Doubtful {
			doubts = append(doubts, l.words.T(message, source, node.Word, l.nodes[node.Parent].Word))
		}
	}
	return doubts
}
