package xlsx

import (
	"archive/zip"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Writer writes a new workbook, one sheet after another. Each has a header that stays in view, and a filter.
type Writer struct {
	// Macros makes the workbook's type that of an .xlsm file.
	Macros bool

	archive *zip.Writer
	sheets  []writtenSheet
	part    io.Writer // of the last sheet
	pending []byte
}

type writtenSheet struct {
	name  string
	cells area
}

// NewWriter starts a workbook, which needs at least one sheet.
func NewWriter(w io.Writer) *Writer { return &Writer{archive: newArchive(w)} }

func newArchive(w io.Writer) *zip.Writer {
	archive := zip.NewWriter(w)
	// The default level takes several times as long as scoring, for a file a fifth smaller.
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestSpeed) })
	return archive
}

// createPart dates every part alike, so that the same rows give the same bytes.
func createPart(archive *zip.Writer, name string) (io.Writer, error) {
	return archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)})
}

func writePart(archive *zip.Writer, name, content string) error {
	part, err := createPart(archive, name)
	if err == nil {
		_, err = io.WriteString(part, content)
	}
	return err
}

// AddSheet ends the sheet before, and starts one with this header. A name that Excel would refuse is mended.
func (w *Writer) AddSheet(name string, columns []Column) (err error) {
	if len(columns) > maxColumns {
		return ErrFull
	}
	if err := w.endSheet(); err != nil {
		return err
	}
	w.sheets = append(w.sheets, writtenSheet{w.sheetName(name), area{top: 1, right: len(columns) - 1}})
	if w.part, err = createPart(w.archive, fmt.Sprintf("xl/worksheets/sheet%d.xml", len(w.sheets))); err != nil {
		return err
	}
	w.pending = append(w.pending, sheetStart...)
	header := make([]any, len(columns))
	for i, column := range columns {
		w.pending, header[i] = column.appendWidth(w.pending, "", i), column.Name
	}
	w.pending = append(w.pending, "</cols><sheetData>"...)
	return w.addRow(header, boldStyle)
}

func (w *Writer) sheetName(wanted string) string {
	const room = 26 // of 31, which leaves some for a number
	letters := []rune(strings.Map(func(r rune) rune {
		if r < ' ' || r > 0xffff || strings.ContainsRune(`[]:*?/\'`, r) {
			return ' '
		}
		return r
	}, wanted))
	base := strings.TrimSpace(string(letters[:min(len(letters), room)]))
	name := base
	taken := func(sheet writtenSheet) bool { return strings.EqualFold(sheet.name, name) }
	for n := 2; name == "" || slices.ContainsFunc(w.sheets, taken); n++ {
		name = strings.TrimSpace(base + " " + strconv.Itoa(n))
	}
	return name
}

// AddRow takes cells that are each a string, an int, a float64, a Percent or nil.
func (w *Writer) AddRow(cells ...any) error { return w.addRow(cells, "") }

func (w *Writer) addRow(cells []any, style string) (err error) {
	written := &w.sheets[len(w.sheets)-1].cells
	if written.bottom++; written.bottom > maxRows || len(cells) > maxColumns {
		return ErrFull
	}
	out := strconv.AppendInt(append(w.pending, `<row r="`...), int64(written.bottom), 10)
	out = append(out, `">`...)
	for column, cell := range cells {
		at := place{style: style, column: column, line: written.bottom}
		if _, ok := cell.(Percent); ok {
			at.style = percentStyle
		}
		if out, err = appendCell(out, at, cell); err != nil {
			return err
		}
	}
	out = append(out, "</row>"...)
	if w.pending = out; len(out) < blockSize {
		return nil
	}
	return w.flush()
}

func (w *Writer) flush() error {
	_, err := w.part.Write(w.pending)
	w.pending = w.pending[:0]
	return err
}

func (w *Writer) endSheet() error {
	if len(w.sheets) == 0 {
		return nil
	}
	w.pending = fmt.Appendf(w.pending, `</sheetData><autoFilter ref="%s"/></worksheet>`, w.sheets[len(w.sheets)-1].cells)
	return w.flush()
}

// Close ends the workbook.
func (w *Writer) Close() error {
	if err := w.endSheet(); err != nil {
		return err
	}
	var types, relations, tabs, filters []byte
	for i, sheet := range w.sheets {
		name := escaped(sheet.name)
		types = fmt.Appendf(types, `<Override PartName="/xl/worksheets/sheet%d.xml" ContentType="%sworksheet+xml"/>`, i+1, typePrefix)
		relations = fmt.Appendf(relations, `<Relationship Id="sheet%d" Type="%s/worksheet" Target="worksheets/sheet%[1]d.xml"/>`, i+1, relationTypes)
		tabs = fmt.Appendf(tabs, `<sheet name="%s" sheetId="%d" r:id="sheet%[2]d"/>`, name, i+1)
		filters = fmt.Appendf(filters, `<definedName name="%s" localSheetId="%d" hidden="1">'%s'!%s</definedName>`, filterName, i, name, sheet.cells.absolute())
	}
	return errors.Join(
		writePart(w.archive, contentTypesName, fmt.Sprintf(contentTypesXML, mainType(w.Macros), types)),
		writePart(w.archive, "_rels/.rels", rootRelationsXML),
		writePart(w.archive, "xl/_rels/workbook.xml.rels", fmt.Sprintf(bookRelationsXML, relations)),
		writePart(w.archive, "xl/workbook.xml", fmt.Sprintf(bookXML, tabs, filters)),
		writePart(w.archive, "xl/styles.xml", stylesXML),
		w.archive.Close(),
	)
}
