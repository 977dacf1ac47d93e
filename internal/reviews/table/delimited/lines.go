package delimited

import (
	"bytes"
	"io"
	"strings"
)

// Lines reads plain text a line at a time. It never waits for more input than the next line.
type Lines struct {
	window
	end byte
}

// NewLines reads lines that end in LF or CRLF or, in a text with no LF at all, in CR.
func NewLines(r io.Reader) *Lines {
	return &Lines{window: window{source: r, line: 1}, end: '\n'}
}

// Next returns the next line without its end, and its number. After the last it returns io.EOF.
func (l *Lines) Next() (text string, line int, err error) {
	for {
		size := l.nextSize()
		if size == 0 && l.endsInCR() {
			l.end = '\r'
			continue
		}
		if size == 0 && l.atEOF() {
			size = len(l.unread)
		}
		if size > 0 {
			text = strings.TrimSuffix(strings.TrimSuffix(l.unread[:size], "\n"), "\r")
			line, err = l.take(size, 1)
			return text, line, err
		}
		if err := l.extend(l.holdsEnd); err != nil {
			return "", l.line, err
		}
	}
}

// Ready reports whether Next can return a line without waiting for input.
func (l *Lines) Ready() bool { return l.nextSize() > 0 }

// nextSize returns the size of the next line with its end, or 0 if that has not arrived.
func (l *Lines) nextSize() int { return strings.IndexByte(l.unread, l.end) + 1 }

func (l *Lines) holdsEnd(latest []byte, _ int) bool { return bytes.IndexByte(latest, l.end) >= 0 }

func (l *Lines) endsInCR() bool {
	return l.line == 1 && (l.atEOF() || len(l.unread) > MaxRow) && strings.Contains(l.unread, "\r")
}
