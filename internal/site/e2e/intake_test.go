package e2e

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/duygu-lexicon/duygu/internal/site/paths"
)

const (
	exports      = "../../reviews/table/testdata"
	readThisWay  = ".source[open] button"
	intakeSaysOf = "#intake-status, .source summary"
)

// pickAll chooses some files on the disk at once.
func (b *tab) pickAll(dir string, names ...string) {
	b.tb.Helper()
	var files []string
	for _, name := range names {
		files = append(files, must(filepath.Abs(filepath.Join(dir, name)))(b.tb))
	}
	b.Do(chromedp.SetUploadFiles(chromedp.CSS("#batch-file"), files))
}

// waitForIntake waits until the status line, or the account of a file, starts with some words.
func (b *tab) waitForIntake(words string) {
	b.tb.Helper()
	b.Wait(fmt.Sprintf(`[...document.querySelectorAll(%s)].some(e => e.textContent.startsWith(%s))`, js(intakeSaysOf), js(words)))
}

func TestTheBrowserReadsExportsAsTheCommandLineDoes(t *testing.T) {
	t.Parallel()
	const damaged, whichColumn, whichHeader = "This file is damaged", "Choose the column", "The first row may be a review"
	want := map[string]string{
		"blank-texts.csv":          "20 reviews. Read from “Review Text”. Rows with no text, not counted: 20.",
		"cell-like-a-header.csv":   "200 reviews. Read from “Açıklama”.",
		"cells.csv":                "3 reviews. Read from “yorum”.",
		"control-character.xlsx":   damaged,
		"cover-sheet.xlsx":         "3 reviews. Read from “yorum”. Only “Yorumlar” was read.",
		"cut-short.xlsx":           damaged,
		"date-formatted.xlsx":      "3 reviews.",
		"empty-column.csv":         whichColumn,
		"excel-table.xlsx":         "3 reviews.",
		"filtered.xlsx":            "3 reviews. Read from “yorum”. What stands above",
		"garbled.csv":              "The text was garbled",
		"hidden-columns.xlsx":      "3 reviews.",
		"joined.csv":               "4 reviews. Read from “Yorum”.",
		"joined-reordered.csv":     "On line 4 the header comes again",
		"products.json":            "3 reviews. Read from “text”. Rows with no text, not counted: 1.",
		"macros.xlsm":              "3 reviews.",
		"merged-footnote.xlsx":     "3 reviews.",
		"merged-last-column.xlsx":  "3 reviews.",
		"merged-text.xlsx":         "1 review.",
		"nested.jsonl":             "1 review. Read from “review.text”.",
		"no-header-commas.csv":     whichHeader,
		"no-header.csv":            whichHeader,
		"no-styles.xlsx":           "1 review.",
		"pandas.json":              "3 reviews.",
		"product-name.csv":         "1 review. Read from “Düşünceniz”.",
		"pros-and-cons.csv":        "2 reviews. Read from “artılar (liked) + eksiler (disliked)”.",
		"second-question.csv":      whichColumn,
		"short-complaints.csv":     "15 reviews. Read from “review_pos (liked) + review_neg (disliked)”.",
		"liked-disliked.csv":       "4 reviews. Read from “Positive review (liked) + Negative review (disliked)”.",
		"staff-comment.csv":        "12 reviews. Read from “Geri Bildirim”. “Temsilci Yorumu” holds the staff’s words",
		"google-translated.json":   "9 reviews.",
		"survey-two-headers.csv":   "6 reviews. Read from “Nedeni nedir?”. Rows of headers or totals, passed over: 1.",
		"survey-three-headers.csv": "3 reviews.",
		"totals-row.xlsx":          "3 reviews.",
		"utf16-parts.xlsx":         "3 reviews.",
		"deflated-dir.xlsx":        "3 reviews.",
		"rating-words.csv":         "30 reviews. Read from “Ürün Yorumu”.",
		"semicolons.txt":           "120 reviews.",
		"stars.csv":                "2 reviews.",
		"status-column.csv":        whichColumn,
		"title-and-body.csv":       whichColumn,
		"uncached-formulas.xlsx":   whichColumn,
		"wordpress.csv":            "12 reviews. Read from “comment_content”.",
		"wrapped.json":             "3 reviews.",
	}
	b := open(t, smallSite(t))
	b.Visit(paths.Playground)
	for name, words := range want {
		b.pickAll(exports, name)
		b.waitForIntake(name + " " + words)
	}
}

func TestTheReaderSettlesWhatIsNotPlain(t *testing.T) {
	t.Parallel()
	b := open(t, smallSite(t))
	b.Visit(paths.Playground)

	b.pickAll(exports, "title-and-body.csv")
	b.waitForIntake("title-and-body.csv Choose the column")
	b.CheckAccessibility()
	b.Click(readThisWay)
	b.waitForIntake("title-and-body.csv 2 reviews. Read from “title + body”.")
	b.Click(sourceSummary)
	b.Click(".source input[value=title]")
	b.Click(readThisWay)
	b.waitForIntake("title-and-body.csv 2 reviews. Read from “body”.")

	b.pickAll(exports, "no-header.csv")
	b.waitForIntake("no-header.csv The first row")
	b.fill(".source [name=header]", "-1")
	b.waitForIntake("no-header.csv 10 reviews. Read from “column 1”.")

	b.pickAll(exports, "cover-sheet.xlsx")
	b.waitForIntake("cover-sheet.xlsx 3 reviews.")
	b.Click(sourceSummary)
	b.fill(".source [name=sheet]", "Özet")
	b.waitForIntake("cover-sheet.xlsx 1 review. Read from “Ölçüt”. Only “Özet” was read.")
}

func TestSeveralFilesAreAllReadAndOneAnswerServesThoseAlike(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	must(io.WriteString(zipper, `[{"text":"harika"}]`))(t)
	must(0, zipper.Close())(t)
	for name, content := range map[string]string{"1.csv": "başlık,yorum\ngüzel,kötü\n", "2.csv": "başlık,yorum\niyi,berbat\n", "3.json.gz": packed.String()} {
		must(0, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))(t)
	}
	b := open(t, smallSite(t))
	b.Visit(paths.Playground)
	b.pickAll(dir, "1.csv", "2.csv", "3.json.gz")
	b.waitForIntake("1.csv Choose the column")
	b.Click(readThisWay)
	b.waitForIntake("2.csv 1 review. Read from “başlık + yorum”.")
	b.waitFor(batchStatus, "3 reviews")
}

func TestPastedCellsAreATable(t *testing.T) {
	t.Parallel()
	b := open(t, smallSite(t))
	b.Visit(paths.Playground)
	b.paste("Tarih\tYorum\tPuan", "05.03.2024\t\"harika", "bir oda\"\t5", "06.03.2024\tberbat\t1")
	b.waitForIntake("Pasted text 2 reviews. Read from “Yorum”.")
	b.paste("Müşteri Yorumu", `"Adı ""lüks"" ama`, `oda kirli"`, "harika", "berbat")
	b.waitForIntake("Pasted text 3 reviews. Read from “Müşteri Yorumu”.")
}

func TestAWorkbookComesBackAsOne(t *testing.T) {
	t.Parallel()
	b := open(t, smallSite(t))
	b.Visit(paths.Playground)
	b.pickAll(exports, "merged-text.xlsx")
	b.waitFor(batchStatus, "1 review")
	b.Click("#batch-download")
	book := must(excelize.OpenReader(strings.NewReader(b.Downloaded("merged-text-scored.xlsx"))))(t)
	if got := fmt.Sprint(must(book.GetRows(book.GetSheetName(0)))(t)); !strings.HasPrefix(got, "[[id yorum  label score] [1 Otel çok güzeldi  positive 0.") {
		t.Errorf("got %s", got)
	}
}

func TestEncodings(t *testing.T) {
	t.Parallel()
	const content = "no,yorum\n1,İğrenç bir şey\n"
	b := open(t, smallSite(t))
	b.Visit(paths.Playground)
	for name, encoded := range map[string]string{
		"bom.csv":     "\ufeff" + content,
		"little.csv":  must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(content))(t),
		"unicode.txt": must(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(content, ",", "\t")))(t),
		"titled.txt":  "Anket 2024\n\n" + strings.ReplaceAll(content, ",", "\t"),
		"nul.txt":     "İğrenç bir şey\x00",
		"lines.txt":   "\r\nİğrenç bir şey\r\n",
	} {
		b.pick(name, encoded)
		b.waitForIntake(name + " 1 review.")
		b.waitFor("#batch-results:not([hidden])", "İğrenç bir şey")
	}

	b.pick("stray.txt", "Oda kirliydi\tve soğuktu\nHarika bir otel\n")
	b.waitForIntake("stray.txt 2 reviews.")

	const choice = ".source [name=encoding]"
	b.pick("excel.csv", must(charmap.Windows1254.NewEncoder().String(content))(t))
	b.waitForIntake("excel.csv This file is not UTF-8")
	b.wantTexts("#batch-results:not([hidden])")
	b.wantTexts(choice+" option:first-child:checked", "Turkish (Windows-1254)")
	b.fill(choice, "windows-1252")
	b.waitFor("samp", "1,Ýðrenç bir þey")
	b.fill(choice, "windows-1254")
	b.waitFor("samp", "1,İğrenç bir şey")
	b.Click(readThisWay)
	b.waitFor("#batch-results:not([hidden])", "İğrenç bir şey")
}

func TestRefusalsNameTheCause(t *testing.T) {
	t.Parallel()
	b := open(t, smallSite(t))
	b.AllowError("503")
	b.Visit(paths.Playground)
	for _, c := range []struct{ name, content, want string }{
		{"empty.csv", `""`, "empty.csv There are no reviews"},
		{"header.csv", js("no,yorum\n"), "There are no reviews"},
		{"quote.csv", js("no,yorum\n1,iyi\n2,\"kötü\n3,iyi\n"), "quote.csv Line 3: a cell opens with a quote"},
		{"wide.csv", js("no,yorum\n1,iyi\n2,iyi\n3,iyi,kötü\n"), "wide.csv Line 4 has more cells"},
		{"book.csv", js("PK\x03\x04"), "book.csv This file is damaged"},
		{"photo.png", `new Uint8Array([0x89, 0x50, 0x4e, 0x47, 13, 10])`, "photo.png This is not a table"},
		{"page.xls", js("<html><table>"), "page.xls This is not a table"},
		{"cut.json", js(`[{"text":"iyi"},` + "\n{"), "cut.json Line 2 is not valid JSON"},
		{"long.txt", `"iyi\n" + "a".repeat(50001)`, "long.txt Line 2 is past the limit of 50,000 characters"},
		{"many.csv", `"yorum\n" + "a\n".repeat(100001)`, "many.csv That is past the limit of 100,000 reviews"},
		{"huge.csv", `new Uint8Array(50 * 2 ** 20 + 1)`, "That is past the limit of 50 MB"},
	} {
		b.drop(c.name, c.content)
		b.waitForIntake(c.want)
	}

	b.Visit(paths.Playground)
	b.spoil("tables", unavailable)
	b.drop("good.csv", js("yorum\nharika\n"))
	b.waitFor(intakeStatus, "Could not download")
	b.spoil("", nil)
	b.Click(intakeStatus + " button")
	b.waitFor(batchStatus, "1 review")
}
