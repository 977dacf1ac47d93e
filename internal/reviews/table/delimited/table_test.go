package delimited_test

import (
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
)

// readAll returns the header and the rows, each with its cells joined by |.
func readAll(r io.Reader) ([]string, error) {
	table, err := delimited.Open(r, delimited.Hints{})
	if err != nil {
		return nil, err
	}
	rows, err := delimited.Take(table.Next, math.MaxInt)
	joined := []string{strings.Join(table.Columns, "|")}
	if table.Doubtful {
		joined[0] += " (in doubt)"
	}
	for _, row := range rows {
		joined = append(joined, strings.Join(row.Cells, "|"))
	}
	return joined, err
}

func TestSavedFormsGiveTheSameTable(t *testing.T) {
	for _, name := range []string{"yorum", "ne dedi"} { // A header is found by its shape, too.
		want := []string{"no|" + name + "|puan", "1|Güzel, hem de çok|4,5", "2|Berbat\nalmayın|1", `3|"Süper" diyemem|`}
		for form, text := range map[string]string{
			"commas":      "no,X,puan\n1,\"Güzel, hem de çok\",\"4,5\"\n2,\"Berbat\nalmayın\",1\n3,\"\"\"Süper\"\" diyemem\",\n",
			"semicolons":  "no;X;puan\r\n1;Güzel, hem de çok;4,5\r\n2;\"Berbat\nalmayın\";1\r\n3;\"\"\"Süper\"\" diyemem\";",
			"tabs and CR": "no\tX\tpuan\r1\tGüzel, hem de çok\t4,5\r2\t\"Berbat\nalmayın\"\t1\r3\t\"Süper\" diyemem\r",
			"title, details and empty rows": "Ocak raporu;;\nTarih;2024-01-31;\n;;\nno;X ;puan\n1;Güzel, hem de çok;4,5\n  \n" +
				"2; \"Berbat\nalmayın\" ;1\n3;\"Süper\" diyemem;\n;;\n\n",
			"sep line": "sep=;\nno;X;puan\n1;Güzel, hem de çok;4,5\n2;\"Berbat\nalmayın\";1\n3;\"Süper\" diyemem;;;\n",
		} {
			got, err := readAll(iotest.OneByteReader(strings.NewReader(strings.Replace(text, "X", name, 1))))
			if err != nil || !slices.Equal(got, want) {
				t.Errorf("%s, %s: got %q, %v", form, name, got, err)
			}
		}
	}
}

func TestLayouts(t *testing.T) {
	for text, want := range map[string][]string{
		"yorum\ngüzel, sağlam\nkötü, almayın\n":         {"yorum", "güzel, sağlam", "kötü, almayın"},
		"Ne dediler\ngüzel, sağlam\nkötü, almayın\n":    {"Ne dediler (in doubt)", "güzel, sağlam", "kötü, almayın"},
		"Yorumlar\n\nid,yorum\n1,güzel\n":               {"id|yorum", "1|güzel"},
		",text\n0,güzel\n1,kötü\n":                      {"|text", "0|güzel", "1|kötü"},
		"1\tgüzel\n0\tkötü\n":                           {"column 1|column 2", "1|güzel", "0|kötü"},
		"güzel,olumlu\nhoş,olumlu\n":                    {"column 1|column 2", "güzel|olumlu", "hoş|olumlu"},
		"bu ürünü herkese tavsiye ederim\nkötü\n":       {"bu ürünü herkese tavsiye ederim (in doubt)", "kötü"},
		"tür,söz\nreview,güzel\nreview,kötü\n":          {"tür|söz", "review|güzel", "review|kötü"},
		"text\tno\n\"güzel\t1\nkötü\"\t2\n":             {"text|no", `"güzel|1`, `kötü"|2`},
		"Kim;;Ne\nad;il;yorum\nAli;Van;güzel bir şey\n": {"ad|il|yorum", "Ali|Van|güzel bir şey"},
		"id,text\n":                           {"id|text"},
		"id, text\n1, güzel\n":                {"id|text", "1| güzel"},
		"id;yorum\n1;iyi\nid;yorum\n2;kötü\n": {"id|yorum", "1|iyi", "2|kötü"},

		// A row that may be data is never lost.
		"1;berbat;\n2;güzel;5\n3;iyi;4\n":       {"column 1|column 2|column 3", "1|berbat|", "2|güzel|5", "3|iyi|4"},
		"R1;Web;iyi\nR2;Mesaj;kötü\n":           {"column 1|column 2|column 3", "R1|Web|iyi", "R2|Mesaj|kötü"},
		"1;Mesaj;iyi\n2;Web;kötü\n":             {"1|Mesaj|iyi (in doubt)", "2|Web|kötü"},
		"Ürün 1;iyi\nÜrün 2;kötü\n":             {"column 1|column 2", "Ürün 1|iyi", "Ürün 2|kötü"},
		"Otel;Oda çok pisti\nKargo;geç geldi\n": {"Otel|Oda çok pisti (in doubt)", "Kargo|geç geldi"},
		"yorum yok\ntavsiye ediyorum\n":         {"yorum yok (in doubt)", "tavsiye ediyorum"},
		"Ayşe;harika\nAli;oda çok pisti\n":      {"Ayşe|harika (in doubt)", "Ali|oda çok pisti"},
		"yorum\niyi\nürün, müşteri\nkötü\n":     {"yorum", "iyi", "ürün, müşteri", "kötü"},

		// A title as wide as the table is not taken for its header, nor dropped without asking.
		"Tarih;31 Ocak\nno;yorum\n1;iyi\n2;kötü\n3;eh\n": {"no|yorum (in doubt)", "1|iyi", "2|kötü", "3|eh"},
		"Müşteri Yorumları\n\nyorum\niyi\n":              {"yorum (in doubt)", "iyi"},
	} {
		if got, err := readAll(strings.NewReader(text)); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestBadRowsAreReportedWithTheirLine(t *testing.T) {
	for _, test := range []struct {
		text  string
		line  int
		cause error
	}{
		{"id,text\n1,\"iki\nsatır\"\n2,güzel, ama pahalı\n", 4, delimited.ErrTooWide},
		{"id,text\n1,güzel, ama\n2,kötü, ama\n3,iyi, ama\n", 2, delimited.ErrTooWide},
		{"id,text\n1,iyi\n2,\"yarım\n3,\"kötü, çok\"\n", 3, delimited.ErrOpenQuote},
		{"id,text\n1,iyi\n2,\"yarım", 3, delimited.ErrOpenQuote},
		{"id;text\n1;iyi\n2;g\xfczel\n", 3, delimited.ErrEncoding},
		{"t\x00e\x00x\x00t\x00\n\x00", 1, delimited.ErrEncoding},
		{"id,text\n1," + strings.Repeat("a", delimited.MaxRow+1), 2, delimited.ErrTooLong},
	} {
		_, err := readAll(strings.NewReader(test.text))
		if fault, ok := errors.AsType[*delimited.Error](err); !ok || fault.Line != test.line || !errors.Is(err, test.cause) {
			t.Errorf("%.40q: got %v; want line %d: %v", test.text, err, test.line, test.cause)
		}
	}
}

func TestTextColumn(t *testing.T) {
	// A list after "?" is that of the likely columns, when the reader has to be asked.
	for text, want := range map[string]string{
		"review_id,ürün,Ürün Yorumu\nR1,Kablosuz siyah kulak üstü kulaklık,sesi güzel\n": "Ürün Yorumu",
		"ad,cevap\nAli Kaya,sesi çok güzel geldi\n":                                      "cevap",
		"reviews,cevap\n12,güzel\n":                                                      "cevap",
		"userName,content,replyContent\nali,açılmıyor,sorunu en kısa sürede çözeceğiz\n": "content",
		"no,Tesis,Ne dersiniz?\n1,Deniz Manzaralı Büyük Otel,berbat\n":                   "Ne dersiniz?",
		"title,review\nYüzüklerin Efendisi,çok güzel bir film\n":                         "review",
		"Yorum Tarihi,Yorumunuz\n5 Mart,iyi\n":                                           "Yorumunuz",
		"no,yorum\n1,\n":                                                                 "yorum",
		"no,Başlık,GÖRÜŞ\n1,Berbat,kutuyu dün akşam açtım ve kurdum\n":                   "?Başlık|GÖRÜŞ",
		"no,Beğendiğiniz,Beğenmediğiniz\n1,konum,oda çok pis ve soğuktu\n":               "?Beğendiğiniz|Beğenmediğiniz",
		"no,Neden?,Mesaj\n1,oda çok pis ve soğuktu,okundu\n":                             "?Neden?|Mesaj",
		"no,Neden?,Mesaj\n1,oda çok pis ve soğuktu,\n":                                   "?Neden?",
		"no,Teslimat Yeri,Not\n1,çarşı içi ikinci sokak,kötü\n":                          "?Teslimat Yeri|Not",
		"id|yorum\n1|iyi, hoş\n":                                                         "yorum",
		"review,comment\niyi,kötü\n":                                                     "?review|comment",
		"no,Ürün Adı\n1,kablosuz siyah kulak üstü kulaklık\n":                            "?",
	} {
		table, err := delimited.Open(strings.NewReader(text), delimited.Hints{})
		if err != nil {
			t.Fatal(err)
		}
		columns, err := table.TextColumn()
		var names []string
		for _, column := range columns {
			names = append(names, table.Columns[column])
		}
		got := strings.Join(names, "|")
		if err != nil {
			got = "?" + got
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestLines(t *testing.T) {
	for text, want := range map[string][]string{
		"":               nil,
		"\n":             {""},
		"a\r\n\nb\rc\nd": {"a", "", "b\rc", "d"},
		"a\r\rb\r":       {"a", "", "b"},
	} {
		var got []string
		lines := delimited.NewLines(iotest.OneByteReader(strings.NewReader(text)))
		for line, number, err := lines.Next(); !errors.Is(err, io.EOF); line, number, err = lines.Next() {
			if got = append(got, line); err != nil || number != len(got) {
				t.Fatalf("%q: line %d, %v", text, number, err)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestFormulasStayTextAndNumbersStayNumbers(t *testing.T) {
	got := string(delimited.AppendRow(nil, ',', "=1+1", " @SUM(A1)", "-kötü", "-0.5", "+3", "-1,5", "-", `a;=b "c"`))
	if want := `'=1+1,' @SUM(A1),'-kötü,-0.5,+3,"-1,5",-,"a;=b ""c"""` + "\n"; got != want {
		t.Errorf("got %s want %s", got, want)
	}
}

func TestResultColumnsAvoidTheFilesOwn(t *testing.T) {
	for own, want := range map[string]string{
		"text":                       "label score",
		"text Score":                 "sentiment_label sentiment_score",
		"text label sentiment_label": "sentiment_sentiment_label sentiment_sentiment_score",
	} {
		if got := delimited.ResultColumns(strings.Fields(own), "label", "score"); strings.Join(got, " ") != want {
			t.Errorf("%s: got %s, want %s", own, got, want)
		}
	}
}

// FuzzOpen checks that any bytes give valid text or an error.
func FuzzOpen(f *testing.F) {
	f.Add("Başlık\n\nid;text\r\n1;\"a\nb\"\n2;c, d\n")
	f.Fuzz(func(t *testing.T, text string) {
		if rows, _ := readAll(strings.NewReader(text)); !utf8.ValidString(strings.Join(rows, "")) {
			t.Errorf("passed on bad bytes: %q", rows)
		}
	})
}

// FuzzAppendRow checks that what is written reads back the same, but for a formula's apostrophe.
func FuzzAppendRow(f *testing.F) {
	f.Add("a,\"b\"\n", "=c;d")
	f.Fuzz(func(t *testing.T, a, b string) {
		if !utf8.ValidString(a) || !utf8.ValidString(b) || strings.ContainsAny(a+b, "\r\x00") {
			t.Skip()
		}
		for _, separator := range []byte{delimited.Comma, delimited.Semicolon} {
			written := string(delimited.AppendRow(nil, separator, "x", a, b))
			row, err := delimited.NewScanner(strings.NewReader(written), separator).Next()
			same := func(got, want string) bool { return got == want || got == "'"+want }
			if err != nil || !slices.EqualFunc(row.Cells, []string{"x", a, b}, same) {
				t.Errorf("wrote %q, read %q, %v", written, row.Cells, err)
			}
		}
	})
}
