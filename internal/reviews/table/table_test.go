package table_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/duygu-lexicon/duygu/internal/reviews/table"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/charset"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/xlsx"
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

var utf16 = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)

func encode(e encoding.Encoding, text string) string { return must(e.NewEncoder().String(text)) }

func gzipped(text string) string {
	var packed strings.Builder
	w := gzip.NewWriter(&packed)
	must(io.WriteString(w, text))
	must(0, w.Close())
	return packed.String()
}

// noise is a compressed file of a kind with no known signature.
func noise() string {
	random := make([]byte, 2000)
	must(rand.NewChaCha8([32]byte{}).Read(random))
	return string(random)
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
		{"unicode-text.txt", encode(utf16, "no\tyorum\r\n7\tçok güzel\r\n8\t=berbat\r\n"), ""},
		{"titled.txt", encode(utf16, "Ocak\t\r\n\t\r\nNo\tMüşteri Yorumu\r\n7\tçok güzel\r\n8\t=berbat\r\n"), ""},
		{"a.jsonl", objects, ""},
		{"a.json", objects, ""},
		{"a.jsonl.gz", gzipped(objects), ""},
		{"a.csv.gz", gzipped("no;yorum\n7;çok güzel\n8;=berbat\n"), ""},
		{"a.xlsx.gz", gzipped(reviewBook(t)), ""},
		{"export", "no,yorum\n7,çok güzel\n8,=berbat\n", ""},
		{"array.json", "[\n {\n \"yorum\": \"çok güzel\"\n },\n {\"yorum\": \"=berbat\"}\n]", ""},
		{"array.txt", `[{"yorum":"çok güzel"},{"yorum":"=berbat"}]`, ""},
		{"strings.json", `["çok güzel","=berbat"]`, ""},
		{"pages.json", `[{"text":"çok güzel"}] [{"text":"=berbat"}]`, ""},
		{"jq.json", "{\n\"text\":\"çok güzel\"\n}\n{\n\"text\":\"=berbat\"\n}\n", ""},
		{"api.json", `{"status":"ok","tags":["a"],"data":{"n":2,"items":[{"text":"çok güzel"},{"text":"=berbat"}]}}`, ""},
		{"nested.json", `[{"a":{"b":"çok güzel"},"c":"bu değil"},{"a":{"b":"=berbat"}}]`, "a.b"},
		{"lists.json", `{"puan":[5,1],"text":["çok güzel","=berbat"]}`, ""},
		{"columns.json", `{"puan":{"7":5,"9":1},"text":{"7":"çok güzel","9":"=berbat"}}`, ""},
		{"index.json", `{"0":{"puan":5,"text":"çok güzel"},"1":{"puan":1,"text":"=berbat"}}`, ""},
		{"keyed.json", `{"a":{"puan":5,"text":"çok güzel"},"b":{"puan":1,"text":"=berbat"}}`, ""},
		{"labelled.json", `{"puan":{"a":5,"b":1},"text":{"a":"çok güzel","b":"=berbat"}}`, ""},
		{"series.json", `{"0":"çok güzel","1":"=berbat"}`, ""},
		{"split.json", `{"columns":["puan","text"],"index":[0,1],"data":[[5,"çok güzel"],[1,"=berbat"]]}`, ""},
		{"table.json", `{"schema":{"fields":[{"name":"text","type":"string"}]},"data":[{"text":"çok güzel"},{"text":"=berbat"}]}`, ""},
		{"a.xlsx", reviewBook(t), ""},
		{"workbook-misnamed.csv", reviewBook(t), ""},
		{"standard input", "no,söz\n7,çok güzel\n8,=berbat\n", "SÖZ"},
		{"standard input", objects, "yorum"},
	} {
		got, err := texts(test.name, test.content, table.Options{Columns: strings.Fields(test.column)})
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
	must(archive.CreateRaw(&zip.FileHeader{Name: "xl/worksheets/sheet1.xml", Method: zip.Deflate, UncompressedSize64: xlsx.MaxUnpacked + 1}))
	check(t, archive.Close())
	for _, test := range []struct{ name, content, sheet, want string }{
		{"a.csv", "\n\n", "", "a.csv: the file is empty"},
		{"a.jsonl", `{"text":"iyi"}` + "\n" + `{"text":"yarım`, "", "a.jsonl: line 2: not valid JSON"},
		{"a.json", "[\n{\"text\": \"iyi\"},\n{\"text\": None}]", "", "a.json: line 3: not valid JSON"},
		{"a.json", `[{"text":"iyi"},{"text":["kötü"]}]`, "", `a.json: record 2: "text" holds a list or an object`},
		{"a.jsonl", `{"text":"iyi"}` + "\n" + `{"text":{"tr":1}}`, "", `a.jsonl: line 2: "text" holds a list or an object`},
		{"a.csv.gz", gzipped("no,yorum\n1,iyi\n")[:25], "", "the gzip file is damaged"},
		{"a.csv", "\x89PNG\r\n\x1a\n", "", "this is not a table"},
		{"a.txt", "BM6\x10\x00\x00\x00\x00", "", "this is not a table"},
		{"a.txt", noise(), "", "this is not a table"},
		{"a.csv", "PK\x05\x06" + strings.Repeat("\x00", 18), "", "this is not a table"},
		{"a.xls", "\r\n<HTML><table><tr><td>yorum", "", "this is not a table, nor a text a line, but a web page"},
		{"a.txt", `{\rtf1\ansi berbat}`, "", "this is not a table"},
		{"a.txt", "Oda temiz deÄŸildi\nberbat\n", "", "garbled by an earlier wrong decoding"},
		{"a.csv", "no,yorum\n1,temiz de\ufffdildi\n", "", "garbled by an earlier wrong decoding"},
		{"a.xls", "anything", "", "save it as .xlsx"},
		{"a.xlsx", reviewBook(t)[:999], "", "the workbook is damaged"},
		{"a.xlsx", huge.String(), "", "MB unpacked"},
		{"a.xlsx", reviewBook(t), "Şubat", `there is no sheet "Şubat"; the choices are "Sheet1", "Yorumlar"`},
	} {
		if _, err := texts(test.name, test.content, table.Options{Sheet: test.sheet}); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
}

func TestUTF8IsRefusedUnderAnotherName(t *testing.T) {
	const text = "Oda hiç temiz değildi"
	late := strings.Repeat("berbat\n", 50_000) + text
	for _, test := range []struct {
		content, encoding string
		want              error
	}{
		{text, "windows-1254", charset.ErrIsUTF8},
		{late, "iso-8859-9", charset.ErrIsUTF8},
		{text, "utf-16le", charset.ErrIsUTF8},
		{text, "UTF8", nil},
		{"\ufeff" + text, "windows-1254", nil},
		{encode(charmap.Windows1254, late), "windows-1254", nil},
		{encode(utf16, text)[2:], "utf-16le", nil},
	} {
		got, err := texts("a.txt", test.content, table.Options{Encoding: test.encoding})
		if !errors.Is(err, test.want) || err == nil && got[len(got)-1] != text {
			t.Errorf("%.30q as %s: got %.60q, %v", test.content, test.encoding, fmt.Sprint(got), err)
		}
	}
}

func TestAFewGarbledTextsAreNamed(t *testing.T) {
	file := must(table.Open(strings.NewReader("yorum\ngüzel\nkÃ¶tÃ¼\nSÃO PAULO çok hoş\n"), "a.csv", table.Options{}))
	if all := must(records(file)); len(all) != 3 || len(file.Notes) != 1 || !strings.HasPrefix(file.Notes[0], "line 3: a text was garbled by an earlier wrong decoding (1 in all)") {
		t.Errorf("got %v, and the notes %q", all, file.Notes)
	}
}

func TestOnlyAStringIsAText(t *testing.T) {
	got, err := texts("a.json", `[{"text":"iyi"},{"text":true},{"text":5},{"text":NaN,"NaN":"\"NaN"},{}]`, table.Options{})
	if err != nil || !slices.Equal(got, []string{"iyi", "", "", "", ""}) {
		t.Errorf("got %q, %v", got, err)
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(`{"text":"a","n":[1]}`+"\n"+`{"m":1,"text":null}`, uint8(0))
	f.Add("\xff\xfet\x00e\x00x\x00t\x00,\x00l\x00\n\x00a\x00,\x005\x00", uint8(1))
	f.Add("text\tlabel\na\t★★☆\nb\t4/5\n", uint8(2))
	f.Add(`{"a":{"text":{"0":"\u00e7\ud83d\ude00"}},"columns":["text"],"data":[["a"],[]],"b":{"1":{"text":"c"}}}`, uint8(3))
	f.Fuzz(func(t *testing.T, content string, kind uint8) {
		name := []string{"a.jsonl", "a.csv", "a.txt", "a.json"}[kind%4]
		all, _ := texts(name, content, table.Options{})
		if text := fmt.Sprint(all); strings.ToValidUTF8(text, "") != text {
			t.Errorf("passed on bad bytes: %q", all)
		}
		if _, err := table.ReadLabelled(strings.NewReader(content), name, table.LabelOptions{}); err != nil && !strings.HasPrefix(err.Error(), name) {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}
