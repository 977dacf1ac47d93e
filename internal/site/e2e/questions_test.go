package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/duygu-lexicon/duygu/internal/site/paths"
)

// pickTexts chooses some files at once, given their names and contents in turn.
func (b *tab) pickTexts(namesAndContents ...string) {
	b.tb.Helper()
	dir := b.tb.TempDir()
	var names []string
	for i := 0; i < len(namesAndContents); i += 2 {
		names = append(names, namesAndContents[i])
		must(0, os.WriteFile(filepath.Join(dir, namesAndContents[i]), []byte(namesAndContents[i+1]), 0o600))(b.tb)
	}
	b.pickAll(dir, names...)
}

func TestTheReaderGivesAColumnItsSide(t *testing.T) {
	t.Parallel()
	b := open(t, smallSite(t))
	b.Visit(paths.Playground)
	b.pickTexts("a.csv", "No,Yorum,Neyi geliştirmeliyiz?\n1,,Kahvaltı\n2,harika,yok\n3,,Havuz\n")
	b.waitForIntake("a.csv Choose the column")
	b.fill(".source .column:nth-child(3) select", "disliked")
	b.CheckAccessibility()
	b.Click(readThisWay)
	b.waitFor(batchStatus, "3 reviews")
	b.wantTexts(".reviews tbody td:nth-child(3)", "negative", "positive", "negative")
}

func TestTheReaderChoosesAmongDatesRatingsAndScales(t *testing.T) {
	t.Parallel()
	const first, second = "#report-columns .controls:first-child ", "#report-columns .controls:last-child "
	b := open(t, smallSite(t))
	b.Visit(paths.Playground)
	b.pickTexts(
		"a.csv", "Giriş Tarihi;Çıkış Tarihi;Şube;Puan;Yorum\n14.03.2025;15.03.2025;Moda;9;harika\n14.03.2025;16.03.2025;Moda;10;güzel\n",
		"b.csv", "Date;Branch;Room rating;Food rating;Review\n2025-04-20;Ulus;1;2;berbat\n2025-04-21;Ulus;2;1;kötü\n")
	b.waitFor(batchStatus, "Which of “Giriş Tarihi”, “Çıkış Tarihi” dates the reviews?")
	b.waitFor(batchStatus, "Which of “Room rating”, “Food rating” is the rating?")
	b.CheckAccessibility()
	b.fill(first+"[name=date]", "Çıkış Tarihi")
	b.waitFor(".report header", "15 March 2025 – 21 April 2025")

	b.fill(second+"[name=stars]", "Room rating")
	b.waitFor(batchStatus, "The ratings in b.csv")
	b.fill("#report-columns [name=scale]", "1-5")
	b.fill(first+"[name=by]", "Şube")
	b.fill(second+"[name=by]", "Branch")
	b.waitFor(".report .groups", "Ulus")
	b.waitFor(".report .groups", "Moda")
	b.wantTexts(batchStatus + " .problem")
}

func TestMergedCellsSheetsAndNamesakesAreGroups(t *testing.T) {
	t.Parallel()
	b := open(t, smallSite(t))
	b.Visit(paths.Playground)
	b.pickAll(exports, "merged-groups.xlsx")
	b.waitFor(batchStatus, "119 reviews")
	b.wantTexts("#report-columns [name=by] option", "none", "p")

	book := excelize.NewFile()
	for _, year := range []string{"2024", "2025"} {
		must(book.NewSheet(year))(t)
		must(0, book.SetSheetCol(year, "A1", &[]string{"Yorum", "harika"}))(t)
	}
	content := must(book.WriteToBuffer())(t).String()
	b.pickTexts("a.xlsx", content, "a.xlsx", content)
	b.waitForIntake("a.xlsx 2 reviews. Read from “Yorum”. The sheets “2024”, “2025” were read.")
	b.waitFor(batchStatus, "4 reviews")
	b.fill("#report-columns [name=by]", "file")
	b.waitFor(".report .groups", "a.xlsx (2025) (2)")
}
