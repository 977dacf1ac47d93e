package view

import "github.com/duygu-lexicon/duygu/internal/method/beam"

// Drawing is a tree laid out in pixels.
type Drawing struct {
	Title         string
	Width, Height int
	Nodes         []DrawnNode
}

// DrawnNode is a word in a Drawing. X is its left edge and Y its middle.
type DrawnNode struct {
	beam.Node
	X, Y, Width int
	// Edge is the SVG path from its parent.
	Edge string
	// Path is the term's page, if it has one.
	Path string
	// Class has the CSS classes of its sign and fate.
	Class string
	// Aside follows the word: its merit, and the cut that pruned it.
	Aside string
	// ConflictX is where the link to the tree that disagreed starts.
	ConflictX    int
	ConflictPath string
}

// Drawings are the same tree for wide and for narrow screens.
type Drawings struct{ Wide, Narrow Drawing }

// Tree is the page of a seed.
type Tree struct {
	Seed    beam.Node
	Summary string
	// Kept leaves out the pruned candidates, which Full has.
	Kept, Full Drawings
	// Levels tells what happened at each level.
	Levels     []string
	Translated bool
	// File and EnglishFile are the paths of its SVG downloads.
	File, EnglishFile string
	Previous, Next    Link
}

// TreeCard is a tree in the overview.
type TreeCard struct {
	Seed   beam.Node
	Path   string
	Sketch Drawing
}

// TreeGroup is the trees whose seeds have one sign.
type TreeGroup struct {
	Title string
	Cards []TreeCard
}
