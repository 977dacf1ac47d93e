package table_test

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/duygu-lexicon/duygu/internal/reviews/table"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/xlsx"
)

// These tests read what we write with excelize and encoding/xml, which share no code with our own reader.

// scored writes a file as a workbook, with the same label and score on every row.
func scored(name, content string, macros bool) (string, error) {
	file, err := table.Open(strings.NewReader(content), name, table.Options{})
	if err != nil {
		return "", err
	}
	var saved strings.Builder
	sheet, _, err := table.NewSheetWriter(&saved, table.Unite([]*table.File{file}), []xlsx.Column{{Name: "label"}, {Name: "score"}}, macros)
	if err != nil {
		return "", err
	}
	all, err := records(file)
	for _, record := range all {
		err = errors.Join(err, sheet.Add(file, record, []any{"negative", -0.5}))
	}
	err = errors.Join(err, sheet.Close())
	return saved.String(), err
}

func opened(content string) *excelize.File {
	return must(excelize.OpenReader(strings.NewReader(content)))
}

func unzipped(content string) *zip.Reader {
	return must(zip.NewReader(strings.NewReader(content), int64(len(content))))
}

func part(content, name string) string { return string(must(fs.ReadFile(unzipped(content), name))) }

// withPart returns a workbook in which one part is replaced or added.
func withPart(content, name, text string) string {
	var out strings.Builder
	archive := zip.NewWriter(&out)
	for _, file := range unzipped(content).File {
		if file.Name != name {
			must(0, archive.Copy(file))
		}
	}
	must(io.WriteString(must(archive.Create(name)), text))
	must(0, archive.Close())
	return out.String()
}

const firstSheet = "xl/worksheets/sheet1.xml"

// edited returns one of the exports with some text in its first sheet replaced.
func edited(name string, oldAndNew ...string) string {
	return withPart(export(name), firstSheet, strings.NewReplacer(oldAndNew...).Replace(part(export(name), firstSheet)))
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

func checkXML(t *testing.T, content string) {
	t.Helper()
	for _, file := range unzipped(content).File {
		if !strings.HasSuffix(file.Name, ".xml") && !strings.HasSuffix(file.Name, ".rels") {
			continue
		}
		if err := xml.Unmarshal([]byte(part(content, file.Name)), new(struct{})); err != nil {
			t.Errorf("%s: %v", file.Name, err)
		}
	}
}

// annotated is a workbook, the place of its new score column, and some XML that its copy must have.
type annotated struct {
	name, content, sheet, header, score string
	parts                               map[string]string
}

func annotatedBooks(t *testing.T) []annotated {
	t.Helper()
	const tablePart = "xl/tables/table1.xml"
	prefixed := regexp.MustCompile(`<(/?)(\w)`).ReplaceAllString(part(export("no-styles.xlsx"), firstSheet), "<${1}x:$2")
	books := []annotated{
		{name: "merged-text.xlsx", header: "E1", score: "E2"},
		{name: "merged-last-column.xlsx", header: "F1", score: "F4"},
		{name: "merged-footnote.xlsx", header: "J1", score: "J4"},
		{name: "hidden-columns.xlsx", header: "D1", score: "D2", parts: map[string]string{firstSheet: `hidden="1" customWidth="1" min="5"`}},
		{name: "date-formatted.xlsx", header: "E1", score: "E2"},
		{name: "no-styles.xlsx", header: "C1", score: "C2"},
		{name: "macros.xlsm", header: "E1", score: "E2", parts: map[string]string{"[Content_Types].xml": "spreadsheetml.sheet.main+xml"}},
		{name: "cover-sheet.xlsx", sheet: "Yorumlar", header: "D1", score: "D4"},
		{name: "filtered.xlsx", sheet: "Veri", header: "U2", score: "U5", parts: map[string]string{
			"xl/worksheets/sheet2.xml": `<autoFilter ref="A2:U5"/>`, "xl/workbook.xml": "!$A$2:$U$5<",
		}},
		{name: "excel-table.xlsx", header: "D1", score: "D4", parts: map[string]string{
			tablePart: `ref="A1:D4"><autoFilter ref="A1:D4"/><tableColumns count="4">`,
		}},
		{"title and gaps", reviewBook(t), "Yorumlar", "E3", "E6", nil},
		{"namespace prefix", withPart(export("no-styles.xlsx"), firstSheet, strings.Replace(prefixed, "xmlns=", "xmlns:x=", 1)), "", "C1", "C2", nil},
		{"empty cells with styles", edited("date-formatted.xlsx", "</row>", `<c s="1"/><c s="1"></c><c s="1"/></row>`), "", "E1", "E3", nil},
		{
			"table with a wider footnote", edited("excel-table.xlsx", "</sheetData>", `</sheetData><mergeCells><mergeCell ref="A6:C6"/></mergeCells>`),
			"", "E1", "E4", map[string]string{tablePart: `name="column 3"/><tableColumn id="4" name="label"/>`, firstSheet: "<t>column 3</t>"},
		},
	}
	for i, book := range books {
		if book.content == "" {
			books[i].content = export(book.name)
		}
		if book.sheet == "" {
			books[i].sheet = opened(books[i].content).GetSheetName(0)
		}
	}
	return books
}

func TestAWorkbookKeepsAllThatItHadAndGainsColumns(t *testing.T) {
	for _, test := range annotatedBooks(t) {
		t.Run(test.name, func(t *testing.T) {
			copied := must(scored(test.name, test.content, false))
			checkXML(t, copied)
			before, after := opened(test.content), opened(copied)
			if got := describe(after, test.sheet, test.header) + ", " + describe(after, test.sheet, test.score); got != "text score, number -0.5" {
				t.Errorf("%s and %s have %s", test.header, test.score, got)
			}
			if !must(after.GetColVisible(test.sheet, test.score[:1])) {
				t.Error("the scores are hidden")
			}
			for y, row := range must(before.GetRows(test.sheet)) {
				for x := range row {
					cell := must(excelize.CoordinatesToCellName(x+1, y+1))
					if was, is := describe(before, test.sheet, cell), describe(after, test.sheet, cell); was != is {
						t.Errorf("%s had %s, and has %s", cell, was, is)
					}
				}
			}
			if was, is := must(before.GetMergeCells(test.sheet)), must(after.GetMergeCells(test.sheet)); !slices.EqualFunc(was, is, slices.Equal) {
				t.Errorf("the merges were %v, and are %v", was, is)
			}
			changed := 0
			for _, file := range unzipped(test.content).File {
				is := part(copied, file.Name)
				if want, ok := test.parts[file.Name]; !strings.Contains(is, want) {
					t.Errorf("%s lacks %s:\n%s", file.Name, want, is)
				} else if !ok && strings.TrimSpace(is) != strings.TrimSpace(part(test.content, file.Name)) {
					changed++
				}
			}
			if changed > 2 {
				t.Errorf("%d parts changed, besides which only the sheet and its filter's name may", changed-2)
			}
		})
	}
}

func TestMacrosAreKeptOnlyUnderTheirOwnType(t *testing.T) {
	const relations = "xl/_rels/workbook.xml.rels"
	book := withPart(export("macros.xlsm"), "xl/vbaProject.bin", "macro")
	book = withPart(book, relations, strings.Replace(part(book, relations), "</Rel", `<Relationship Id="v" Type="vbaProject" Target="vbaProject.bin"/></Rel`, 1))
	for _, macros := range []bool{true, false} {
		copied := must(scored("a.xlsm", book, macros))
		_, err := fs.Stat(unzipped(copied), "xl/vbaProject.bin")
		got := []bool{err == nil, strings.Contains(part(copied, relations), "vbaProject"), strings.Contains(part(copied, "[Content_Types].xml"), "macroEnabled")}
		if slices.Contains(got, !macros) {
			t.Errorf("macros %v: the part, its relation and the type are %v", macros, got)
		}
	}
}

func TestAWorkbooksCellsLoseNothing(t *testing.T) {
	for _, test := range []struct {
		value        any
		format, want string
	}{
		{-1234.567, "#,##0", "-1234.567"},
		{3.1, "0.00", "3.10"},
		{12, "00000", "00012"},
		{0.07, "0%", "7%"},
		{8690123456789, "0.00E+00", "8690123456789"},
		{1.5, `0.0 "days"`, "1.5"},
		{45356, `[$-41F]d\ mmmm\ yyyy`, "2024-03-05"},
		{45356.604166666664, "dd.mm.yy", "2024-03-05 14:30:00"},
		{1.25, "[h]:mm", "30:00:00"},
		{true, "General", "TRUE"},
		{" a<b & c\r\n😀 ", "@", " a<b & c\n😀 "},
	} {
		book := excelize.NewFile()
		check(t, book.SetSheetRow("Sheet1", "A1", &[]any{"yorum", "no"}))
		check(t, book.SetSheetRow("Sheet1", "A2", &[]any{"iyi", test.value}))
		check(t, book.SetCellStyle("Sheet1", "B2", "B2", must(book.NewStyle(&excelize.Style{CustomNumFmt: &test.format}))))
		file := must(table.Open(must(book.WriteToBuffer()), "a.xlsx", table.Options{}))
		if got := must(records(file))[0].Cell(1); got != test.want {
			t.Errorf("%v as %s: got %q, want %q", test.value, test.format, got, test.want)
		}
	}
}

func TestADamagedSheetIsNeverCutShort(t *testing.T) {
	whole := part(export("macros.xlsm"), firstSheet)
	damaged := []string{
		strings.Replace(whole, `<row r="3"`, `<row r="2"`, 1),
		strings.Replace(whole, `<v>4</v>`, `<v>400</v>`, 1),
		strings.Replace(whole, `<v>4</v>`, `<v>4&</v>`, 1),
		strings.Replace(whole, `</row><row r="4"`, `<row r="4"`, 1),
	}
	for size := 0; size < len(whole); size += 7 {
		damaged = append(damaged, whole[:size])
	}
	for _, sheet := range damaged {
		if got, err := texts("a.xlsx", withPart(export("macros.xlsm"), firstSheet, sheet), table.Options{}); !errors.Is(err, xlsx.ErrDamaged) {
			t.Errorf("got %q, %v from %s", got, err, sheet)
		}
	}
}

func TestASheetIsChosenOnlyWhereItIsPlain(t *testing.T) {
	for want, sheets := range map[string][2][]string{
		"B":   {{"Açıklama", "Bu rapor mart ayını kapsar"}, {"yorum", "iyi", "kötü"}},
		"A":   {{"yorum", "iyi"}, {"no", "7"}},
		"? 1": {{"yorum", "ocak ayı çok iyiydi"}, {"yorum", "şubat ayı çok kötüydü"}},
		"? 2": {{"Mesaj", "Bu rapor mart ayını kapsar"}, {"Neden?", "oda çok pisti", "yemek çok soğuktu"}},
	} {
		var saved bytes.Buffer
		book := xlsx.NewWriter(&saved)
		for i, cells := range sheets {
			check(t, book.AddSheet("AB"[i:i+1], []xlsx.Column{{Name: cells[0]}}))
			for _, cell := range cells[1:] {
				check(t, book.AddRow(cell))
			}
		}
		check(t, book.Close())
		file, err := table.Open(&saved, "a.xlsx", table.Options{})
		if unclear, ok := errors.AsType[*table.LayoutError](err); ok && unclear.Question == table.WhichSheet && want[0] == '?' {
			continue
		}
		if err != nil || file.Sheet != want {
			t.Errorf("%q: got %+v, %v; want %s", sheets, file, err, want)
		}
	}
}

func TestANewWorkbookHasNumbersOnlyWhereTheyLookTheSame(t *testing.T) {
	for cell, want := range map[string]string{"42": "number 42", "-4,5": "number -4.5", "0,125": "number 0.125"} {
		if got := describe(opened(must(scored("a.csv", "yorum;değer\niyi;"+cell, false))), "Sheet1", "B2"); got != want {
			t.Errorf("%s: got %s, want %s", cell, got, want)
		}
	}
	for _, cell := range []string{
		"3,10", "3.10", "1.234", "1,234", "-1.234,50", "-5%", "007", "-0", "+905551234567", "12e3", "905551234567",
		"1234567890123456789", "=1+1", " <a&b>\x0b_x0041_ ",
	} {
		if got := describe(opened(must(scored("a.csv", "yorum;değer\niyi;"+cell, false))), "Sheet1", "B2"); got != "text "+cell {
			t.Errorf("%q: got %q", cell, got)
		}
	}
}

// FuzzSheet checks that any sheet is refused, or else copied so that it gives the same texts.
func FuzzSheet(f *testing.F) {
	book := export("excel-table.xlsx")
	f.Add(part(book, firstSheet))
	f.Add(`<worksheet><cols><col min="1" max="9"/></cols><sheetData><row><c t="str"><v>yorum</v></c></row><!-- -->` +
		`<row r='4'><c><is><r><t>a&#xe7;</t></r><t><![CDATA[&]]>_x000B_</t></is></c><c s="0"/><extLst/></row></sheetData></worksheet>`)
	f.Fuzz(func(t *testing.T, sheet string) {
		content := withPart(book, firstSheet, sheet)
		want, err := texts("a.xlsx", content, table.Options{})
		copied, copyErr := scored("a.xlsx", content, false)
		if err != nil || copyErr != nil {
			return
		}
		file := must(table.Open(strings.NewReader(content), "a.xlsx", table.Options{}))
		same := table.Options{Header: file.HeaderLine, Columns: []string{"column " + strconv.Itoa(file.TextColumns[0]+1)}}
		if same.Header == 0 {
			same.Header = table.NoHeader
		}
		if got, err := texts("a.xlsx", copied, same); err != nil || !slices.Equal(got, want) {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	})
}

// FuzzParts checks that a workbook with any styles, texts, tables or links is refused, or else copied as one that opens.
func FuzzParts(f *testing.F) {
	book := export("excel-table.xlsx")
	parts := unzipped(book).File
	for i, file := range parts {
		if !strings.Contains(file.Name, "theme") {
			f.Add(uint8(i), part(book, file.Name))
		}
	}
	f.Fuzz(func(t *testing.T, index uint8, content string) {
		copied, err := scored("a.xlsx", withPart(book, parts[int(index)%len(parts)].Name, content), false)
		if err != nil {
			return
		}
		if _, err := texts("a.xlsx", copied, table.Options{}); errors.Is(err, xlsx.ErrDamaged) {
			t.Error(err)
		}
	})
}
