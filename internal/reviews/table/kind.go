package table

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/charset"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
)

// Why a file is not read at all.
var (
	ErrNotTable = errors.New("this is not a table, nor a text a line")
	ErrOldBook  = errors.New("cannot read this kind of spreadsheet; save it as .xlsx, with no password, or as CSV")
	ErrBadGzip  = errors.New("the gzip file is damaged or cut short; download or pack it again")
)

func notTable(what string) error {
	return fmt.Errorf("%w, but %s; export the reviews as CSV, XLSX or JSON", ErrNotTable, what)
}

// start tells the file's kind by its first bytes, or else by its name, and reads as far as its first rows.
func (f *File) start(r io.Reader, options Options, hints delimited.Hints) error {
	raw, head, err := unzipped(r)
	if err != nil {
		return err
	}
	extension := path.Ext(strings.TrimSuffix(strings.ToLower(f.Name), ".gz"))
	switch {
	case extension == ".ods" || extension == ".numbers" || extension == ".xlsb" || strings.HasPrefix(head, "\xd0\xcf\x11\xe0"):
		return ErrOldBook
	case strings.HasPrefix(head, "PK\x03\x04"):
		return f.startWorkbook(r, raw, options, hints)
	case hasPrefix(head, binarySignatures) || strings.Contains(head[:min(len(head), 512)], "\x00\x00\x00"):
		return notTable(binaryFile)
	}
	decoded, err := charset.Declared(raw, options.Encoding)
	if err != nil {
		return err
	}
	text, head := withHead(decoded)
	if options.Pasted { // It is in memory already, so all of it can be looked at.
		whole, err := io.ReadAll(text)
		if err != nil {
			return err
		}
		head = string(whole)
		text = bufio.NewReader(strings.NewReader(head))
	}
	if err := refuseOtherText(head, extension); err != nil {
		return err
	}
	return f.startText(text, head, extension, options, hints)
}

func (f *File) startText(text io.Reader, head, extension string, options Options, hints delimited.Hints) (err error) {
	asked := len(hints.Names) > 0 || hints.Header != 0
	// Standard input owes every line an answer, so its content does not make it a table.
	sniffed := asked || f.Name != StandardInput
	isTable := extension == ".csv" || extension == ".tsv" || sniffed && delimited.StartsTable(head)
	if !isTable && (options.Pasted || !asked && sniffed) {
		if cells, copied := delimited.CopiedCells(head, options.Pasted, hints); copied {
			hints, isTable = cells, true
		}
	}
	switch namedLines := extension == ".jsonl" || extension == ".ndjson"; {
	case namedLines || extension == ".json" || sniffed && startsJSON(head):
		return f.startJSON(text, namedLines, options)
	case isTable || asked:
		f.Kind, f.next = Delimited, f.nextRow
		f.layout, err = delimited.Open(text, hints)
		return err
	case sniffed:
		err = refuseGarbled(strings.Split(head, "\n"))
	case startsJSON(head) || delimited.StartsTable(head):
		f.Notes = append(f.Notes, "this looks like a table, but each line is read as a text; to read a table here, name its column")
	}
	f.Columns, f.TextColumns, f.Sides = []string{"text"}, []int{0}, []Side{delimited.Unsided}
	f.lines, f.next = delimited.NewLines(text), f.nextLine
	return err
}

// withHead returns a stream and its first bytes, without waiting for more than one.
func withHead(r io.Reader) (*bufio.Reader, string) {
	buffered := bufio.NewReaderSize(&sticky{Reader: r}, 16<<10)
	_, _ = buffered.Peek(1) // A failure comes up again when the stream is read.
	head, _ := buffered.Peek(buffered.Buffered())
	return buffered, string(head)
}

// sticky repeats a reader's first error, which Peek would swallow.
type sticky struct {
	io.Reader
	err error
}

func (s *sticky) Read(p []byte) (n int, _ error) {
	if s.err == nil {
		n, s.err = s.Reader.Read(p)
	}
	return n, s.err
}

// unzipped is withHead for a stream that may be gzipped.
func unzipped(r io.Reader) (io.Reader, string, error) {
	raw, head := withHead(r)
	if !strings.HasPrefix(head, "\x1f\x8b") {
		return raw, head, nil
	}
	unpacked, err := gzip.NewReader(raw)
	if err != nil {
		return nil, "", ErrBadGzip
	}
	raw, head = withHead(gzipped{unpacked})
	return raw, head, nil
}

type gzipped struct{ io.Reader }

func (g gzipped) Read(p []byte) (int, error) {
	n, err := g.Reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = ErrBadGzip
	}
	return n, err
}

const binaryFile = "a picture, an archive or another binary file"

var (
	binarySignatures = []string{"\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a", "%PDF-", "Rar!\x1a", "7z\xbc\xaf", "BZh9", "\xfd7zXZ", "\x28\xb5\x2f\xfd", "PK\x05\x06"}
	markupStarts     = []string{"<!doctype", "<!--", "<?xml", "<html", "<head", "<meta", "<body", "<table", "<style", "<svg", "mime-version:", `{\rtf`}
)

func hasPrefix(text string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// refuseOtherText knows by its decoded start a file that would otherwise be scored line by line.
func refuseOtherText(head, extension string) error {
	controls := 0
	for i := range len(head) {
		if c := head[i]; c > 1 && c < '\t' || c > '\r' && c < 0x19 { // The others are common in UTF-16.
			controls++
		}
	}
	switch {
	case controls > 3 && controls > len(head)/40:
		return notTable(binaryFile)
	case hasPrefix(strings.ToLower(strings.TrimSpace(head[:min(len(head), 256)])), markupStarts):
		return notTable("a web page, XML or RTF (if it opens in a spreadsheet, save it from there)")
	case extension == ".xls" || extension == ".xlsx" || extension == ".xlsm":
		return ErrOldBook
	}
	return nil
}

// Preview returns the words around a file's first letter that depends on the encoding, by which a
// person can judge that encoding.
func Preview(r io.Reader, encoding string) (string, error) {
	raw, _, err := unzipped(r)
	if err != nil {
		return "", err
	}
	decoded, err := charset.Declared(raw, encoding)
	if err != nil {
		return "", err
	}
	lines, last := delimited.NewLines(decoded), ""
	for {
		line, _, err := lines.Next()
		if errors.Is(err, io.EOF) {
			return fmt.Sprintf("%.160s", last), nil
		}
		if err != nil {
			return "", err
		}
		if at := strings.IndexFunc(line, func(r rune) bool { return r > '~' }); at >= 0 {
			return fmt.Sprintf("%.160s", line[max(at-40, 0):]), nil
		}
		last = cmp.Or(line, last)
	}
}
