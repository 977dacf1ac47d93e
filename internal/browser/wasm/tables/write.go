//go:build js && wasm

package main

import (
	"bytes"
	"errors"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"
	"syscall/js"

	"github.com/duygu-lexicon/duygu/internal/browser/wasm/bridge"
	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/xlsx"
	"github.com/duygu-lexicon/duygu/internal/support/jsontext"
)

// verdicts gives the label and the score of each text in turn.
type verdicts func(text string) (label string, score float64)

// writeScored writes the sources as one table, with the labels and scores of the rows that have a
// text. It hands the bytes to deliver, since they are no JSON, and returns the rest of a Scored.
func writeScored(sources, labels, scores, deliver js.Value) any {
	taken := -1
	verdict := func(string) (string, float64) {
		taken++
		return labels.Index(taken).String(), scores.Index(taken).Float()
	}
	files, err := openSources(sources)
	if err != nil {
		return bridge.Failure(refusalOf(err))
	}
	name := strings.TrimSuffix(files[0].Name, ".gz")
	stem, extension := strings.TrimSuffix(name, path.Ext(name)), strings.ToLower(path.Ext(name))
	var content []byte
	guarded := 0
	if slices.ContainsFunc(files, func(file *table.File) bool { return file.Kind == table.Workbook }) {
		if extension != ".xlsm" {
			extension = ".xlsx"
		}
		content, err = asWorkbook(table.Unite(files), verdict, extension == ".xlsm")
	} else {
		extension = ".csv"
		content, guarded, err = asCSV(table.Unite(files), verdict)
	}
	if err != nil {
		return bridge.Failure(refusalOf(err))
	}
	handOver(content, deliver)
	return jsontext.Object{"name", stem + "-scored" + extension, "guarded", guarded}
}

func handOver(content []byte, deliver js.Value) {
	array := js.Global().Get("Uint8Array").New(len(content))
	js.CopyBytesToJS(array, content)
	deliver.Invoke(array)
}

func asWorkbook(union *table.Union, verdict verdicts, macros bool) ([]byte, error) {
	var out bytes.Buffer
	names := delimited.ResultColumns(union.Columns, "label", "score")
	sheet, _, err := table.NewSheetWriter(&out, union, []xlsx.Column{{Name: names[0]}, {Name: names[1]}}, macros)
	if err != nil {
		return nil, err
	}
	err = eachScored(union, verdict, func(file *table.File, record table.Record, label string, score float64) error {
		return sheet.Add(file, record, []any{label, score})
	})
	err = errors.Join(err, sheet.Close())
	return out.Bytes(), err
}

func asCSV(union *table.Union, verdict verdicts) (out []byte, guarded int, err error) {
	csv := &table.CSVWriter{Union: union, Separator: union.SpreadsheetSeparator()}
	out = csv.AppendHeader([]byte(delimited.BOM), delimited.ResultColumns(union.Columns, "label", "score"))
	err = eachScored(union, verdict, func(file *table.File, record table.Record, label string, score float64) error {
		number := delimited.Decimal(strconv.FormatFloat(score, 'f', -1, 64), csv.Separator)
		out = delimited.AppendRow(csv.AppendCells(out, file, &record), csv.Separator, label, number)
		return file.CheckListed(&record)
	})
	return out, csv.Guarded(), err
}

// eachScored visits a table's rows, blank ones too, and the lines of plain text that hold something.
func eachScored(union *table.Union, verdict verdicts, visit func(*table.File, table.Record, string, float64) error) error {
	for _, file := range union.Files {
		for record, err := file.Next(); !errors.Is(err, io.EOF); record, err = file.Next() {
			switch {
			case err != nil:
			case !record.Blank():
				label, score := verdict(record.Text)
				err = visit(file, record, label, score)
			case file.Kind != table.Text:
				err = visit(file, record, string(engine.Neutral), 0)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}
