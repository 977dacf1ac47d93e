// Package markdown renders a publisher's pages, with their figures filled in from the results.
package markdown

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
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

	"github.com/duygu-lexicon/duygu/internal/support/diagnostic"
)

// converter leaves raw HTML out. It aligns table cells by attribute, since the site allows no inline style.
var converter = goldmark.New(
	goldmark.WithExtensions(
		extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)),
		extension.Strikethrough, extension.Linkify, extension.Footnote),
	goldmark.WithParserOptions(parser.WithAutoHeadingID()))

// Document is a parsed page.
type Document struct {
	// Title and Summary are the front matter's, or else the first top-level heading and the first paragraph.
	Title, Summary string
	// HasHeading says that the Markdown has a top-level heading of its own.
	HasHeading bool
	// QuotesRuns says that it shows figures which an edit to the rules would outdate.
	QuotesRuns bool

	page   *page
	source []byte
	root   ast.Node
}

// Link is a link or an image, as its author wrote it.
type Link struct {
	Destination string
	IsImage     bool
	At          diagnostic.Position
}

// Target is where a link leads. Without a URL, the link becomes plain text.
type Target struct {
	URL string
	// Lang is the language of the link's text, if it is not the page's.
	Lang string
}

// Parse reads a page, and adds its mistakes to problems. It returns nil for a page that is to be
// left out: a draft, or one that needs a stage which the project lacks.
func Parse(file, source string, facts Facts, problems *diagnostic.List) *Document {
	p := &page{Facts: facts, file: file, problems: problems}
	settings, body := p.cutFrontMatter(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source))
	if settings.Draft || !p.execute(body) {
		return nil
	}
	d := &Document{Title: settings.Title, Summary: settings.Description, QuotesRuns: p.quotesRuns, page: p, source: p.output.Bytes()}
	context := parser.NewContext(parser.WithIDs(headingIDs{"main": true}))
	d.root = converter.Parser().Parse(text.NewReader(d.source), parser.WithContext(context))
	for node := d.root.FirstChild(); node != nil; node = node.NextSibling() {
		if heading, ok := node.(*ast.Heading); ok && heading.Level == 1 {
			d.Title, d.HasHeading = cmp.Or(d.Title, d.plainText(node)), true
		} else if node.Kind() == ast.KindParagraph {
			d.Summary = cmp.Or(d.Summary, d.plainText(node))
		}
	}
	return d
}

// HTML renders the document, once, with every link and image sent where resolve says.
func (d *Document) HTML(resolve func(Link) Target) (string, error) {
	for _, node := range descendants(d.root) {
		switch node := node.(type) {
		case *ast.Link:
			d.redirect(node, &node.Destination, resolve)
		case *ast.Image:
			d.redirect(node, &node.Destination, resolve)
		case *ast.Text:
			d.warnOfSpace(node)
		case *ast.RawHTML:
			d.warnOfHTML(node.Segments)
		case *ast.HTMLBlock:
			d.warnOfHTML(node.Lines())
		}
	}
	var html bytes.Buffer
	if err := converter.Renderer().Render(&html, d.source, d.root); err != nil {
		return "", fmt.Errorf("rendering %s: %w", d.page.file, err)
	}
	return scrollers.Replace(html.String()), nil
}

// scrollers let wide tables and code scroll on their own, by keyboard too.
var scrollers = strings.NewReplacer(
	"<table>", `<div class="scroll" tabindex="0"><table>`, "</table>", "</table></div>", "<pre>", `<pre tabindex="0">`)

func (d *Document) redirect(node ast.Node, destination *[]byte, resolve func(Link) Target) {
	target := resolve(Link{unescape(*destination), node.Kind() == ast.KindImage, d.page.positionOf(node.Pos())})
	*destination = []byte(target.URL)
	if target.URL == "" {
		for child := node.FirstChild(); child != nil; child = node.FirstChild() {
			node.Parent().InsertBefore(node.Parent(), node, child)
		}
		node.Parent().RemoveChild(node.Parent(), node)
	} else if target.Lang != "" {
		node.SetAttributeString("lang", target.Lang)
	}
}

// openingTag matches no comment and no closing tag, which need no warning of their own.
var openingTag = regexp.MustCompile(`^\s*<([A-Za-z][\w-]*)`)

func (d *Document) warnOfHTML(lines *text.Segments) {
	first := lines.At(0)
	if tag := openingTag.FindSubmatch(first.Value(d.source)); tag != nil {
		d.page.problems.Warnf(d.page.positionOf(first.Start), "the HTML <%s> is left out; write it in Markdown, or put a whole HTML page in static/", tag[1])
	}
}

// spacedAddress matches what was meant for the end of a link or an image, but is text to Markdown.
var spacedAddress = regexp.MustCompile(`^\]\(([^()<>"\n]+ [^()<>"\n]*\.\w+)( "[^"\n]*")?\)`)

func (d *Document) warnOfSpace(leaf *ast.Text) {
	for at := leaf.Segment.Start; at < leaf.Segment.Stop && leaf.Parent().Kind() != ast.KindCodeSpan; at++ {
		if d.source[at] != ']' {
			continue
		}
		if found := spacedAddress.FindSubmatch(d.source[at:]); found != nil {
			d.page.problems.Warnf(d.page.positionOf(at), "this is shown as plain text, since the file's name has a space; write (<%s>)", found[1])
		}
	}
}

func unescape(markdown []byte) string {
	return string(util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(markdown))))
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
	return unescape(plain)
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
