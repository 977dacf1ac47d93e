package classify

import (
	"io"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/table"
	"github.com/duygu-lexicon/duygu/internal/table/delimited"
)

// csvOutput writes each row with its own columns, and the result after them.
type csvOutput struct {
	stream
	union     *table.Union
	separator byte
	explain   bool
}

func (j Job) newCSV(w io.Writer) (output, error) {
	c := &csvOutput{union: table.Unite(j.Files), separator: delimited.Comma, explain: j.Explain}
	c.stream = stream{w, c.appendRow}
	var header []byte
	if j.Format == TSV {
		c.separator = delimited.Tab
	}
	if j.Format == ExcelCSV {
		header = []byte(delimited.BOM)
		if j.Files[0].Separator == delimited.Semicolon {
			c.separator = delimited.Semicolon
		}
	}
	_, err := w.Write(delimited.AppendRow(header, c.separator, slices.Concat(c.union.Columns, j.addedColumns(c.union.Columns))...))
	return c, err
}

func (c *csvOutput) appendRow(out []byte, file *table.File, record *table.Record, result *engine.Explanation) []byte {
	for _, column := range c.union.Positions(file) {
		out = append(delimited.AppendCell(out, c.separator, record.Cell(column)), c.separator)
	}
	out = append(append(out, result.Label...), c.separator)
	var digits [24]byte
	out = append(out, delimited.Decimal(string(result.Score.Append(digits[:0])), c.separator)...)
	if c.explain {
		out = delimited.AppendCell(append(out, c.separator), c.separator, reasons(record.Text, result.Matches))
	}
	return append(out, '\n')
}

func (c *csvOutput) write(b *batch) error {
	if err := b.file.CheckListed(b.records); err != nil {
		return err
	}
	return c.stream.write(b)
}

// sheetOutput is csvOutput for a workbook.
type sheetOutput struct {
	w       io.Writer
	sheet   table.SheetWriter
	explain bool
}

func (j Job) newSheet(w io.Writer) (output, error) {
	union := table.Unite(j.Files)
	sheet, err := table.NewSheetWriter(union, j.addedColumns(union.Columns))
	return sheetOutput{w, sheet, j.Explain}, err
}

func (sheetOutput) render(*batch) {}

func (s sheetOutput) write(b *batch) error {
	if err := b.file.CheckListed(b.records); err != nil {
		return err
	}
	for i, record := range b.records {
		result := &b.results[i]
		added := []any{string(result.Label), result.Score.Float()}
		if s.explain {
			added = append(added, reasons(record.Text, result.Matches))
		}
		if err := s.sheet.Add(b.file, record, added); err != nil {
			return err
		}
	}
	return nil
}

func (s sheetOutput) finish() error { return s.sheet.Save(s.w) }

// reasons fits the matches into one cell, the strongest first: berbat -0.9, güzel -0.35 (negation).
func reasons(text string, matches []engine.Match) string {
	var out []byte
	for i, match := range byStrength(matches) {
		if i > 0 {
			out = append(out, ", "...)
		}
		out = append(append(out, spanned(text, match.Span)...), ' ')
		out = appendSigned(out, match.Contribution)
		for _, step := range match.Steps {
			out = append(append(append(out, " ("...), step.Rule...), ')')
		}
	}
	return string(out)
}
