// Package charset turns text in a declared encoding into UTF-8.
package charset

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
)

// ErrEncoding is the cause of an error about bytes that are not valid in the declared encoding.
var ErrEncoding = delimited.ErrEncoding

// ErrIsUTF8 is the cause of an error about UTF-8 that was declared to be something else.
var ErrIsUTF8 = errors.New("the file is UTF-8, and the encoding that was named would garble it")

// Declared is Unchecked for an encoding that a user has named. Any bytes are valid in Windows-1254,
// so a wrong name would not fail: it would turn "değildi" into a word that negates nothing.
func Declared(r io.Reader, name string) (io.Reader, error) {
	canonical, err := canonicalName(name)
	if err != nil {
		return nil, err
	}
	if canonical != "utf-8" {
		r = &notUTF8{Reader: r, wide: canonical == "utf-16le" || canonical == "utf-16be"}
	}
	return Unchecked(r, name)
}

// notUTF8 judges a stream by the first block that can tell: one with a byte beyond ASCII.
type notUTF8 struct {
	io.Reader
	wide, cleared bool
	err           error
}

func (n *notUTF8) Read(p []byte) (int, error) {
	if n.err != nil {
		return 0, n.err
	}
	size, err := n.Reader.Read(p)
	if n.cleared {
		return size, err
	}
	block := p[:size]
	for i := max(size-utf8.UTFMax+1, 0); i < size; i++ {
		if !utf8.FullRune(block[i:]) { // The block ends inside a letter.
			block = block[:i]
			break
		}
	}
	switch {
	case bytes.HasPrefix(block, []byte(delimited.BOM)) || !utf8.Valid(block) || n.wide && bytes.IndexByte(block, 0) >= 0:
		n.cleared = true
	case utf8.RuneCount(block) < len(block) || n.wide && len(block) > 0:
		n.err = ErrIsUTF8
		return 0, n.err
	}
	return size, err
}
