package view

import "github.com/duygu-lexicon/duygu/internal/project/release"

// Drawing is a tree laid out in pixels.
type Drawing struct {
	Title         string
	Width, Height int
	Nodes         []DrawnNode
}

// DrawnNode is a word in a Drawing. X is its left edge and Y its middle.
type DrawnNode struct {
	release.Node
	X, Y, Width int
	// Edge is the SVG path from its parent.
	Edge string
	// Path is the term's page, if it has one.
	Path string
	// Doubtful says that the general lexicon's signs contradict its relation to its parent.
	Doubtful bool
	// Class has the CSS classes of its sign and fate.
	Class string
	// Aside follows the word: its merit, the cut that pruned it, and a mark if its relation is doubtful.
	Aside string
	// Rival names the tree that gave the word the other sign. It starts at RivalX, and links to RivalPath.
	Rival, RivalPath string
	RivalX           int
}

// Drawings are the same tree for wide and for narrow screens.
type Drawings struct {
	Wide, Narrow Drawing
	Key          []KeyEntry
}

// KeyEntry explains a Symbol in a drawing, or else the edges of a Class.
type KeyEntry struct {
	Symbol, Class, Text string
	// Y is its row's middle in a TreeFile.
	Y int
}

// TreeFile is a tree with its key, as an SVG file of its own.
type TreeFile struct {
	// Drawing is as large as the file, key included.
	Drawing
	Key     []KeyEntry
	English bool
	Style   string
}

// TreeView is a tree with or without its pruned candidates.
type TreeView struct {
	// Steps draws the first level, then the first two, and so on up to the whole tree.
	Steps []Drawings
	// File and EnglishFile are the paths of its SVG downloads.
	File, EnglishFile string
	// Doubts tell of the relations in it that the lexicon's scores contradict.
	Doubts []string
}

// Whole is the last of the steps.
func (v TreeView) Whole() Drawings { return v.Steps[len(v.Steps)-1] }

// Tree is the page of a seed.
type Tree struct {
	Seed    release.Node
	Summary string
	// Kept leaves out the pruned candidates, which Full has.
	Kept, Full TreeView
	// Levels tells what happened at each level.
	Levels         []string
	Translated     bool
	Previous, Next Link
}

// TreeCard is a tree in the overview.
type TreeCard struct {
	Seed   release.Node
	Path   string
	Sketch Drawing
}

// TreeGroup is the trees whose seeds have one sign.
type TreeGroup struct {
	Title string
	Cards []TreeCard
}
