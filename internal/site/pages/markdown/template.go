package markdown

import (
	"bytes"
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template"
	"text/template/parse"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"github.com/duygu-lexicon/duygu/internal/support/diagnostic"
)

// page is a page's source on its way to Markdown.
type page struct {
	Facts
	file     string
	problems *diagnostic.List

	output bytes.Buffer
	// sourceMap has an entry for each node of the template that has run.
	sourceMap  []mapping
	quotesRuns bool
}

// mapping says that the output from an offset on came from a line of the source.
type mapping struct{ offset, line int }

func (p *page) at(line int) diagnostic.Position { return diagnostic.Position{File: p.file, Line: line} }

// current is the position of the action that is running.
func (p *page) current() diagnostic.Position { return p.at(p.sourceMap[len(p.sourceMap)-1].line) }

// positionOf finds the source of an offset in the output.
func (p *page) positionOf(offset int) diagnostic.Position {
	for _, m := range slices.Backward(p.sourceMap) {
		if m.offset <= offset {
			return p.at(m.line + bytes.Count(p.output.Bytes()[m.offset:offset], []byte("\n")))
		}
	}
	return p.at(0)
}

// templateError is how text/template words its errors, which have no type that gives the line.
var templateError = regexp.MustCompile(`^template: page:(\d+):(?:\d+:)? (?:executing "page" at )?(.*?)(?: started at page:(\d+))?$`)

// execute runs the source as a Go template, and reports whether the project has a use for the page.
func (p *page) execute(source string) (needed bool) {
	source = escapeCode(source)
	t, err := template.New("page").Funcs(p.functions()).Funcs(template.FuncMap{lineMarker: p.markLine}).Parse(source)
	if err == nil {
		insertLineMarkers(t.Root, source)
		err = t.Execute(&p.output, nil)
	}
	if errors.Is(err, errNotNeeded) {
		return false
	}
	if err != nil {
		line, message := 0, err.Error()
		if parts := templateError.FindStringSubmatch(message); parts != nil {
			line, _ = strconv.Atoi(cmp.Or(parts[3], parts[1]))
			message = parts[2]
		}
		if at, cause := findUnclosed(source); at > 0 && t == nil {
			line, message = at, cause
		}
		p.problems.Errorf(p.at(line), "%s; to show {{ as it is, put it in `code`", message)
	}
	return true
}

// escapeCode keeps the template from reading any {{ in a code block or a code span.
func escapeCode(source string) string {
	var code []text.Segment
	for _, node := range descendants(converter.Parser().Parse(text.NewReader([]byte(source)))) {
		if node.Kind() == ast.KindCodeBlock || node.Kind() == ast.KindFencedCodeBlock {
			code = append(code, node.Lines().Sliced(0, node.Lines().Len())...)
		} else if leaf, ok := node.(*ast.Text); ok && node.Parent().Kind() == ast.KindCodeSpan {
			code = append(code, leaf.Segment)
		}
	}
	slices.SortFunc(code, func(a, b text.Segment) int { return a.Start - b.Start }) // footnotes come last in the tree
	var escaped strings.Builder
	done := 0
	for _, segment := range code {
		escaped.WriteString(source[done:segment.Start])
		escaped.WriteString(strings.ReplaceAll(source[segment.Start:segment.Stop], "{{", `{{"{{"}}`))
		done = segment.Stop
	}
	return escaped.String() + source[done:]
}

const lineMarker = "_line"

func (p *page) markLine(line int) string {
	p.sourceMap = append(p.sourceMap, mapping{p.output.Len(), line})
	return ""
}

// insertLineMarkers puts {{_line N}} before every node, which fills the source map as the template runs.
func insertLineMarkers(list *parse.ListNode, source string) {
	if list == nil {
		return
	}
	var nodes []parse.Node
	for _, node := range list.Nodes {
		line := &parse.NumberNode{IsInt: true, Int64: int64(1 + strings.Count(source[:node.Position()], "\n"))}
		call := &parse.CommandNode{Args: []parse.Node{parse.NewIdentifier(lineMarker), line}}
		nodes = append(nodes, &parse.ActionNode{Pipe: &parse.PipeNode{Cmds: []*parse.CommandNode{call}}}, node)

		var branch parse.BranchNode
		switch node := node.(type) {
		case *parse.IfNode:
			branch = node.BranchNode
		case *parse.RangeNode:
			branch = node.BranchNode
		case *parse.WithNode:
			branch = node.BranchNode
		}
		insertLineMarkers(branch.List, source)
		insertLineMarkers(branch.ElseList, source)
	}
	list.Nodes = nodes
}
