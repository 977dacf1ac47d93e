// Package markdown renders a publisher's pages, with their figures filled in from the results.
package markdown

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
	"golang.org/x/text/unicode/norm"
)

// converter leaves raw HTML out. It aligns table cells by attribute, since the site allows no inline style.
var converter = goldmark.New(
	goldmark.WithExtensions(
		extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)),
		extension.Strikethrough, extension.Linkify, extension.Footnote),
	goldmark.WithParserOptions(parser.WithAutoHeadingID()))

// Document is a parsed page.
type Document struct {
	// Title is the first top-level heading, and Summary the first paragraph.
	Title, Summary string

	source []byte
	root   ast.Node
}

// Target is where a link leads. Without a URL, the link becomes plain text.
type Target struct {
	URL string
	// Lang is the language of the link's text, if it is not the page's.
	Lang string
}

// Parse reads Markdown.
func Parse(source []byte) *Document {
	context := parser.NewContext(parser.WithIDs(headingIDs{"main": true}))
	d := &Document{source: source, root: converter.Parser().Parse(text.NewReader(source), parser.WithContext(context))}
	for node := d.root.FirstChild(); node != nil; node = node.NextSibling() {
		if heading, ok := node.(*ast.Heading); ok && heading.Level == 1 {
			d.Title = cmp.Or(d.Title, d.plainText(node))
		} else if node.Kind() == ast.KindParagraph {
			d.Summary = cmp.Or(d.Summary, d.plainText(node))
		}
	}
	return d
}

// HTML renders the document, once, with every link and image sent where resolve says.
func (d *Document) HTML(resolve func(destination string) (Target, error)) (string, error) {
	for _, node := range descendants(d.root) {
		if err := prepare(node, resolve); err != nil {
			return "", err
		}
	}
	var html bytes.Buffer
	if err := converter.Renderer().Render(&html, d.source, d.root); err != nil {
		return "", fmt.Errorf("rendering Markdown: %w", err)
	}
	return scrollers.Replace(html.String()), nil
}

// scrollers let wide tables and code scroll on their own, by keyboard too.
var scrollers = strings.NewReplacer(
	"<table>", `<div class="scroll" tabindex="0"><table>`, "</table>", "</table></div>", "<pre>", `<pre tabindex="0">`)

func prepare(node ast.Node, resolve func(string) (Target, error)) error {
	var destination *[]byte
	switch node := node.(type) {
	case *ast.Link:
		destination = &node.Destination
	case *ast.Image:
		destination = &node.Destination
	default:
		return nil
	}
	target, err := resolve(string(*destination))
	if err != nil {
		return err
	}
	*destination = []byte(target.URL)
	if target.URL == "" {
		for child := node.FirstChild(); child != nil; child = node.FirstChild() {
			node.Parent().InsertBefore(node.Parent(), node, child)
		}
		node.Parent().RemoveChild(node.Parent(), node)
	} else if target.Lang != "" {
		node.SetAttributeString("lang", target.Lang)
	}
	return nil
}

func descendants(node ast.Node) []ast.Node {
	var nodes []ast.Node
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		nodes = append(append(nodes, child), descendants(child)...)
	}
	return nodes
}

func (d *Document) plainText(node ast.Node) string {
	var plain []byte
	for _, node := range descendants(node) {
		if leaf, ok := node.(*ast.Text); ok {
			plain = append(plain, leaf.Value(d.source)...)
			if leaf.SoftLineBreak() {
				plain = append(plain, ' ')
			}
		}
	}
	return string(util.ResolveEntityNames(util.UnescapePunctuations(plain)))
}

// headingIDs makes anchors that keep every letter. Goldmark's own drop those outside ASCII.
type headingIDs map[string]bool

func (taken headingIDs) Generate(heading []byte, _ ast.NodeKind) []byte {
	words := strings.FieldsFunc(strings.ToLower(norm.NFC.String(string(heading))), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	base := cmp.Or(strings.Join(words, "-"), "section")
	id := base
	for n := 1; taken[id]; n++ {
		id = base + "-" + strconv.Itoa(n)
	}
	taken[id] = true
	return []byte(id)
}

func (taken headingIDs) Put(id []byte) { taken[string(id)] = true }
