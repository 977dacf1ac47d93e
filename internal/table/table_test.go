package table_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/duygu-lexicon/duygu/internal/table"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// reviewBook has a cover sheet, and then a title, a header and rows with an empty one between them.
func reviewBook(t *testing.T) string {
	t.Helper()
	book := excelize.NewFile()
	check(t, book.SetCellStr("Sheet1", "A1", "Ocak ayı raporu"))
	must(book.NewSheet("Yorumlar"))
	for cell, row := range map[string][]any{
		"A1": {"Müşteri yorumları"},
		"A3": {"no", "Yorum", "tutar"},
		"A4": {"007", "çok güzel", 12.5},
		"A6": {"008", "=berbat"},
	} {
		check(t, book.SetSheetRow("Yorumlar", cell, &row))
	}
	check(t, book.SetCellFormula("Yorumlar", "C6", "C4*2"))
	return must(book.WriteToBuffer()).String()
}

func records(file *table.File) (all []table.Record, err error) {
	for {
		record, err := file.Next()
		if errors.Is(err, io.EOF) {
			return all, nil
		}
		if err != nil {
			return nil, err
		}
		all = append(all, record)
	}
}

func texts(name, content string, options table.Options) ([]string, error) {
	file, err := table.Open(strings.NewReader(content), name, options)
	if err != nil {
		return nil, err
	}
	all, err := records(file)
	var texts []string
	for _, record := range all {
		texts = append(texts, record.Text)
	}
	return texts, err
}

func TestEveryKindOfFileGivesTheSameTexts(t *testing.T) {
	const objects = `{"no":7,"yorum":"\u00e7ok güzel"}` + "\n\n" + `{"yorum":"=berbat","not":null}` + "\n"
	for _, test := range []struct{ name, content, column string }{
		{"a.txt", "\ufeffçok güzel\r\n=berbat", ""},
		{"a.CSV", "no;yorum\n7;çok güzel\n8;=berbat\n", ""},
		{"unicode-text.txt", encode(t, utf16, "no\tyorum\r\n7\tçok güzel\r\n8\t=berbat\r\n"), ""},
		{"titled.txt", encode(t, utf16, "Ocak\t\r\n\t\r\nNo\tMüşteri Yorumu\r\n7\tçok güzel\r\n8\t=berbat\r\n"), ""},
		{"a.jsonl", objects, ""},
		{"a.xlsx", reviewBook(t), ""},
		{"workbook-misnamed.csv", reviewBook(t), ""},
		{"standard input", "no,söz\n7,çok güzel\n8,=berbat\n", "SÖZ"},
		{"standard input", objects, "yorum"},
	} {
		got, err := texts(test.name, test.content, table.Options{Column: test.column})
		if err != nil || !slices.Equal(got, []string{"çok güzel", "=berbat"}) {
			t.Errorf("%s: got %q, %v", test.name, got, err)
		}
	}
}

func TestTabsAloneDoNotMakeATable(t *testing.T) {
	for _, lines := range [][]string{
		{"Ayşe\tçok güzel", "Ali\thiç olmamış"},
		{"1\tyorum yok", "2\thiç olmamış"},
		{"yorum yok\tberbat", "çok güzel", "hiç olmamış"},
	} {
		if got, err := texts("a.txt", strings.Join(lines, "\n"), table.Options{}); err != nil || !slices.Equal(got, lines) {
			t.Errorf("got %q, %v; want %q", got, err, lines)
		}
	}
}

func TestUnreadableFilesNameTheCause(t *testing.T) {
	var huge bytes.Buffer
	archive := zip.NewWriter(&huge)
	must(archive.CreateRaw(&zip.FileHeader{Name: "xl/worksheets/sheet1.xml", Method: zip.Deflate, UncompressedSize64: table.MaxWorkbook + 1}))
	check(t, archive.Close())
	for _, test := range []struct{ name, content, sheet, want string }{
		{"a.csv", "\n\n", "", "a.csv: the file is empty"},
		{"a.jsonl", `{"text":"iyi"}` + "\n" + `{"text":"yarım`, "", "a.jsonl: line 2: not a JSON object"},
		{"a.json", `[{"text":"iyi"}]`, "", "a.json: line 1: a JSON array"},
		{"a.xls", "anything", "", "save it as .xlsx"},
		{"a.xlsx", reviewBook(t)[:999], "", "not a whole XLSX workbook"},
		{"a.xlsx", huge.String(), "", "MB unpacked"},
		{"a.xlsx", reviewBook(t), "Şubat", `there is no sheet "Şubat"; the sheets are ["Sheet1" "Yorumlar"]`},
	} {
		if _, err := texts(test.name, test.content, table.Options{Sheet: test.sheet}); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
}

// annotate writes a file as a workbook with a column of scores, and opens that.
func annotate(t *testing.T, name, content string) *excelize.File {
	t.Helper()
	file := must(table.Open(strings.NewReader(content), name, table.Options{}))
	sheet := must(table.NewSheetWriter(table.Unite([]*table.File{file}), []string{"score"}))
	for _, record := range must(records(file)) {
		check(t, sheet.Add(file, record, []any{-0.5}))
	}
	var saved bytes.Buffer
	check(t, sheet.Save(&saved))
	return must(excelize.OpenReader(&saved))
}

// describe gives a cell as "text 007", "number 12.5" or "formula C4*2".
func describe(book *excelize.File, sheet, cell string) string {
	if formula := must(book.GetCellFormula(sheet, cell)); formula != "" {
		return "formula " + formula
	}
	if kind := must(book.GetCellType(sheet, cell)); kind == excelize.CellTypeUnset || kind == excelize.CellTypeNumber {
		return "number " + must(book.GetCellValue(sheet, cell))
	}
	return "text " + must(book.GetCellValue(sheet, cell))
}

func TestAWorkbookKeepsAllThatItHad(t *testing.T) {
	book := annotate(t, "a.xlsx", reviewBook(t))
	for cell, want := range map[string]string{
		"A1": "text Müşteri yorumları", "A4": "text 007", "C4": "number 12.5", "B6": "text =berbat", "C6": "formula C4*2",
		"D3": "text score", "D4": "number -0.5", "D6": "number -0.5",
	} {
		if got := describe(book, "Yorumlar", cell); got != want {
			t.Errorf("%s: got %s, want %s", cell, got, want)
		}
	}
	if got := describe(book, "Sheet1", "A1"); got != "text Ocak ayı raporu" {
		t.Errorf("the cover has %s", got)
	}
}

func TestANewWorkbookHasNumbersOnlyWhereNothingIsLost(t *testing.T) {
	for cell, want := range map[string]string{
		"42": "number 42", "-4,5": "number -4.5", "0.25": "number 0.25", "1,234": "number 1.234",
		"1.234": "text 1.234", "007": "text 007", "+905551234567": "text +905551234567", "12e3": "text 12e3",
		"1234567890123456789": "text 1234567890123456789", "=1+1": "text =1+1",
	} {
		if got := describe(annotate(t, "a.csv", "yorum;değer\niyi;"+cell), "Sheet1", "B2"); got != want {
			t.Errorf("%s: got %s, want %s", cell, got, want)
		}
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(`{"text":"a","n":[1]}`+"\n"+`{"m":1,"text":null}`, uint8(0))
	f.Add("\xff\xfet\x00e\x00x\x00t\x00,\x00l\x00\n\x00a\x00,\x005\x00", uint8(1))
	f.Add("text\tlabel\na\t★★☆\nb\t4/5\n", uint8(2))
	f.Fuzz(func(t *testing.T, content string, kind uint8) {
		name := []string{"a.jsonl", "a.csv", "a.txt"}[kind%3]
		all, _ := texts(name, content, table.Options{})
		if text := fmt.Sprint(all); strings.ToValidUTF8(text, "") != text {
			t.Errorf("passed on bad bytes: %q", all)
		}
		if _, err := table.ReadLabelled(strings.NewReader(content), name, table.LabelOptions{}); err != nil && !strings.HasPrefix(err.Error(), name) {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}
