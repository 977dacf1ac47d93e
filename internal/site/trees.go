package site

import (
	"context"
	"io"

	"github.com/a-h/templ"

	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/view"
	"github.com/duygu-lexicon/duygu/templates"
)

func (s *Site) addTrees() error {
	if len(s.trees.Trees) == 0 {
		return nil
	}
	s.addPage(paths.Trees, paths.Trees, func(p *view.Page) templ.Component { return templates.Trees(p, s.in.Config.Beam, s.trees.Overview()) })
	for i, tree := range s.trees.Trees {
		s.addPage(paths.Tree(tree.Nodes[0].Word), paths.Trees, func(p *view.Page) templ.Component { return templates.Tree(p, s.trees.Page(i)) })
	}
	for path, draw := range s.trees.Files() {
		s.addFile(path, func(w io.Writer) error {
			style, _, err := s.Render(s.shared.Assets["drawing.css"])
			if err != nil {
				return err
			}
			file := draw()
			file.Style = string(style)
			return templates.TreeFile(file).Render(context.Background(), w)
		})
	}
	return nil
}
