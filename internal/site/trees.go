package site

import (
	"context"
	"io"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/duygu-lexicon/duygu/internal/method/beam"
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
		s.addTreeFile(tree, false)
		if isTranslated(tree) {
			s.addTreeFile(tree, true)
		}
	}
	return nil
}

func (s *Site) addTreeFile(tree beam.Tree, english bool) {
	s.addFile(treeFile(tree, english), func(w io.Writer) error {
		style, _, err := s.Render(s.shared.Assets["drawing.css"])
		if err != nil {
			return err
		}
		return templates.TreeFile(s.draw(tree, false).Columns(), string(style), english).Render(context.Background(), w)
	})
}

func treeFile(tree beam.Tree, english bool) string {
	name := strings.TrimSuffix(paths.Tree(tree.Nodes[0].Word), ".html")
	if english {
		return name + ".en.svg"
	}
	return name + ".svg"
}

func isTranslated(tree beam.Tree) bool {
	return slices.ContainsFunc(tree.Nodes, func(node beam.Node) bool { return node.English != "" })
}

func (s *Site) draw(tree beam.Tree, withPruned bool) drawing.Tree {
	return drawing.New(tree, s.shared.T("tree.title", tree.Nodes[0].Word), withPruned, s.terms.PathOf)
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
				sketch := s.draw(tree, false).Sketch(sketchWidth, sketchHeight, s.in.Config.Beam.Depth)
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
	page := view.Tree{
		Seed: tree.Nodes[0], Translated: isTranslated(tree),
		Kept: s.draw(tree, false).Drawings(), Full: s.draw(tree, true).Drawings(),
		File: treeFile(tree, false), EnglishFile: treeFile(tree, true),
		Previous: link(i - 1), Next: link(i + 1),
		Levels: s.tellLevels(tree),
	}
	page.Summary = s.shared.T("tree.summary", s.shared.Sign(page.Seed.Sign),
		s.shared.Count(len(tree.Nodes)-1), s.shared.Count(len(page.Kept.Wide.Nodes)-1))
	return page
}

func (s *Site) tellLevels(tree beam.Tree) []string {
	count := s.shared.Count
	levels := []string{s.shared.T("tree.level_seed")}
	for level := 2; level <= tree.Nodes[len(tree.Nodes)-1].Level; level++ {
		fates := map[beam.Cut]int{}
		for _, node := range tree.Nodes {
			if node.Level == level {
				fates[node.Pruned]++
			}
		}
		levels = append(levels, s.shared.T("tree.level", count(level), count(fates[""]), count(fates[beam.ByAlpha]), count(fates[beam.ByBeta])))
	}
	return levels
}
