package table_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/duygu-lexicon/duygu/internal/reviews/table"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/xlsx"
)

func TestEveryColumnOfCustomersWordsIsReadOrAskedAbout(t *testing.T) {
	const rows = "\n1;Oda çok kirliydi ve klima bozuktu;Wifi çekmiyordu\n2;Yemekler çok güzeldi doğrusu;Otopark yetersiz\n3;Konumu hiç fena değildi;Klima bozuktu\n"
	// After "?" come the columns that the question suggests.
	for header, want := range map[string]string{
		"Yorum;Öneri": "? 1 2",
		"Q1;Q2":       "? 1 2",
		"Görüşünüz;Personel hakkında yorumunuz":                    "? 1 2",
		"Yorum;Personel Değerlendirmesi":                           "? 1 2",
		"Yorum;Müşteri yanıtı":                                     "? 1 2",
		"Yorum;Otelimizi beğendiniz mi?":                           "? 1 2",
		"Yorum;Olumlu ve olumsuz yönler":                           "? 1 2",
		"Yorum;Yanıt":                                              "? 1",
		"Feedback;Response text":                                   "? 1",
		"Şikayet;Yapılan İşlem":                                    "? 1",
		"Yorum;Otel Yanıtı":                                        "1",
		"Yorum;Yorum Cevabı":                                       "1",
		"Yorum;İç Not":                                             "1",
		"Şikayet;Müşteri Temsilcisi Yorumu":                        "1",
		"Review;Property reply":                                    "1",
		"text;textTranslated":                                      "1",
		"Yorum;Beğenmediğiniz bir şey var mı?":                     "1 2disliked",
		"Yorum;Olumsuz durum":                                      "1 2disliked",
		"Hoşunuza giden;Hoşunuza gitmeyen":                         "1liked 2disliked",
		"Cons;Pros":                                                "1disliked 2liked",
		"What did you like?;What didn't you like about the hotel?": "1liked 2disliked",
	} {
		var got []string
		var layout table.Layout
		file, err := table.Open(strings.NewReader("no;"+header+rows), "a.csv", table.Options{})
		if unclear, ok := errors.AsType[*table.LayoutError](err); ok {
			got, layout = []string{"?"}, unclear.Layout
		} else {
			layout = must(file, err).Layout
		}
		for i, column := range layout.TextColumns {
			got = append(got, fmt.Sprintf("%d%s", column, layout.Sides[i]))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %s, want %s", header, got, want)
		}
	}
}

func TestOnlyCustomersRowsAndWordsAreRead(t *testing.T) {
	for content, want := range map[string]string{
		"```csv\nyorum;puan\niyi;5\nkötü;1\n```\n":                                                    "iyi|kötü",
		"no;puan;yorum\nKimlik;1-5 arası;Neden?\n1;5;iyi\n2;1;kötü\n":                                 "iyi|kötü",
		"Puan;Yorum\nKaç verirsiniz?;Neden?\n5;iyi\n1;kötü\n":                                         "iyi|kötü",
		"puan;yorum\nyok;Bu ne biçim otel?\n5;iyi\n1;kötü\n":                                          "Bu ne biçim otel?|iyi|kötü",
		"şube;yorum;puan\nModa;iyi;5\nModa Toplam;1;5\nGenel Toplam;;5\n":                             "iyi",
		"yorum;puan\nOrtalama;3\nToplam fiyat yüksek;2\nTOPLAM: 2 yorum;2,5\n":                        "Ortalama|Toplam fiyat yüksek",
		"ürün;yorum\nColgate Total;\nColgate Total;iyi\n":                                             "|iyi",
		"no;yorum\n1;iyi (Translated by Google) good\n2;(Translated by Google) bad (Original) kötü\n": "iyi|kötü",
	} {
		if got, err := texts("a.csv", content, table.Options{}); err != nil || strings.Join(got, "|") != want {
			t.Errorf("%q: got %q, %v; want %s", content, got, err, want)
		}
	}
}

func TestPastedCells(t *testing.T) {
	long := strings.Repeat("çok güzel\n", 5000)
	for content, want := range map[string]string{
		"Yorum\ngüzel,sağlam\nkötü,çürük\n":                 "güzel,sağlam|kötü,çürük",
		"\"Adı \"\"lüks\"\" ama\noda pis\"\nharika\n":       "Adı \"lüks\" ama\noda pis|harika",
		long + "\"iki\nsatır\"":                             strings.ReplaceAll(long, "\n", "|") + "iki\nsatır",
		"5\t\"bir\niki\nüç\ndört\nbeş\"\n1\tçok kötü geldi": "bir\niki\nüç\ndört\nbeş|çok kötü geldi",
		"\"Harika\" diyemem\nyorum yok":                     "\"Harika\" diyemem|yorum yok",
		"Ne düşünüyorsunuz?\nçok güzel\n":                   "asks",
	} {
		all, err := texts("a.txt", content, table.Options{Pasted: true})
		got := strings.Join(all, "|")
		if _, asks := errors.AsType[*table.LayoutError](err); asks {
			got = "asks"
		}
		if got != want {
			t.Errorf("%.60q: got %.60q, %v", content, got, err)
		}
	}
}

func TestAMergedCellIsThatOfEveryRowButAReviewIsNotRepeated(t *testing.T) {
	content := edited("merged-groups.xlsx", "</mergeCells>", `<mergeCell ref="C120:C121"/></mergeCells>`)
	all := must(records(must(table.Open(strings.NewReader(content), "a.xlsx", table.Options{}))))
	rows := map[string]int{}
	for _, record := range all {
		rows[record.Cell(0)]++
	}
	if len(rows) != 3 || rows[all[0].Cell(0)] != 40 || rows[""] != 0 || !all[119].Blank() {
		t.Errorf("got %v, and lastly %q", rows, all[119].Text)
	}
}

func TestACellKeepsItsLineEnds(t *testing.T) {
	record := must(must(table.Open(strings.NewReader("yorum,not\r\n\"Otel güzel\r\nama pahalı\",\"a\r\nb\"\r\n"), "a.csv", table.Options{})).Next())
	if record.Cell(1) != "a\r\nb" || record.Text != "Otel güzel\nama pahalı" {
		t.Errorf("got %q", []string{record.Cell(1), record.Text})
	}
}

func TestOddlyPackedWorkbooksAreScored(t *testing.T) {
	for _, name := range []string{"utf16-parts.xlsx", "deflated-dir.xlsx"} {
		saved := must(scored(name, export(name), false))
		checkXML(t, saved)
		if got := describe(opened(saved), "Sheet", "E4"); got != "number -0.5" {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestASheetForEachYearIsReadAndScoredWhole(t *testing.T) {
	book := excelize.NewFile()
	check(t, book.SetCellStr("Sheet1", "A1", "Yıllık rapor"))
	for _, sheet := range []struct {
		name string
		rows [][]any
	}{
		{"2024", [][]any{{"Yorum", "Puan"}, {"oda çok güzeldi", 5}}},
		{"2025", [][]any{{"Puan", "Şube", "YORUM"}, {1, "Moda", "oda çok pisti"}, {2, "Ulus", "kötü"}}},
	} {
		must(book.NewSheet(sheet.name))
		for i, row := range sheet.rows {
			check(t, book.SetSheetRow(sheet.name, fmt.Sprint("A", i+1), &row))
		}
		check(t, book.AutoFilter(sheet.name, "A1:B2", nil))
	}
	files := must(table.OpenAll(must(book.WriteToBuffer()), "a.xlsx", table.Options{}))
	var saved strings.Builder
	writer, _, err := table.NewSheetWriter(&saved, table.Unite(files), []xlsx.Column{{Name: "copy"}}, false)
	check(t, err)
	for _, file := range files {
		for _, record := range must(records(file)) {
			check(t, writer.Add(file, record, []any{record.Text}))
		}
	}
	check(t, writer.Close())
	checkXML(t, saved.String())
	copied := opened(saved.String())
	got := []string{describe(copied, "Sheet1", "A1"), describe(copied, "2024", "C2"), describe(copied, "2025", "D1"), describe(copied, "2025", "D3")}
	if want := []string{"text Yıllık rapor", "text oda çok güzeldi", "text copy", "text kötü"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if names := part(saved.String(), "xl/workbook.xml"); !strings.Contains(names, "$A$1:$C$2") || !strings.Contains(names, "$A$1:$D$2") {
		t.Errorf("the filters were not widened: %s", names)
	}
}
