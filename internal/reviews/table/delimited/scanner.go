package delimited

import (
	"errors"
	"io"
	"slices"
	"strings"
)

// errShort says that the window ends before the row does.
var errShort = errors.New("row is cut short")

// Scanner splits text into rows, and skips those with nothing in them.
type Scanner struct {
	// Comments skips the rows that start with #.
	Comments bool

	window
	separator byte
	// keepsLineEnds leaves CR and CRLF in a cell as they are, for a cell that is written out again.
	keepsLineEnds bool
	cells         []string // of the row being split
}

// NewScanner reads rows that end in LF, CRLF or CR.
func NewScanner(r io.Reader, separator byte) *Scanner {
	return &Scanner{window: window{source: r, line: 1}, separator: separator}
}

// ScanString is NewScanner for a text that is in memory already.
func ScanString(text string, separator byte) *Scanner {
	return &Scanner{window: window{unread: text, line: 1, err: io.EOF}, separator: separator}
}

// Next returns the next row, which stays valid. After the last it returns io.EOF.
func (s *Scanner) Next() (Row, error) {
	for {
		size, lines, err := s.split()
		if errors.Is(err, errShort) {
			if err := s.double(); err != nil {
				return Row{}, err
			}
			continue
		}
		if err != nil {
			return Row{}, &Error{Line: s.line + lines, Err: err}
		}
		row := Row{Cells: s.cells}
		if row.Line, err = s.take(size, lines); err != nil {
			return Row{}, err
		}
		if row.Reach() > 0 && !s.isComment(row.Cells[0]) {
			row.Cells = slices.Clone(row.Cells)
			return row, nil
		}
	}
}

// double at least doubles the window, so that splitting a long row again and again stays linear.
func (s *Scanner) double() error {
	return s.extend(func(_ []byte, total int) bool { return total >= max(blockSize, len(s.unread)) })
}

func (s *Scanner) isComment(text string) bool { return s.Comments && strings.HasPrefix(text, "#") }

// split puts the window's first row in s.cells, and returns how many bytes and lines it takes.
func (s *Scanner) split() (size, lines int, err error) {
	text := s.unread
	if text == "" {
		return 0, 0, errShort
	}
	s.cells = s.cells[:0]
	at, end := 0, lineEnd(text, 0)
	if s.isComment(text) {
		at = end
	}
	for {
		cell, width, err := s.quoted(text[at:])
		if err != nil {
			return 0, lines, err
		}
		if width == 0 {
			if width = strings.IndexByte(text[at:end], s.separator); width < 0 {
				width = end - at
			}
			cell = text[at : at+width]
		}
		if at += width; at > end {
			plain := PlainLineEnds(cell)
			if lines += strings.Count(plain, "\n"); !s.keepsLineEnds {
				cell = plain
			}
			end = lineEnd(text, at)
		}
		s.cells = append(s.cells, cell)
		if at == end {
			break
		}
		if len(s.cells) == MaxColumns {
			return 0, 0, ErrManyColumns
		}
		at++
	}
	switch {
	case strings.HasPrefix(text[end:], "\r\n"):
		return end + 2, lines + 1, nil
	case (text[end:] == "" || text[end:] == "\r") && !s.atEOF():
		return 0, 0, errShort
	}
	return min(end+1, len(text)), lines + 1, nil
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// PlainLineEnds turns CRLF and CR into LF.
func PlainLineEnds(text string) string {
	if strings.IndexByte(text, '\r') < 0 {
		return text
	}
	return lineEnds.Replace(text)
}

// lineEnd finds the first CR or LF from an offset on, or else the end of the text.
func lineEnd(text string, from int) int {
	// Searching a piece at a time keeps a file without LF from being searched whole for each row.
	for ; from < len(text); from += 1024 {
		piece := text[from:min(from+1024, len(text))]
		lf := strings.IndexByte(piece, '\n')
		if lf >= 0 {
			piece = piece[:lf]
		}
		if cr := strings.IndexByte(piece, '\r'); cr >= 0 {
			return from + cr
		}
		if lf >= 0 {
			return from + lf
		}
	}
	return len(text)
}

// quoted reads the cell in quotes that starts text. Its width is 0 if there is none, as when the
// quotes are part of the cell: "Titanik" çok güzeldi.
func (s *Scanner) quoted(text string) (cell string, width int, err error) {
	body, found := strings.CutPrefix(strings.TrimLeft(text, " "), `"`)
	if !found {
		return "", 0, nil
	}
	closing := closingQuote(body)
	cell = body[:closing]
	after := strings.TrimLeft(body[min(closing+1, len(body)):], " ")
	multiline := lineEnd(cell, 0) < len(cell)
	switch {
	case s.separator == Tab && multiline && strings.Contains(cell, "\t"):
		// Many tab files do not quote at all: these are rows, after a stray quote.
		return "", 0, nil
	case after == "" && !s.atEOF():
		return "", 0, errShort
	case closing < len(body) && (after == "" || after[0] == s.separator || after[0] == '\n' || after[0] == '\r'):
		return strings.ReplaceAll(cell, `""`, `"`), len(text) - len(after), nil
	case (multiline || closing == len(body)) && (s.separator == Comma || s.separator == Semicolon):
		return "", 0, ErrOpenQuote
	}
	return "", 0, nil
}

// closingQuote finds the first quote that is not doubled, or else the end of the text.
func closingQuote(text string) int {
	for at := 0; ; at += 2 {
		next := strings.IndexByte(text[at:], '"')
		if next < 0 {
			return len(text)
		}
		if at += next; !strings.HasPrefix(text[at:], `""`) {
			return at
		}
	}
}
