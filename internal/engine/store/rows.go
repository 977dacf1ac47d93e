// Package store writes grammars and lexicons as the text that a release holds, and reads them back.
//
// Both are lines of tab-separated cells: a header that names the kind and version, then
// sections, each a line with its name and length followed by that many rows, then "end".
package store

import (
	"bytes"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unsafe"

	"github.com/duygu-lexicon/duygu/internal/engine"
)

// formatVersions has the version of each encoded kind. Every earlier version is read too.
var formatVersions = map[string]int{"grammar": 1, "model": 3}

// ErrNewerFormat is what decoding wraps for data from a later sitegen. Its other errors mean damage.
var ErrNewerFormat = errors.New("needs a newer sitegen")

type newerFormatError string

func (e newerFormatError) Error() string { return string(e) + ", which " + ErrNewerFormat.Error() }
func (newerFormatError) Unwrap() error   { return ErrNewerFormat }

type encoder struct{ bytes []byte }

func newEncoder(kind string) *encoder {
	e := &encoder{}
	e.row("duygu-"+kind, strconv.Itoa(formatVersions[kind]))
	return e
}

// row writes cells, less the empty ones at the end.
func (e *encoder) row(cells ...string) {
	for len(cells) > 1 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	for i, cell := range cells {
		if i > 0 {
			e.bytes = append(e.bytes, '\t')
		}
		if strings.ContainsAny(cell, "\t\r\n") {
			cell = strings.Join(strings.Fields(cell), " ")
		}
		e.bytes = append(e.bytes, cell...)
	}
	e.bytes = append(e.bytes, '\n')
}

// optionalRow writes a named value, unless it is empty.
func (e *encoder) optionalRow(name, value string) {
	if value != "" {
		e.row(name, value)
	}
}

func writeSection[T any](e *encoder, name string, rows []T, write func(T)) {
	e.row(name, strconv.Itoa(len(rows)))
	for _, row := range rows {
		write(row)
	}
}

// writeOptionalSection writes nothing where there are no rows.
func writeOptionalSection[T any](e *encoder, name string, rows []T, write func(T)) {
	if len(rows) > 0 {
		writeSection(e, name, rows, write)
	}
}

func (e *encoder) finish() []byte {
	e.row("end")
	return e.bytes
}

// decoder keeps its first error and reads only empty rows after it, so that callers check once.
type decoder struct {
	kind string
	data []byte
	// rest is the end of data that is still to be read. It is no copy.
	rest    string
	line    int
	version int
	err     error
}

type row [9]string

func newDecoder(kind string, data []byte) *decoder {
	if bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	}
	d := &decoder{kind: kind, data: data, rest: unsafe.String(unsafe.SliceData(data), len(data))}
	header := d.row()
	switch d.version, _ = strconv.Atoi(header[1]); {
	case d.err != nil:
	case header[0] != "duygu-"+kind || d.version < 1:
		d.err = errors.New("this is not a Duygu " + kind)
	case d.version > formatVersions[kind]:
		d.err = newerFormatError("the " + kind + " has format version " + header[1])
	}
	return d
}

func (d *decoder) row() (cells row) {
	if d.err != nil {
		return cells
	}
	text, start, count := d.rest, 0, 0
	for at := range len(text) {
		c := text[at]
		if c != '\t' && c != '\n' {
			continue
		}
		if count < len(cells) {
			cells[count] = text[start:at]
		}
		if c == '\n' {
			d.rest, d.line = text[at+1:], d.line+1
			return cells
		}
		start, count = at+1, count+1
	}
	d.cutShort()
	return row{}
}

// lines passes over some rows, and returns them unread.
func (d *decoder) lines(count int) []byte {
	if d.err != nil {
		return nil
	}
	text, end := d.data[len(d.data)-len(d.rest):], 0
	for left := count; left > 0; {
		// No more lines than bytes can end in so many bytes.
		if end+left > len(text) {
			d.cutShort()
			return nil
		}
		end, left = end+left, left-bytes.Count(text[end:end+left], []byte("\n"))
	}
	d.rest, d.line = d.rest[end:], d.line+count
	return text[:end]
}

func (d *decoder) cutShort() { d.err = errors.New("the " + d.kind + " is truncated") }

func (d *decoder) damaged(what string) {
	if d.err == nil {
		d.err = errors.New("the " + d.kind + " is damaged: line " + strconv.Itoa(d.line) + " has " + what)
	}
}

// expect reads a row that must start with name.
func (d *decoder) expect(name string) row {
	cells := d.row()
	if cells[0] != name {
		d.damaged(`no "` + name + `"`)
	}
	return cells
}

// optional reads what optionalRow wrote.
func (d *decoder) optional(name string) string {
	if !d.comesTo(name) {
		return ""
	}
	return d.row()[1]
}

// comesTo reports whether the next row starts with name.
func (d *decoder) comesTo(name string) bool { return strings.HasPrefix(d.rest, name+"\t") }

// sectionLength reads a section's first row, and returns its cells and the number of rows that follow.
func (d *decoder) sectionLength(name string) (row, int) {
	cells := d.expect(name)
	count := d.number(cells[1], 1<<21)
	if count > len(d.rest) {
		d.cutShort()
		return cells, 0
	}
	return cells, count
}

func readSection[T any](d *decoder, name string, read func(row) T) (rows []T) {
	_, count := d.sectionLength(name)
	rows = slices.Grow(rows, count)
	for i := 0; i < count && d.err == nil; i++ {
		rows = append(rows, read(d.row()))
	}
	return rows
}

func readOptionalSection[T any](d *decoder, name string, read func(row) T) []T {
	if !d.comesTo(name) {
		return nil
	}
	return readSection(d, name, read)
}

func (d *decoder) number(cell string, most int) int {
	n, err := strconv.Atoi(cell)
	if err != nil || n < 0 || n > most {
		d.damaged("a bad number")
		return 0
	}
	return n
}

func (d *decoder) weight(cell string) engine.Weight {
	const most = 1000
	x, err := strconv.ParseFloat(cell, 64)
	if err != nil || !(-most <= x && x <= most) {
		d.damaged("a bad weight")
		return 0
	}
	return engine.WeightOf(x)
}
