package table_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/duygu-lexicon/duygu/internal/support/testenv"
)

// LibreOffice stands in for Excel: it opens each workbook that we write, and saves what it understood.
func TestASpreadsheetOpensWhatWeWrite(t *testing.T) {
	soffice, dir := testenv.Program(t, "soffice"), t.TempDir()
	books := append(annotatedBooks(t), annotated{name: "cells.csv", content: export("cells.csv"), sheet: "Sheet1", header: "L1", score: "L4"})
	fileOf := func(i int) string { return strconv.Itoa(i) + ".xlsx" }
	arguments := []string{"-env:UserInstallation=file://" + filepath.ToSlash(dir) + "/profile", "--headless", "--convert-to", "xlsx", "--outdir", "saved"}
	for i, book := range books {
		check(t, os.WriteFile(filepath.Join(dir, fileOf(i)), []byte(must(scored(book.name, book.content, false))), 0o600))
		arguments = append(arguments, fileOf(i))
	}
	convert := exec.CommandContext(t.Context(), soffice, arguments...)
	convert.Dir = dir
	if out, err := convert.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}

	for i, book := range books {
		t.Run(book.name, func(t *testing.T) {
			ours, theirs := must(excelize.OpenFile(filepath.Join(dir, fileOf(i)))), must(excelize.OpenFile(filepath.Join(dir, "saved", fileOf(i))))
			if got := describe(theirs, book.sheet, book.header) + ", " + describe(theirs, book.sheet, book.score); got != "text score, number -0.5" {
				t.Errorf("%s and %s have %s", book.header, book.score, got)
			}
			if column := book.score[:1]; !must(theirs.GetColVisible(book.sheet, column)) || must(theirs.GetColWidth(book.sheet, column)) < 8 {
				t.Error("the scores cannot be seen")
			}
			for y, row := range must(ours.GetRows(book.sheet)) {
				for x := range row {
					cell := must(excelize.CoordinatesToCellName(x+1, y+1))
					if was, is := describe(ours, book.sheet, cell), describe(theirs, book.sheet, cell); strings.HasPrefix(was, "text") && was != is {
						t.Errorf("%s had %s, and has %s", cell, was, is)
					}
				}
			}
			if was, is := rangesOf(ours, book.sheet), rangesOf(theirs, book.sheet); !slices.Equal(was, is) {
				t.Errorf("the merges, tables and filters were %v, and are %v", was, is)
			}
		})
	}
}

func rangesOf(book *excelize.File, sheet string) []string {
	var ranges []string
	for _, merge := range must(book.GetMergeCells(sheet)) {
		ranges = append(ranges, merge[0])
	}
	for _, table := range must(book.GetTables(sheet)) {
		ranges = append(ranges, table.Range)
	}
	for _, name := range book.GetDefinedName() {
		_, filter, _ := strings.Cut(name.RefersTo, "!")
		ranges = append(ranges, strings.ReplaceAll(filter, "$", ""))
	}
	slices.Sort(ranges)
	return slices.Compact(ranges)
}
