package delimited

import (
	"errors"
	"io"
	"strings"
	"unicode/utf8"
)

const blockSize = 128 << 10

// window holds the unread part of a stream as one string. Lines and cells are slices of it, so
// reading allocates once a block, and what was returned stays valid.
type window struct {
	source io.Reader
	unread string
	line   int   // on which unread starts
	err    error // that ended the source
	block  []byte
}

func (w *window) atEOF() bool { return errors.Is(w.err, io.EOF) }

// extend reads until enough reports true of the newly read bytes, or the source ends.
func (w *window) extend(enough func(latest []byte, total int) bool) error {
	if w.err != nil {
		return w.err
	}
	if len(w.unread) > MaxRow {
		return &Error{Line: w.line, Err: ErrTooLong}
	}
	if w.block == nil {
		w.block = make([]byte, blockSize)
	}
	pieces, total := []string{w.unread}, 0
	var latest []byte
	for done := false; !done; {
		pieces = append(pieces, string(latest))
		var n int
		n, w.err = w.source.Read(w.block)
		latest, total = w.block[:n], total+n
		done = w.err != nil || enough(latest, total) || len(w.unread)+total > MaxRow
	}
	var joined strings.Builder
	joined.Grow(len(w.unread) + total)
	for _, piece := range pieces {
		joined.WriteString(piece)
	}
	joined.Write(latest)
	w.unread = joined.String()
	return nil
}

// take consumes size bytes that hold the given number of lines, and returns the first one's number.
func (w *window) take(size, lines int) (int, error) {
	line := w.line
	if text := w.unread[:size]; !utf8.ValidString(text) || line == 1 && isWide(text) {
		return line, &Error{Line: line, Err: ErrEncoding}
	}
	w.unread, w.line = w.unread[size:], line+lines
	return line, nil
}

// isWide spots UTF-16 without a byte order mark, whose Latin letters pass for UTF-8 between NULs.
func isWide(text string) bool {
	nuls := strings.Count(text, "\x00")
	return nuls > 2 && nuls > len(text)/3 && !strings.Contains(text, "\x00\x00")
}
