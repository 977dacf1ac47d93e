//go:build js && wasm

package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"syscall/js"
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/browser/wasm/bridge"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/charset"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/jsondoc"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/xlsx"
	"github.com/duygu-lexicon/duygu/internal/support/jsontext"
)

var errTooMany = errors.New("too many rows")

// read goes through a Source, and returns a Reading.
func read(source, limits js.Value) any {
	files, err := openSource(source)
	if unclear, ok := errors.AsType[*table.LayoutError](err); ok {
		return jsontext.Object{"layout", layoutOf(unclear.Layout), "question", string(unclear.Question)}
	}
	if err != nil {
		return obstacle(err)
	}
	var reading jsontext.Object
	if content, err := readRows(files, limits.Get("reviews").Int(), limits.Get("characters").Int()); err != nil {
		reading = obstacle(err)
	} else {
		reading = jsontext.Object{"table", content}
	}
	if files[0].Kind == table.Text {
		return reading
	}
	return append(reading, "layout", layoutOf(files[0].Layout))
}

// readRows returns the Table of a source's sheets.
func readRows(files []*table.File, maxRows, maxCharacters int) (jsontext.Object, error) {
	var rows, sheets []any
	blank, garbled, passedOver := 0, 0, 0
	for _, file := range files {
		for record, err := file.Next(); !errors.Is(err, io.EOF); record, err = file.Next() {
			switch {
			case err != nil:
				return nil, err
			case record.Blank() && file.Kind == table.Text:
			case record.Blank():
				blank++
			case len(rows) == maxRows:
				return nil, errTooMany
			case len(record.Text) > maxCharacters && utf8.RuneCountInString(record.Text) > maxCharacters:
				return nil, &delimited.Error{Line: record.Line, Err: table.ErrLongText}
			default:
				rows = append(rows, jsontext.Object{"line", record.Line, "text", record.Text})
			}
		}
		sheets, garbled, passedOver = append(sheets, file.Sheet), garbled+file.Garbled, passedOver+file.PassedOver
	}
	return jsontext.Object{"rows", rows, "sheets", sheets, "blank", blank, "garbled", garbled, "passedOver", passedOver}, nil
}

func layoutOf(layout table.Layout) any {
	return jsontext.Object{
		"sheets", jsontext.Strings(layout.Sheets), "sheet", layout.Sheet, "header", layout.HeaderLine,
		"top", jsontext.List(layout.Top, func(row table.Row) any {
			return jsontext.Object{"line", row.Line, "text", fmt.Sprintf("%.60s", strings.Join(row.Cells[:row.Reach()], " | "))}
		}),
		"columns", jsontext.Strings(layout.Columns),
		"textColumns", jsontext.List(layout.TextColumns, func(column int) any { return column }),
		"sides", jsontext.List(layout.Sides, func(side table.Side) any { return side.String() }),
		"staffColumns", jsontext.List(layout.StaffColumns, func(column int) any { return column }),
	}
}

// refusals give each cause the name by which the page words it.
var refusals = map[error]string{
	errTooMany:               "too_many",
	delimited.ErrNoRows:      "empty",
	delimited.ErrOpenQuote:   "open_quote",
	delimited.ErrTooWide:     "wide_row",
	delimited.ErrReordered:   "reordered",
	delimited.ErrTooLong:     "unpacked",
	table.ErrLongText:        "long_row",
	table.ErrNotTable:        "not_table",
	table.ErrOldBook:         "old_book",
	table.ErrBadGzip:         "broken",
	table.ErrGarbled:         "garbled",
	table.ErrNotText:         "not_text",
	table.ErrLargeDocument:   "unpacked",
	table.ErrUnlisted:        "unlisted",
	delimited.ErrManyColumns: "many_columns",
	jsondoc.ErrRepeated:      "unpacked",
	jsondoc.ErrSyntax:        "json",
	xlsx.ErrDamaged:          "broken",
	xlsx.ErrTooLarge:         "unpacked",
	xlsx.ErrFull:             "full",
	xlsx.ErrLongCell:         "full",
}

func refusalOf(err error) (kind, line string) {
	if fault, ok := errors.AsType[*delimited.Error](err); ok {
		line = fmt.Sprint(fault.Line)
	}
	for cause, kind := range refusals {
		if errors.Is(err, cause) {
			return kind, line
		}
	}
	return "unreadable", line
}

// obstacle is the Reading of a file that stopped at an error.
func obstacle(err error) jsontext.Object {
	if errors.Is(err, charset.ErrEncoding) || errors.Is(err, charset.ErrIsUTF8) {
		return jsontext.Object{"question", "encoding"}
	}
	kind, line := refusalOf(err)
	return jsontext.Object{"refusal", jsontext.Object{"kind", kind, "detail", line}}
}

// preview returns a few words of a Source in an encoding, or null if it is not text in that one.
func preview(source js.Value, encoding string) any {
	sample, err := table.Preview(bytes.NewReader(bridge.Bytes(source.Get("bytes"))), encoding)
	if err != nil {
		return nil
	}
	return sample
}
