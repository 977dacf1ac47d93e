package site

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/drawing"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/view"
	"github.com/duygu-lexicon/duygu/templates"
)

// The size of a tree in the overview, in pixels.
const sketchWidth, sketchHeight = 140, 84

func (s *Site) addTrees() error {
	trees := s.in.Release.Trees
	if len(trees) == 0 {
		return nil
	}
	s.addPage(paths.Trees, paths.Trees, func(p *view.Page) templ.Component {
		return templates.Trees(p, s.in.Config.Beam, s.treeGroups())
	})
	for i, tree := range trees {
		seed := tree.Nodes[0].Word
		s.addPage(paths.Tree(seed), paths.Trees, func(p *view.Page) templ.Component { return templates.Tree(p, s.treePage(i)) })
		for _, pruned := range []bool{false, true} {
			s.addTreeFile(tree, pruned, false)
			if isTranslated(tree) {
				s.addTreeFile(tree, pruned, true)
			}
		}
	}
	return nil
}

func (s *Site) addTreeFile(tree release.Tree, pruned, english bool) {
	s.addFile(treeFile(tree, pruned, english), func(w io.Writer) error {
		style, _, err := s.Render(s.shared.Assets["drawing.css"])
		if err != nil {
			return err
		}
		file := s.draw(tree, drawing.Options{Pruned: pruned}).File()
		file.Style, file.English = string(style), english
		return templates.TreeFile(file).Render(context.Background(), w)
	})
}

func treeFile(tree release.Tree, pruned, english bool) string {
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

func (s *Site) draw(tree release.Tree, options drawing.Options) drawing.Tree {
	options.Words = s.shared.Words
	options.Term = func(word string) (string, int) {
		if entry := s.terms.Find(word); entry != nil {
			return entry.Path, cmp.Compare(entry.Score(), 0)
		}
		return "", 0
	}
	return drawing.New(tree, options)
}

func (s *Site) treeGroups() []view.TreeGroup {
	var groups []view.TreeGroup
	for _, side := range []struct {
		sign int
		key  string
	}{{1, "tree.positive_seeds"}, {-1, "tree.negative_seeds"}} {
		group := view.TreeGroup{Title: s.shared.T(side.key)}
		for _, tree := range s.in.Release.Trees {
			if seed := tree.Nodes[0]; seed.Sign == side.sign {
				sketch := s.draw(tree, drawing.Options{}).Sketch(sketchWidth, sketchHeight, s.in.Config.Beam.Depth)
				group.Cards = append(group.Cards, view.TreeCard{Seed: seed, Path: paths.Tree(seed.Word), Sketch: sketch})
			}
		}
		if len(group.Cards) > 0 {
			groups = append(groups, group)
		}
	}
	return groups
}

func (s *Site) treePage(i int) view.Tree {
	trees := s.in.Release.Trees
	tree := trees[i]
	link := func(at int) view.Link {
		seed := trees[(at+len(trees))%len(trees)].Nodes[0].Word
		return view.Link{Title: seed, Path: paths.Tree(seed)}
	}
	return view.Tree{
		Seed: tree.Nodes[0], Translated: isTranslated(tree),
		Summary: s.shared.T("tree.summary", s.shared.Sign(tree.Nodes[0].Sign), s.shared.Count(len(tree.Nodes)-1), s.tellFates(tree.Nodes[1:])),
		Kept:    s.treeView(tree, false), Full: s.treeView(tree, true),
		Previous: link(i - 1), Next: link(i + 1),
		Levels: s.tellLevels(tree),
	}
}

func (s *Site) treeView(tree release.Tree, pruned bool) view.TreeView {
	v := view.TreeView{
		File: treeFile(tree, pruned, false), EnglishFile: treeFile(tree, pruned, true),
		Doubts: s.draw(tree, drawing.Options{Pruned: pruned}).Doubts(s.shared.Translate(s.in.Config.Beam.Graph)),
	}
	for level := 1; level <= depthOf(tree); level++ {
		v.Steps = append(v.Steps, s.draw(tree, drawing.Options{Pruned: pruned, Levels: level}).Drawings())
	}
	return v
}

func depthOf(tree release.Tree) int { return tree.Nodes[len(tree.Nodes)-1].Level }

func (s *Site) tellLevels(tree release.Tree) []string {
	levels := []string{s.shared.T("tree.level_seed")}
	for level := 2; level <= depthOf(tree); level++ {
		nodes := slices.DeleteFunc(slices.Clone(tree.Nodes), func(node release.Node) bool { return node.Level != level })
		levels = append(levels, s.shared.T("tree.level", s.shared.Count(level), s.tellFates(nodes)))
	}
	return levels
}

// tellFates says what became of some candidates, such as "3 kept, 1 dropped, 2 pruned by β".
func (s *Site) tellFates(nodes []release.Node) string {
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
	for _, fate := range []string{"kept", "dropped", "overruled", string(release.ByAlpha), string(release.ByBeta)} {
		if counts[fate] > 0 || fate == "kept" {
			parts = append(parts, s.shared.T("tree.fate_"+fate, s.shared.Count(counts[fate])))
		}
	}
	return strings.Join(parts, ", ")
}
