package treepage

import (
	"fmt"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

// Distances in pixels. The font sizes are those of web/drawing/main.css.
const (
	margin    = 4
	rowHeight = 34
	columnGap = 56
	indent    = 24
	// insets is the room in a node for its sign, and between its word and its aside.
	insets    = 38
	wordSize  = 14
	asideSize = 11
	keySize   = 12
	keyRow    = 20
	// keyIndent is where a key's texts start, as templates/drawing.templ has it.
	keyIndent = 48
)

// layout places the nodes of a search's trace so that no two labels overlap.
type layout struct {
	words      view.Words
	withPruned bool
	// nodes are in reading order: each comes before its children. Their Parent indexes nodes.
	nodes []view.DrawnNode
}

// layoutOptions say what to draw of a tree.
type layoutOptions struct {
	Words view.Words
	// Pruned adds the candidates that were cut.
	Pruned bool
	// Levels is the last level to draw. Zero draws them all.
	Levels int
	// Term returns a word's page, if it has one, and its sign in the general lexicon.
	Term func(word string) (path string, sign int)
}

// newLayout takes the part of a tree that the options ask for.
func newLayout(tree release.Tree, options layoutOptions) layout {
	children := make([][]int, len(tree.Nodes))
	for at, node := range tree.Nodes {
		if node.Parent >= 0 && (options.Pruned || node.Pruned == "") && (options.Levels == 0 || node.Level <= options.Levels) {
			children[node.Parent] = append(children[node.Parent], at)
		}
	}
	l := layout{words: options.Words, withPruned: options.Pruned}
	var visit func(at, parent, parentSign int)
	visit = func(at, parent, parentSign int) {
		node := tree.Nodes[at]
		path, sign := options.Term(node.Word)
		doubtful := sign*parentSign != 0 && (sign != parentSign) != node.Antonym
		drawn := l.describe(node, doubtful)
		drawn.Parent, drawn.Path = parent, path
		l.nodes = append(l.nodes, drawn)
		self := len(l.nodes) - 1
		for _, child := range children[at] {
			visit(child, self, sign)
		}
	}
	visit(0, -1, 0)
	return l
}

// extent is a node's width with the name of the rival tree that may follow it.
func extent(node view.DrawnNode) int {
	if node.Rival == "" {
		return node.Width
	}
	return node.RivalX + textWidth(node.Rival, asideSize)
}

// drawings lays the tree out for wide and for narrow screens.
func (l layout) drawings() view.Drawings {
	return view.Drawings{Wide: l.columns(), Narrow: l.outline(), Key: l.key()}
}

// columns gives each level a column as wide as its widest label, and each leaf a row.
func (l layout) columns() view.Drawing {
	starts := map[int]int{1: margin}
	widths := map[int]int{}
	for _, node := range l.nodes {
		widths[node.Level] = max(widths[node.Level], extent(node))
	}
	for level := 1; level < len(widths); level++ {
		starts[level+1] = starts[level] + widths[level] + columnGap
	}
	nodes := l.inRows(rowHeight)
	for i := range nodes {
		node := &nodes[i]
		node.X = starts[node.Level]
		if node.Parent >= 0 {
			parent := nodes[node.Parent]
			node.Edge = curve(parent.X+extent(parent), parent.Y, node.X-columnGap, node.X, node.Y)
		}
	}
	return l.frame(nodes)
}

// file lays the tree out with its key below it.
func (l layout) file() view.TreeFile {
	file := view.TreeFile{Drawing: l.columns(), Key: l.key()}
	for i := range file.Key {
		file.Height += keyRow
		file.Key[i].Y = file.Height
		file.Width = max(file.Width, keyIndent+textWidth(file.Key[i].Text, keySize))
	}
	file.Height += keyRow
	return file
}

// outline gives each node a row of its own, indented by level, which fits a phone.
func (l layout) outline() view.Drawing {
	nodes := slices.Clone(l.nodes)
	for i := range nodes {
		node := &nodes[i]
		node.X, node.Y = margin+(node.Level-1)*indent, i*rowHeight+rowHeight/2
		if node.Parent >= 0 {
			parent := nodes[node.Parent]
			node.Edge = fmt.Sprintf("M%d %dV%dq0 6 6 6H%d", parent.X+indent/3, parent.Y+13, node.Y-6, node.X)
		}
	}
	return l.frame(nodes)
}

// sketch fits the tree's shape, without labels, into a small box.
func (l layout) sketch(width, height, levels int) view.Drawing {
	const fine = 100 // rows are found at this height, then squeezed
	nodes := l.inRows(fine)
	bottom := 0
	for _, node := range nodes {
		bottom = max(bottom, node.Y+fine/2)
	}
	step := (width - 4*margin) / max(levels-1, 1)
	for i := range nodes {
		node := &nodes[i]
		node.X, node.Y = 2*margin+(node.Level-1)*step, node.Y*height/bottom
		if node.Parent >= 0 {
			parent := nodes[node.Parent]
			node.Edge = curve(parent.X, parent.Y, parent.X, node.X, node.Y)
		}
	}
	return view.Drawing{Title: l.title(), Width: width, Height: height, Nodes: nodes}
}

// inRows gives each leaf a row, and sets each parent beside its children. Subtrees then share
// no row, so nodes of one level never meet.
func (l layout) inRows(height int) []view.DrawnNode {
	nodes := slices.Clone(l.nodes)
	children := make([][]int, len(nodes))
	for i := 1; i < len(nodes); i++ {
		children[nodes[i].Parent] = append(children[nodes[i].Parent], i)
	}
	leaves := 0
	for i := range nodes {
		if len(children[i]) == 0 {
			nodes[i].Y = leaves*height + height/2
			leaves++
		}
	}
	for i, below := range slices.Backward(children) {
		if len(below) == 0 {
			continue
		}
		nodes[i].Y = nodes[below[0]].Y
		if !l.withPruned { // a full trace is several screens tall, so its stem stays at the top
			nodes[i].Y = (nodes[i].Y + nodes[below[len(below)-1]].Y) / 2
		}
	}
	return nodes
}

// curve runs level from x0 to bend, so that it clears the longer labels of its column, then sweeps to x1.
func curve(x0, y0, bend, x1, y1 int) string {
	middle := (bend + x1) / 2
	return fmt.Sprintf("M%d %dH%dC%d %d %d %d %d %d", x0, y0, bend, middle, y0, middle, y1, x1, y1)
}

func (l layout) frame(nodes []view.DrawnNode) view.Drawing {
	drawing := view.Drawing{Title: l.title(), Nodes: nodes}
	for _, node := range nodes {
		drawing.Width = max(drawing.Width, node.X+extent(node)+margin)
		drawing.Height = max(drawing.Height, node.Y+rowHeight/2)
	}
	return drawing
}
