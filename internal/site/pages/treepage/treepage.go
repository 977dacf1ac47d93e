// Package treepage gathers the pages of the beam search's trees, and lays the trees out.
package treepage

import (
	"cmp"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/dictionary"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

// The size of a tree in the overview, in pixels.
const sketchWidth, sketchHeight = 140, 84

// Pages makes them from a release's trees.
type Pages struct {
	*view.Site
	Terms    *dictionary.Index
	Trees    []release.Tree
	Settings config.Beam
}

// Files has each tree's SVG downloads, with and without the pruned candidates and the English, by their paths.
func (p Pages) Files() map[string]func() view.TreeFile {
	files := map[string]func() view.TreeFile{}
	for _, tree := range p.Trees {
		for _, pruned := range []bool{false, true} {
			for _, english := range []bool{false, isTranslated(tree)} {
				files[filePath(tree, pruned, english)] = func() view.TreeFile {
					file := p.draw(tree, layoutOptions{Pruned: pruned}).file()
					file.English = english
					return file
				}
			}
		}
	}
	return files
}

func filePath(tree release.Tree, pruned, english bool) string {
	name := strings.TrimSuffix(paths.Tree(tree.Nodes[0].Word), ".html")
	if pruned {
		name += ".pruned"
	}
	if english {
		name += ".en"
	}
	return name + ".svg"
}

func isTranslated(tree release.Tree) bool {
	return slices.ContainsFunc(tree.Nodes, func(node release.Node) bool { return node.English != "" })
}

func (p Pages) draw(tree release.Tree, options layoutOptions) layout {
	options.Words = p.Words
	options.Term = func(word string) (string, int) {
		if entry := p.Terms.Find(word); entry != nil {
			return entry.Path, cmp.Compare(entry.Score(), 0)
		}
		return "", 0
	}
	return newLayout(tree, options)
}

// Overview has a sketch of each tree, by the sign of its seed.
func (p Pages) Overview() []view.TreeGroup {
	var groups []view.TreeGroup
	for _, side := range []struct {
		sign int
		key  string
	}{{1, "tree.positive_seeds"}, {-1, "tree.negative_seeds"}} {
		group := view.TreeGroup{Title: p.T(side.key)}
		for _, tree := range p.Trees {
			if seed := tree.Nodes[0]; seed.Sign == side.sign {
				sketch := p.draw(tree, layoutOptions{}).sketch(sketchWidth, sketchHeight, p.Settings.Depth)
				group.Cards = append(group.Cards, view.TreeCard{Seed: seed, Path: paths.Tree(seed.Word), Sketch: sketch})
			}
		}
		if len(group.Cards) > 0 {
			groups = append(groups, group)
		}
	}
	return groups
}

// Page returns the page of the i-th tree.
func (p Pages) Page(i int) view.Tree {
	trees := p.Trees
	tree := trees[i]
	link := func(at int) view.Link {
		seed := trees[(at+len(trees))%len(trees)].Nodes[0].Word
		return view.Link{Title: seed, Path: paths.Tree(seed)}
	}
	return view.Tree{
		Seed: tree.Nodes[0], Translated: isTranslated(tree),
		Summary: p.T("tree.summary", p.Sign(tree.Nodes[0].Sign), p.Count(len(tree.Nodes)-1), p.describeOutcomes(tree.Nodes[1:])),
		Kept:    p.treeView(tree, false), Full: p.treeView(tree, true),
		Previous: link(i - 1), Next: link(i + 1),
		Levels: p.describeLevels(tree),
	}
}

func (p Pages) treeView(tree release.Tree, pruned bool) view.TreeView {
	v := view.TreeView{
		File: filePath(tree, pruned, false), EnglishFile: filePath(tree, pruned, true),
		Doubts: p.draw(tree, layoutOptions{Pruned: pruned}).doubts(p.Translate(p.Settings.Graph)),
	}
	for level := 1; level <= depthOf(tree); level++ {
		v.Steps = append(v.Steps, p.draw(tree, layoutOptions{Pruned: pruned, Levels: level}).drawings())
	}
	return v
}

func depthOf(tree release.Tree) int { return tree.Nodes[len(tree.Nodes)-1].Level }

func (p Pages) describeLevels(tree release.Tree) []string {
	levels := []string{p.T("tree.level_seed")}
	for level := 2; level <= depthOf(tree); level++ {
		nodes := slices.DeleteFunc(slices.Clone(tree.Nodes), func(node release.Node) bool { return node.Level != level })
		levels = append(levels, p.T("tree.level", p.Count(level), p.describeOutcomes(nodes)))
	}
	return levels
}

// describeOutcomes says what became of some candidates, such as "3 kept, 1 dropped, 2 pruned by β".
func (p Pages) describeOutcomes(nodes []release.Node) string {
	counts := map[string]int{}
	for _, node := range nodes {
		switch {
		case node.Pruned != "":
			counts[string(node.Pruned)]++
		case node.IsDropped():
			counts["dropped"]++
		case node.IsOverruled():
			counts["overruled"]++
		default:
			counts["kept"]++
		}
	}
	var parts []string
	for _, outcome := range []string{"kept", "dropped", "overruled", string(release.ByAlpha), string(release.ByBeta)} {
		if counts[outcome] > 0 || outcome == "kept" {
			parts = append(parts, p.T("tree.fate_"+outcome, p.Count(counts[outcome])))
		}
	}
	return strings.Join(parts, ", ")
}

// Figure picks the tree that shows the method best: large, translated, and with an antonym.
func (p Pages) Figure() *view.TreeFigure {
	trees := slices.DeleteFunc(slices.Clone(p.Trees), func(tree release.Tree) bool { return !isTranslated(tree) })
	if len(trees) == 0 {
		return nil
	}
	worth := func(tree release.Tree) int {
		translated, antonym := 0, 0
		for _, node := range tree.Nodes {
			if node.Pruned == "" && node.English != "" && node.Conflict == "" {
				translated++
				if node.Antonym {
					antonym = 3
				}
			}
		}
		return translated + antonym
	}
	best := slices.MaxFunc(trees, func(a, b release.Tree) int { return worth(a) - worth(b) })
	drawings := p.draw(best, layoutOptions{}).drawings()
	return &view.TreeFigure{Drawings: drawings, Page: view.Link{Title: drawings.Wide.Title, Path: paths.Tree(best.Nodes[0].Word)}}
}
