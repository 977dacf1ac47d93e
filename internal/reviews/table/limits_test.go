package table_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/reviews/table"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/jsondoc"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/xlsx"
)

// sharing is a workbook whose rows all refer to one text.
func sharing(t *testing.T, text string, rows int) string {
	book := withPart(reviewBook(t), "xl/sharedStrings.xml", "<sst><si><t>"+text+"</t></si></sst>")
	book = withPart(book, firstSheet, "<worksheet><sheetData/></worksheet>")
	return withPart(book, "xl/worksheets/sheet2.xml", `<worksheet><sheetData><row><c t="str"><v>yorum</v></c></row>`+
		strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, rows)+"</sheetData></worksheet>")
}

func TestASmallFileThatWouldBeHugeIsRefusedAsItIsOpened(t *testing.T) {
	megabyte := strings.Repeat("iyi ", 1<<18)
	commas := func(cells int) string { return strings.Repeat(",", cells-1) + "\n" }
	for _, test := range []struct {
		name, content string
		want          error
	}{
		{"a.csv", "yorum" + commas(delimited.MaxColumns) + "iyi" + commas(delimited.MaxColumns), nil},
		{"a.csv", "yorum" + commas(delimited.MaxColumns+1), delimited.ErrManyColumns},
		{"a.csv", "yorum,no\niyi" + commas(delimited.MaxColumns+1), delimited.ErrManyColumns},
		{"a.xlsx", sharing(t, megabyte, 1000), nil},
		{"a.xlsx", sharing(t, megabyte, 1100), xlsx.ErrTooLarge},
		{"a.json", `[{"id":"` + megabyte + `","reviews":[` + strings.Repeat(`"iyi",`, 1000) + `"iyi"]}]`, nil},
		{"a.json", `[{"id":"` + megabyte + `","reviews":[` + strings.Repeat(`"iyi",`, 1100) + `"iyi"]}]`, jsondoc.ErrRepeated},
	} {
		if _, err := table.Open(strings.NewReader(test.content), test.name, table.Options{}); !errors.Is(err, test.want) {
			t.Errorf("%s of %d bytes: got %v, want %v", test.name, len(test.content), err, test.want)
		}
	}
}

func TestLongRowsAreNotAllReadAhead(t *testing.T) {
	const rows = 20
	content := strings.NewReader("yorum,no\n" + strings.Repeat("iyi,"+strings.Repeat("1", 1<<20)+"\n", rows))
	file := must(table.Open(content, "a.csv", table.Options{}))
	if content.Len() == 0 || len(must(records(file))) != rows {
		t.Errorf("the sample has %d rows", len(file.Sample()))
	}
}

func TestAMessageListsOnlySoManyColumns(t *testing.T) {
	header := "yorum"
	for i := range 1000 {
		header += fmt.Sprint(",soru", i)
	}
	_, err := texts("a.csv", header+"\niyi"+strings.Repeat(",1", 1000), table.Options{Columns: []string{"görüş"}})
	if err == nil || !strings.HasSuffix(err.Error(), `"soru98", and 901 more`) {
		t.Errorf("got %v", err)
	}
}
