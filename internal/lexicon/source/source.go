// Package source reads the inputs that site.toml names into plain values. Each role, such as
// dictionary or graph, has a table of the formats that it can be read from.
package source

import (
	"fmt"
	"io"
	"io/fs"
	"iter"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/charset"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/wordlist"
)

// english is the tag of the language that every dictionary translates from.
const english = "en"

// Reader reads one project's inputs. It is safe for concurrent use.
type Reader struct {
	// Language is the project's BCP 47 tag, which decides casing.
	Language string
	// Open opens a file by its path in site.toml.
	Open func(path string) (fs.File, error)
}

// parser reads one format into a T.
type parser[T any] struct {
	// each reads the files one by one. A format without it reads its fixed set of files together.
	each     func(into T, f file) error
	together func(into T, files []file) error
	// raw leaves the files undecoded, for archives and for package table.
	raw bool
}

// formats are a role's parsers, under the names by which package config has checked the input.
type formats[T any] map[string]parser[T]

// read reads an input. Size counts what has been read, so that a file in another format does not pass as empty.
func (all formats[T]) read(r Reader, in config.Input, into T, size func() int) error {
	if len(in.Files) == 0 {
		return nil
	}
	chosen, ok := all[in.Format]
	if !ok {
		return fmt.Errorf("%s: there is no reader for the format %q", in.Files[0], in.Format)
	}
	files := make([]file, len(in.Files))
	for i, path := range in.Files {
		var err error
		if files[i], err = r.load(path, in.Encoding, chosen.raw); err != nil {
			return err
		}
	}
	before := size()
	if err := chosen.read(into, files); err != nil {
		return err
	}
	if size() == before {
		return fmt.Errorf("%s: nothing in it can be read in the format %q", strings.Join(in.Files, ", "), in.Format)
	}
	return nil
}

func (p parser[T]) read(into T, files []file) error {
	if p.each == nil {
		return p.together(into, files)
	}
	for _, one := range files {
		if err := p.each(into, one); err != nil {
			return err
		}
	}
	return nil
}

// file is the whole content of one file.
type file struct {
	name, content string
	// encoding is that of a raw file's content.
	encoding string
}

func (r Reader) load(path, encoding string, raw bool) (file, error) {
	opened, err := r.Open(path)
	if err != nil {
		return file{}, err
	}
	defer func() { _ = opened.Close() }()
	var content strings.Builder
	if info, err := opened.Stat(); err == nil {
		content.Grow(int(info.Size()))
	}
	var from io.Reader = opened
	if !raw {
		from, err = charset.Decode(opened, encoding)
	}
	if err == nil {
		_, err = io.Copy(&content, from)
	}
	if err != nil {
		return file{}, fmt.Errorf("%s: %w", path, err)
	}
	return file{name: path, content: content.String(), encoding: encoding}, nil
}

// allLines yields every line with its number, and without its line ending.
func (f file) allLines() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(f.content) {
			number++
			if !yield(number, strings.TrimRight(line, "\r\n")) {
				return
			}
		}
	}
}

// lines is allLines without the blank ones and the # comments.
func (f file) lines() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for number, line := range f.allLines() {
			if text := strings.TrimSpace(line); text != "" && text[0] != '#' && !yield(number, line) {
				return
			}
		}
	}
}

// rows reads a raw file as a user's own table.
func (f file) rows(columns ...string) ([]table.Row, error) {
	return wordlist.Read(strings.NewReader(f.content), f.name, f.encoding, columns...)
}

// fault is an error on one line of the file.
func (f file) fault(line int, message string, args ...any) error {
	return fmt.Errorf("%s: line %d: %w", f.name, line, fmt.Errorf(message, args...))
}

// normalise writes a term as the engine looks it up.
func normalise(tag, term string) string {
	term = strings.TrimSpace(term)
	if strings.Contains(term, "  ") || strings.ContainsAny(term, "\t\r\u00a0") {
		term = collapsed(term)
	}
	return engine.Lower(tag, term)
}
