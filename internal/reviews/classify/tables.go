package classify

import (
	"fmt"
	"io"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/score"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/xlsx"
)

// csvOutput writes each row with its own columns, and the result after them.
type csvOutput struct {
	stream
	rows  *table.CSVWriter
	added []textColumn
}

func (j Job) newCSV(w io.Writer) (output, error) {
	union := table.Unite(j.Files)
	c := &csvOutput{rows: &table.CSVWriter{Union: union, Separator: delimited.Comma}, added: j.textColumns(union.Columns)}
	c.stream = stream{w, c.appendRow}
	var header []byte
	switch j.Format {
	case TSV:
		c.rows.Separator = delimited.Tab
	case ExcelCSV:
		header, c.rows.Separator = []byte(delimited.BOM), union.SpreadsheetSeparator()
	}
	names := delimited.ResultColumns(union.Columns, "label", "score")
	for _, column := range c.added {
		names = append(names, column.name)
	}
	_, err := w.Write(c.rows.AppendHeader(header, names))
	return c, err
}

func (c *csvOutput) appendRow(out []byte, file *table.File, record *table.Record, result *engine.Explanation) []byte {
	separator := c.rows.Separator
	out = append(append(c.rows.AppendCells(out, file, record), result.Label...), separator)
	var digits [24]byte
	out = append(out, delimited.Decimal(string(result.Score.Append(digits[:0])), separator)...)
	for _, column := range c.added {
		out = delimited.AppendCell(append(out, separator), separator, column.cell(record.Text, result))
	}
	return append(out, '\n')
}

func (c *csvOutput) write(b *score.Batch) error {
	for i := range b.Records {
		if err := b.File.CheckListed(&b.Records[i]); err != nil {
			return err
		}
	}
	return c.stream.write(b)
}

func (c *csvOutput) finish() (notes []string, err error) {
	if n := c.rows.Guarded(); n > 0 {
		notes = append(notes, fmt.Sprintf("put an apostrophe before the cells that a spreadsheet would run as formulas (%d); "+
			"a workbook or JSON Lines keeps them as they are", n))
	}
	return notes, nil
}

// sheetOutput is csvOutput for a workbook.
type sheetOutput struct {
	sheet table.SheetWriter
	added []textColumn
	notes []string
	cells []any
}

func (j Job) newSheet(w io.Writer) (_ output, err error) {
	union := table.Unite(j.Files)
	s := &sheetOutput{added: j.textColumns(union.Columns)}
	var columns []xlsx.Column
	for _, name := range delimited.ResultColumns(union.Columns, "label", "score") {
		columns = append(columns, xlsx.Column{Name: name})
	}
	for _, column := range s.added {
		columns = append(columns, xlsx.Column{Name: column.name, Width: 40})
	}
	s.sheet, s.notes, err = table.NewSheetWriter(w, union, columns, j.Format == XLSM)
	return s, err
}

func (*sheetOutput) render(*score.Batch) {}

func (s *sheetOutput) write(b *score.Batch) error {
	for i, record := range b.Records {
		result := &b.Results[i]
		s.cells = append(s.cells[:0], string(result.Label), result.Score.Float())
		for _, column := range s.added {
			s.cells = append(s.cells, column.cell(record.Text, result))
		}
		if err := s.sheet.Add(b.File, record, s.cells); err != nil {
			return err
		}
	}
	return nil
}

func (s *sheetOutput) finish() ([]string, error) { return s.notes, s.sheet.Close() }
