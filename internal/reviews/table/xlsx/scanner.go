package xlsx

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
)

const (
	blockSize     = 64 << 10
	maxDepth      = 256
	maxAttributes = 256
)

var (
	errShort  = errors.New("the XML is cut short")
	errSyntax = errors.New("the XML is not well-formed")
	errLong   = fmt.Errorf("a cell or tag is longer than the limit of %d MB", delimited.MaxRow>>20)
)

type tokenKind uint8

const (
	startTag tokenKind = iota // also <empty/>, which has no endTag
	endTag
	charData
	cdata
	ignorable // a comment or a declaration
)

type attribute struct{ name, value string }

// scanner splits XML into tokens, and checks that it is well-formed. Unlike encoding/xml it does
// not allocate for each token, and it keeps a token's bytes so that they can be copied unchanged.
type scanner struct {
	kind tokenKind
	raw  string
	// tag is a tag's name as written, and name is that without its namespace prefix.
	tag, name  string
	attributes []attribute
	empty      bool

	source io.Reader // nil once it has ended
	unread string
	block  []byte
	open   []string
	rooted bool
	err    error
}

// next moves to the next token. At the end, or after a failure that err then holds, it is false.
func (s *scanner) next() bool {
	for s.err == nil {
		size, err := s.split()
		switch {
		case err == nil:
			s.raw, s.unread = s.unread[:size], s.unread[size:]
			return true
		case !errors.Is(err, errShort):
			s.err = err
		case s.source != nil:
			s.err = s.extend()
		case len(s.open) > 0 || !s.rooted || strings.TrimSpace(s.unread) != "":
			s.err = errShort
		default:
			return false
		}
	}
	return false
}

// extend at least doubles the unread text, so that splitting a long token again and again stays linear.
func (s *scanner) extend() error {
	if len(s.unread) >= delimited.MaxRow {
		return errLong
	}
	if size := max(blockSize, len(s.unread)); len(s.block) < size {
		s.block = make([]byte, size)
	}
	n, err := io.ReadFull(s.source, s.block)
	s.unread += string(s.block[:n])
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		s.source, err = nil, nil
	}
	return err
}

// split reads the token at the start of the unread text, and returns its size.
func (s *scanner) split() (int, error) {
	text := s.unread
	switch {
	case len(text) < 2:
		return 0, errShort
	case text[0] != '<':
		s.kind = charData
		if size := strings.IndexByte(text, '<'); size >= 0 {
			return size, nil
		}
		return 0, errShort
	case text[1] == '/':
		return s.splitEndTag(text)
	case text[1] == '?':
		s.kind = ignorable
		return sizeThrough(text, "?>")
	case text[1] != '!':
		return s.splitStartTag(text)
	case strings.HasPrefix(text, "<!--"):
		s.kind = ignorable
		return sizeThrough(text, "-->")
	case strings.HasPrefix(text, cdataStart):
		s.kind = cdata
		return sizeThrough(text, cdataEnd)
	case len(text) < len(cdataStart):
		return 0, errShort
	}
	return 0, errSyntax // A workbook may not have a DOCTYPE.
}

const cdataStart, cdataEnd = "<![CDATA[", "]]>"

func sizeThrough(text, end string) (int, error) {
	if at := strings.Index(text, end); at >= 0 {
		return at + len(end), nil
	}
	return 0, errShort
}

func (s *scanner) splitEndTag(text string) (int, error) {
	end := s.readName(text, 2)
	switch end = skipSpace(text, end); {
	case end == len(text):
		return 0, errShort
	case text[end] != '>' || len(s.open) == 0 || s.open[len(s.open)-1] != s.tag:
		return 0, errSyntax
	}
	s.kind, s.open = endTag, s.open[:len(s.open)-1]
	return end + 1, nil
}

func (s *scanner) splitStartTag(text string) (int, error) {
	s.kind, s.attributes = startTag, s.attributes[:0]
	for at := s.readName(text, 1); ; {
		switch at = skipSpace(text, at); {
		case at == len(text) || text[at:] == "/":
			return 0, errShort
		case s.name == "" || len(s.open) == maxDepth || len(s.attributes) > maxAttributes:
			return 0, errSyntax
		case text[at] == '>':
			s.empty, s.rooted, s.open = false, true, append(s.open, s.tag)
			return at + 1, nil
		case text[at] == '/' && text[at+1] == '>':
			s.empty, s.rooted = true, true
			return at + 2, nil
		}
		var err error
		if at, err = s.readAttribute(text, at); err != nil {
			return 0, err
		}
	}
}

func (s *scanner) readName(text string, start int) (end int) {
	local := start
	for end = start; end < len(text) && inName[text[end]]; end++ {
		if text[end] == ':' {
			local = end + 1
		}
	}
	s.tag, s.name = text[start:end], text[local:end]
	return end
}

func (s *scanner) readAttribute(text string, start int) (end int, err error) {
	for end = start; end < len(text) && inName[text[end]]; {
		end++
	}
	name, equals := text[start:end], skipSpace(text, end)
	quote := skipSpace(text, equals+1)
	switch {
	case quote >= len(text):
		return 0, errShort
	case name == "" || text[equals] != '=' || text[quote] != '"' && text[quote] != '\'':
		return 0, errSyntax
	}
	for end = quote + 1; end < len(text); end++ {
		if text[end] == text[quote] {
			s.attributes = append(s.attributes, attribute{name, text[quote+1 : end]})
			return end + 1, nil
		}
	}
	return 0, errShort
}

var inName = func() (marks [256]bool) {
	for b := range marks {
		marks[b] = b > ' ' && !strings.ContainsRune(`<>/="'&`, rune(b))
	}
	return marks
}()

func skipSpace(text string, at int) int {
	for at < len(text) && text[at] <= ' ' {
		at++
	}
	return at
}

func (s *scanner) starts(name string) bool { return s.kind == startTag && s.name == name }

// ends is true of an element's end tag, and of its only tag if it is empty.
func (s *scanner) ends(name string) bool {
	return (s.kind == endTag || s.kind == startTag && s.empty) && s.name == name
}

// depth is the number of elements around the tag.
func (s *scanner) depth() int {
	if s.kind == startTag && !s.empty {
		return len(s.open) - 1
	}
	return len(s.open)
}

// prefix is the tag's namespace prefix with its colon, or "".
func (s *scanner) prefix() string { return s.tag[:len(s.tag)-len(s.name)] }

// attr returns an attribute as it is written, or "".
func (s *scanner) attr(name string) string {
	for _, a := range s.attributes {
		if a.name == name {
			return a.value
		}
	}
	return ""
}

// textAttr returns an attribute that holds text, such as a name.
func (s *scanner) textAttr(name string) string { return s.unescape(s.attr(name)) }

// text reads on to the end of the element that has just started, and returns the text in it.
func (s *scanner) text() string {
	var text joined
	for depth := s.depth(); len(s.open) > depth && s.next(); {
		switch s.kind {
		case charData:
			s.join(&text, s.unescape(s.raw))
		case cdata:
			s.join(&text, s.unescape(strings.ReplaceAll(s.raw[len(cdataStart):len(s.raw)-len(cdataEnd)], "&", "&amp;")))
		}
	}
	return text.String()
}

// joined is a text that comes in pieces. Nearly always there is only one, which then needs no copy.
type joined struct {
	first string
	rest  []byte
}

func (j *joined) String() string { return j.first + string(j.rest) }

func (s *scanner) join(text *joined, piece string) {
	switch {
	case text.first == "":
		text.first = piece
	case len(text.rest) > delimited.MaxRow:
		s.fail(errLong)
	default:
		text.rest = append(text.rest, piece...)
	}
}

// skip reads on to the end of the element that has just started.
func (s *scanner) skip() {
	for depth := s.depth(); len(s.open) > depth; {
		if !s.next() {
			return
		}
	}
}

func (s *scanner) unescape(raw string) string {
	text, err := unescape(raw)
	if err != nil {
		s.fail(err)
	}
	return text
}

// fail ends the scan. The first cause is the one that is reported.
func (s *scanner) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

// appendTag writes the start tag with some attributes set, or removed if their new value is "".
func (s *scanner) appendTag(out []byte, changes ...attribute) []byte {
	out = append(append(out, '<'), s.tag...)
	for _, a := range s.attributes {
		for _, change := range changes {
			if change.name == a.name {
				a.name = ""
			}
		}
		if a.name != "" {
			out = appendAttribute(out, a)
		}
	}
	for _, change := range changes {
		if change.value != "" {
			out = appendAttribute(out, change)
		}
	}
	if s.empty {
		out = append(out, '/')
	}
	return append(out, '>')
}

func appendAttribute(out []byte, a attribute) []byte {
	out = append(append(append(out, ' '), a.name...), `="`...)
	return append(append(out, strings.ReplaceAll(a.value, `"`, "&quot;")...), '"')
}
