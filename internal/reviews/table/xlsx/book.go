// Package xlsx reads and writes Excel workbooks a row at a time, with no temporary files. It can
// also copy a workbook with columns added to one sheet, leaving all else as it was.
//
// It runs in the browser too, so it imports nothing from outside the standard library.
package xlsx

import (
	"archive/zip"
	"bufio"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/charset"
)

// MaxUnpacked is the most bytes that a workbook may unpack to.
const MaxUnpacked = 256 << 20

// Excel's own limits.
const (
	maxRows      = 1 << 20
	maxColumns   = 1 << 14
	maxCellChars = 1<<15 - 1
)

// These bound a workbook that is small even when unpacked: its few cells lie far apart, or many share one text.
const (
	maxCells = 50_000_000
	maxText  = 1 << 30
)

// maxShared is as many different texts as MaxUnpacked has room for.
const maxShared = MaxUnpacked / len("<si><t>a</t></si>")

// Why a workbook cannot be read.
var (
	ErrNotWorkbook = errors.New("an archive, but not a workbook")
	ErrDamaged     = errors.New("the workbook is damaged")
	ErrTooLarge    = fmt.Errorf("the workbook is past the limit of %d MB unpacked, or of %d million cells or %d GB of text on a sheet; split it, or save it as CSV",
		MaxUnpacked>>20, maxCells/1_000_000, maxText>>30)
)

func damaged(where string, cause error) error {
	return fmt.Errorf("%w (%s: %w); export it again, or have Excel repair it", ErrDamaged, where, cause)
}

// Book is an open workbook.
type Book struct {
	// Sheets are the worksheets, in the order of their tabs.
	Sheets []*Sheet

	archive *zip.Reader
	parts   map[string]*zip.File // by partKey
	main    string               // the part that lists the sheets
	shared  []string             // the texts that cells refer to by number
	formats []numberFormat       // of each cell style
	epoch   epoch
}

// Open reads all of a workbook but its sheets.
func Open(r io.ReaderAt, size int64) (*Book, error) {
	archive, err := zip.NewReader(r, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // No part is ever written to disk.
		return nil, damaged("its archive", err)
	}
	b := &Book{archive: archive, parts: map[string]*zip.File{}}
	var unpacked uint64
	for _, file := range archive.File {
		b.parts[partKey(file.Name)] = file
		unpacked += min(file.UncompressedSize64, MaxUnpacked+1)
	}
	if unpacked > MaxUnpacked {
		return nil, ErrTooLarge
	}
	roots, err := b.relations("")
	if err != nil {
		return nil, err
	}
	for _, root := range roots {
		if root.kind == "officeDocument" && path.Ext(root.part) == ".xml" {
			b.main = root.part
		}
	}
	if b.main == "" {
		return nil, ErrNotWorkbook
	}
	return b, b.readMain()
}

// partKey is the same for all the ways in which writers spell a part's name.
func partKey(name string) string {
	return strings.ToLower(strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "/"))
}

func (b *Book) readMain() error {
	relations, err := b.relations(b.main)
	if err != nil {
		return err
	}
	worksheets := map[string]string{}
	for _, relation := range relations {
		switch relation.kind {
		case "worksheet":
			worksheets[relation.id] = relation.part
		case "sharedStrings":
			err = b.readShared(relation.part)
		case "styles":
			err = b.readStyles(relation.part)
		}
		if err != nil {
			return err
		}
	}
	tab := 0
	err = b.each(b.main, func(s *scanner) {
		switch {
		case s.starts("workbookPr") && isTrue(s.attr("date1904")):
			b.epoch = epoch1904
		case s.starts("sheet"):
			if part, ok := worksheets[relationID(s)]; ok {
				delete(worksheets, relationID(s))
				state := s.attr("state")
				b.Sheets = append(b.Sheets, &Sheet{Name: s.textAttr("name"), Hidden: state != "" && state != "visible", book: b, part: part, tab: tab})
			}
			tab++
		}
	})
	if err == nil && len(b.Sheets) == 0 {
		return ErrNotWorkbook
	}
	return err
}

func isTrue(value string) bool { return value == "1" || value == "true" }

func relationID(s *scanner) string {
	for _, a := range s.attributes {
		if strings.HasSuffix(a.name, ":id") {
			return a.value
		}
	}
	return ""
}

func (b *Book) readShared(part string) error {
	if b.parts[part] == nil {
		return nil // Some writers list the part and leave it out. A cell that needs it is refused.
	}
	return b.each(part, func(s *scanner) {
		if len(b.shared) > maxShared {
			s.fail(errors.New("it has millions of empty texts"))
		} else if s.starts("si") {
			b.shared = append(b.shared, richText(s))
		}
	})
}

// richText reads the element that has just started, and joins its runs of text.
func richText(s *scanner) string {
	var text joined
	for depth := s.depth(); len(s.open) > depth && s.next(); {
		if s.starts("t") {
			s.join(&text, s.text())
		} else if s.starts("rPh") { // a guide to pronunciation
			s.skip()
		}
	}
	return text.String()
}

// relation is a link from one part to another.
type relation struct{ id, kind, part string }

func relationsPart(of string) string {
	dir, name := path.Split(of)
	return dir + "_rels/" + name + ".rels"
}

func (b *Book) relations(of string) ([]relation, error) {
	if b.parts[relationsPart(of)] == nil {
		return nil, nil
	}
	var all []relation
	linked := map[string]bool{} // A part is read once, however many links it has.
	err := b.each(relationsPart(of), func(s *scanner) {
		if !s.starts("Relationship") {
			return
		}
		target := s.textAttr("Target")
		if !path.IsAbs(target) {
			target = path.Join(path.Dir(of), target)
		}
		if part := partKey(target); !linked[part] {
			linked[part], all = true, append(all, relation{s.attr("Id"), path.Base(s.attr("Type")), part})
		}
	})
	return all, err
}

// scan starts to read a part. A failure shows as the scanner's.
func (b *Book) scan(part string) *scanner {
	file := b.parts[part]
	if file == nil {
		return &scanner{err: errors.New("it is missing")}
	}
	source, err := file.Open() // It holds nothing that needs closing.
	if err != nil {
		return &scanner{err: err}
	}
	text, err := inUTF8(source)
	return &scanner{source: text, err: err}
}

// inUTF8 decodes a part that is in UTF-16, and drops its declaration, which would not be true of a copy.
func inUTF8(part io.Reader) (io.Reader, error) {
	buffered := bufio.NewReader(part)
	if mark, _ := buffered.Peek(1); len(mark) == 0 || mark[0] < 0xfe {
		return buffered, nil
	}
	decoded, err := charset.Unchecked(buffered, "")
	if err != nil {
		return nil, err
	}
	buffered = bufio.NewReader(decoded)
	if start, _ := buffered.Peek(len("<?xml")); string(start) == "<?xml" {
		_, err = buffered.ReadSlice('>')
	}
	return buffered, err
}

// each visits every token of a part.
func (b *Book) each(part string, visit func(*scanner)) error {
	s := b.scan(part)
	for s.next() {
		visit(s)
	}
	if s.err != nil {
		return damaged(part, s.err)
	}
	return nil
}
