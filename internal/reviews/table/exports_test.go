package table_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/reviews/table"
)

// export returns one of the files in testdata, which are made up in the shapes of real exports.
func export(name string) string { return string(must(os.ReadFile(filepath.Join("testdata", name)))) }

// outcome reads a file to its end, and says what came of that.
func outcome(name string, options table.Options) string {
	file, err := table.Open(strings.NewReader(export(name)), name, options)
	var all []table.Record
	if err == nil {
		all, err = records(file)
	}
	if unclear, ok := errors.AsType[*table.LayoutError](err); ok {
		return "asks for the " + string(unclear.Question)
	}
	if err != nil {
		return err.Error()
	}
	var first string
	texts := 0
	for _, record := range all {
		if !record.Blank() {
			if texts++; texts == 1 {
				first = record.Text
			}
		}
	}
	return fmt.Sprintf("%d of %d rows: %s", texts, len(all), first)
}

func TestExports(t *testing.T) {
	columns := func(names ...string) table.Options { return table.Options{Columns: names} }
	noHeader := table.Options{Header: table.NoHeader}
	for _, test := range []struct {
		name    string
		options table.Options
		want    string
	}{
		{name: "blank-texts.csv", want: "20 of 40 rows: Kargo geç geldi"},
		{name: "cell-like-a-header.csv", want: "200 of 200 rows: Ürün çok güzel, herkese"},
		{name: "cells.csv", want: "3 of 3 rows: - oda çok güzeldi"},
		{name: "control-character.xlsx", want: `control-character.xlsx: the workbook is damaged (sheet "S", near row 3`},
		{name: "cover-sheet.xlsx", want: "3 of 3 rows: Otel çok güzeldi"},
		{name: "cut-short.xlsx", want: "cut-short.xlsx: the workbook is damaged"},
		{name: "empty-column.csv", want: "asks for the column"},
		{name: "garbled.csv", want: "garbled.csv: the text was garbled by an earlier wrong decoding"},
		{name: "joined.csv", want: "4 of 4 rows: Kargo çok geç geldi"},
		{name: "joined-reordered.csv", want: "joined-reordered.csv: line 4: the header comes again"},
		{name: "nested.jsonl", want: "1 of 1 rows: çok kötü, hiç beğenmedim"},
		{name: "no-header.csv", want: "asks for the header"},
		{"no-header.csv", noHeader, "10 of 10 rows: Berbat bir ürün"},
		{name: "no-header-commas.csv", want: "asks for the header"},
		{"no-header-commas.csv", noHeader, "5 of 5 rows: Ürün çok güzel, herkese tavsiye ederim"},
		{name: "pandas.json", want: "3 of 3 rows: çok kötü, hiç beğenmedim"},
		{name: "product-name.csv", want: "1 of 1 rows: berbat"},
		{name: "products.json", want: "3 of 4 rows: Kargo çok geç geldi"},
		{name: "pros-and-cons.csv", want: "2 of 2 rows: konum\noda çok pis"},
		{name: "second-question.csv", want: "asks for the column"},
		{"second-question.csv", table.Options{Dislikes: []string{"3"}}, "12 of 12 rows: Konumu çok güzel, personel çok ilgili ve güler yüzlüydü.\nOda çok kirliydi"},
		{name: "short-complaints.csv", want: "15 of 15 rows: Konumu çok güzel, personel çok ilgili ve güler yüzlüydü.\nOda kirliydi"},
		{name: "staff-comment.csv", want: "12 of 12 rows: Oda çok kirliydi"},
		{name: "survey-two-headers.csv", want: "6 of 6 rows: Konumu çok güzel"},
		{name: "survey-three-headers.csv", want: "3 of 3 rows: Kargo çok hızlıydı"},
		{name: "totals-row.xlsx", want: "3 of 3 rows: Otel harikaydı"},
		{name: "utf16-parts.xlsx", want: "3 of 3 rows: Otel harikaydı"},
		{"pros-and-cons.csv", columns("artılar", "EKSİLER"), "2 of 2 rows: konum\noda çok pis"},
		{name: "rating-words.csv", want: "30 of 30 rows: Ürün çok güzel, herkese"},
		{name: "semicolons.txt", want: "120 of 120 rows: Ürün çok güzel, herkese"},
		{name: "stars.csv", want: "2 of 2 rows: çok güzel bir otel"},
		{name: "status-column.csv", want: "asks for the column"},
		{"status-column.csv", columns("2"), "1 of 1 rows: Ses çok kötü"},
		{name: "title-and-body.csv", want: "asks for the column"},
		{"title-and-body.csv", columns("title", "body"), "2 of 2 rows: Berbat bir ürün sakın almayın\nDün geldi"},
		{name: "uncached-formulas.xlsx", want: "asks for the column"},
		{"uncached-formulas.xlsx", columns("govde"), "3 of 3 rows: Otel çok güzeldi"},
		{name: "wordpress.csv", want: "12 of 12 rows: Ürün çok güzel, herkese"},
		{name: "wrapped.json", want: "3 of 3 rows: çok kötü, hiç beğenmedim"},
	} {
		if got := outcome(test.name, test.options); !strings.HasPrefix(got, test.want) {
			t.Errorf("%s %v: got %q, want %q", test.name, test.options, got, test.want)
		}
	}
}
