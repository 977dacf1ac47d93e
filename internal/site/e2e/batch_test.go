package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest"
)

const (
	batchStatus   = "#batch-status"
	intake        = ".batch"
	intakeStatus  = "#intake-status"
	sourceSummary = ".source summary"
	batchTexts    = ".reviews tbody td[lang]"
	batchLabels   = ".reviews tbody .label"
)

// paste scores lines, and waits for the results.
func (b *tab) paste(lines ...string) {
	b.tb.Helper()
	b.fill("#batch-lines", strings.Join(lines, "\n"))
	b.Click("#batch-score")
	b.Wait(`!document.querySelector("#batch-results").hidden`)
}

// drop drops a file on the page. Content is a JavaScript expression.
func (b *tab) drop(name, content string) {
	b.tb.Helper()
	sitetest.Eval[bool](b.Browser, fmt.Sprintf(`(dataTransfer => {
		dataTransfer.items.add(new File([%s], %s));
		return document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	})(new DataTransfer())`, content, js(name)))
}

// pick chooses a file on the disk with the file input.
func (b *tab) pick(name, content string) {
	b.tb.Helper()
	path := filepath.Join(b.tb.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		b.tb.Fatal(err)
	}
	b.Do(chromedp.SetUploadFiles(chromedp.CSS("#batch-file"), []string{path}))
	b.waitFor(intake, name)
}

func TestPastedLines(t *testing.T) {
	t.Parallel()
	b := open(t, smallSite(t))
	b.Visit(paths.Playground)
	b.paste("güzeldi", "", "güzel değil", "çorba", markup+" berbat berbat", "güzeldi")
	b.wantTexts(".reviews tbody th", "1", "3", "4", "5", "6")
	b.waitFor(".report .answers", "40% of the reviews are negative")
	if basis := sitetest.Eval[string](b.Browser, `document.querySelector(".report .answers a").title`); basis != "2 of 5; 95% interval 11–77%" {
		t.Errorf("the share's link is titled %q", basis)
	}

	b.Click(".reviews th:nth-child(2) button")
	b.wantTexts(batchTexts, markup+" berbat berbat", "çorba", "güzel değil", "güzeldi", "güzeldi")
	b.Click(".reviews th:nth-child(4) button")
	b.wantTexts(".reviews [aria-sort=descending]", "Score")
	b.wantTexts(batchLabels, "positive", "positive", "neutral", "negative", "negative")

	b.fill("#batch-model", "tsd-p")
	b.waitFor(".report .method", "tsd-p")
	b.Click(".reviews tbody button")
	b.waitForVerdict("güzeldi")
	b.wantTexts(".verdict .label", "negative")
}

func TestManyLinesInTheReviewBoxBecomeABatchWithPages(t *testing.T) {
	t.Parallel()
	b := open(t, smallSite(t))
	b.Visit(paths.Playground)
	b.review(strings.Repeat("kötü\n", 50) + strings.Repeat("harika\n", 50))
	b.Click("#as-batch")
	b.waitFor(batchStatus, "100 reviews scored")
	b.Click(".pager [data-next]")
	b.wantTexts(batchTexts, slices.Repeat([]string{"harika"}, 50)...)
	b.Wait(`Math.abs(document.querySelector(".reviews").getBoundingClientRect().top) < 1`)
}

func TestDroppedFileComesBackWithItsColumns(t *testing.T) {
	t.Parallel()
	b := open(t, smallSite(t))
	b.Visit(paths.Playground)
	b.drop(markup+".csv", js("Mart yorumları\r\n\r\nNo;Yorum;Score\r\n1;\"harika;\nbir oda\";-2,5\r\n2;=berbat();\r\n3;;\r\n"))
	b.waitFor(batchStatus, "2 reviews scored")
	b.wantTexts(sourceSummary, markup+".csv 2 reviews. Read from “Yorum”. What stands above the table was left out. Rows with no text, not counted: 1. Change")
	b.wantTexts(".batch img")
	b.wantTexts(".reviews tbody th", "4", "6")

	b.drop("mart.csv", js("No;Yorum;Score\r\n1;\"harika;\nbir oda\";-2,5\r\n3;;\r\n2;=berbat;\r\n"))
	b.waitFor(sourceSummary, "mart.csv")
	b.waitFor(batchStatus, "2 reviews scored")
	b.Click("#batch-download")
	model := native(t, smallInput(t), "tuned")
	score := func(text string) string { return strings.Replace(model.Classify(text).Score.String(), ".", ",", 1) }
	want := "\ufeffNo;Yorum;Score;sentiment_label;sentiment_score\n" +
		"1;\"harika;\nbir oda\";-2,5;positive;" + score("harika;\nbir oda") + "\n3;;;neutral;0\n2;'=berbat;;negative;" + score("=berbat") + "\n"
	if got := b.Downloaded("mart-scored.csv"); got != want {
		t.Errorf("downloaded %q, want %q", got, want)
	}
	b.waitFor("#every-review", "does not run them as formulas: 1.")
}
