package table

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/xuri/excelize/v2"

	"github.com/duygu-lexicon/duygu/internal/table/delimited"
)

// MaxWorkbook is the most bytes that a workbook may unpack to.
const MaxWorkbook = 256 << 20

// maxCells bounds a sheet whose few cells lie far apart, which is small even when unpacked.
const maxCells = 50_000_000

func (f *File) startWorkbook(r io.Reader, options Options, names []string) (err error) {
	f.Kind, f.next = Workbook, f.nextRow
	f.book, err = excelize.OpenReader(io.LimitReader(r, MaxWorkbook), excelize.Options{
		UnzipSizeLimit:    MaxWorkbook,
		UnzipXMLSizeLimit: MaxWorkbook, // No temporary files, which a killed process would leave behind.
		ShortDatePattern:  "yyyy-mm-dd",
	})
	if err != nil {
		return fmt.Errorf("not a whole XLSX workbook of at most %d MB unpacked: %w", MaxWorkbook>>20, err)
	}
	sheets, err := f.sheetsToTry(options.Sheet)
	if err != nil {
		return err
	}
	// The first sheet with a text column is the one; a cover or a summary may come before it.
	for _, sheet := range sheets {
		layout, err := f.readSheet(sheet, names)
		if errors.Is(err, delimited.ErrNoRows) {
			continue
		}
		if err != nil {
			return fmt.Errorf("sheet %q: %w", sheet, err)
		}
		_, err = layout.TextColumn(options.Column)
		plain := err == nil && len(layout.Sample) > 0
		if plain || f.layout == nil || len(layout.Sample) > len(f.layout.Sample) {
			f.sheet, f.layout = sheet, layout
		}
		if plain && len(layout.Columns) > 1 {
			break
		}
	}
	if f.layout == nil {
		return delimited.ErrNoRows
	}
	if len(sheets) > 1 {
		f.Notes = append(f.Notes, fmt.Sprintf("read the sheet %q alone, of %q", f.sheet, sheets))
	}
	return nil
}

func (f *File) sheetsToTry(wanted string) ([]string, error) {
	all := f.book.GetSheetList()
	sheets := slices.DeleteFunc(slices.Clone(all), func(sheet string) bool {
		if wanted != "" {
			return delimited.Fold(sheet) != delimited.Fold(wanted)
		}
		visible, err := f.book.GetSheetVisible(sheet)
		return err == nil && !visible
	})
	if len(sheets) == 0 {
		return nil, fmt.Errorf("there is no sheet %q; the sheets are %q", cmp.Or(wanted, "to be seen"), all)
	}
	return sheets, nil
}

// readSheet reads cells as the spreadsheet shows them, and makes every row as wide as the widest.
func (f *File) readSheet(sheet string, names []string) (*delimited.Table, error) {
	cursor, err := f.book.Rows(sheet)
	if err != nil {
		return nil, err
	}
	var rows []Row
	width := 0
	for line := 1; err == nil && cursor.Next(); line++ {
		row := Row{Line: line}
		if row.Cells, err = cursor.Columns(); row.Reach() > 0 {
			rows, width = append(rows, row), max(width, len(row.Cells))
		}
		if len(rows)*width > maxCells {
			err = fmt.Errorf("more than the limit of %d million cells", maxCells/1_000_000)
		}
	}
	if err := errors.Join(err, cursor.Error(), cursor.Close()); err != nil {
		return nil, err
	}
	return delimited.FromRows(func() (Row, error) {
		if len(rows) == 0 {
			return Row{}, io.EOF
		}
		row := rows[0]
		rows = rows[1:]
		row.Cells = append(row.Cells, make([]string, width-len(row.Cells))...)
		return row, nil
	}, names...)
}
