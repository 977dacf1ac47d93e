package table

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/xlsx"
)

// startWorkbook takes the file as it was opened, and as a stream.
func (f *File) startWorkbook(file, stream io.Reader, options Options, hints delimited.Hints) error {
	book, err := openBook(file, stream)
	if errors.Is(err, xlsx.ErrNotWorkbook) {
		return notTable("an archive (unpack it) or a document")
	}
	if err != nil {
		return err
	}
	sheets := make([]sheet, len(book.Sheets))
	for i, own := range book.Sheets {
		sheets[i] = sheet{own.Name, own.Hidden, func() (*delimited.Table, error) { return delimited.FromRows(own.Rows(0), hints) }}
	}
	chosen, err := f.chooseSheet(sheets, options)
	if err != nil {
		return err
	}
	for _, index := range chosen[1:] {
		other := &File{Name: f.Name, OneOfSheets: true, Layout: Layout{Sheets: f.Sheets, Sheet: sheets[index].name}}
		if err := other.startSheet(book.Sheets[index], hints); err != nil {
			return err
		}
		f.OneOfSheets, f.otherSheets = true, append(f.otherSheets, other)
	}
	return f.startSheet(book.Sheets[chosen[0]], hints)
}

func (f *File) startSheet(sheet *xlsx.Sheet, hints delimited.Hints) (err error) {
	if f.extent, err = sheet.Measure(); err != nil {
		return err
	}
	f.Kind, f.next = Workbook, f.nextRow
	f.layout, err = delimited.FromRows(sheet.Rows(f.extent.Width), hints)
	return err
}

// mergedCells gives a cell that is merged down a column to every row that it spans. A review is not repeated.
type mergedCells struct {
	startingAt map[int][]xlsx.Span
	open       []mergedCell
}

type mergedCell struct {
	xlsx.Span
	value string
}

func newMergedCells(spans []xlsx.Span, textColumns []int) *mergedCells {
	m := &mergedCells{startingAt: map[int][]xlsx.Span{}}
	for _, span := range spans {
		if !slices.Contains(textColumns, span.Column) {
			m.startingAt[span.Top] = append(m.startingAt[span.Top], span)
		}
	}
	return m
}

func (m *mergedCells) fill(row Row) {
	if m == nil {
		return
	}
	m.open = slices.DeleteFunc(m.open, func(cell mergedCell) bool { return cell.Bottom < row.Line })
	for _, cell := range m.open {
		row.Cells[cell.Column] = cell.value
	}
	for _, span := range m.startingAt[row.Line] {
		value := row.Cell(span.Column)
		if value != "" && len(m.open) < len(row.Cells) { // Only merges that overlap could be more.
			m.open = append(m.open, mergedCell{span, value})
		}
	}
}

// openBook reads a file in place if it can. A pipe, or a gzipped workbook, is held in memory.
func openBook(file, stream io.Reader) (*xlsx.Book, error) {
	if file, ok := file.(interface {
		io.ReaderAt
		io.Seeker
	}); ok {
		var start [2]byte
		if _, err := file.ReadAt(start[:], 0); err == nil && string(start[:]) == "PK" {
			size, err := file.Seek(0, io.SeekEnd)
			if err != nil {
				return nil, err
			}
			return xlsx.Open(file, size)
		}
	}
	content, err := io.ReadAll(io.LimitReader(stream, xlsx.MaxUnpacked+1))
	if err != nil {
		return nil, err
	}
	if len(content) > xlsx.MaxUnpacked {
		return nil, xlsx.ErrTooLarge
	}
	return xlsx.Open(bytes.NewReader(content), int64(len(content)))
}
