package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/duygu-lexicon/duygu/content"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest/fixture"
)

const (
	answers     = ".report .opening"
	quotesFound = ".quotes [role=status]"
	quoted      = ".quotes li p"
)

// wrongCounts clicks every number of a report, and lists those that open another number of reviews.
const wrongCounts = `[...document.querySelectorAll("[data-count]")].flatMap(link => {
	link.dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true}));
	const said = document.querySelector(".quotes [role=status]").textContent;
	document.querySelector(".quotes").close();
	return said === "Reviews: " + link.dataset.count ? [] : [link.dataset.quotes + " counts " + link.dataset.count + "; " + said];
})`

const foldedInPrint = `["", "beforeprint", "afterprint"].map(name => {
	dispatchEvent(new Event(name));
	return document.querySelectorAll(".report > section > details:not([open])").length;
})`

func TestTheSampleGivesTheCommandLinesReport(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	sample := filepath.Join(dir, "made-up-reviews.csv")
	must(0, os.WriteFile(sample, must(content.Default.ReadFile("tr/sample-reviews.csv"))(t), 0o600))(t)
	run := func(program string, args ...string) {
		if said, err := exec.CommandContext(t.Context(), program, args...).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, said)
		}
	}
	sitegen := filepath.Join(dir, "sitegen.exe")
	run("go", "build", "-o", sitegen, "../../../cmd/sitegen")

	b := open(t, fixture.ShippedSite(t))
	b.Visit(paths.Home)
	b.Click("a[href$='#sample']")
	b.waitFor(answers, "It rose in November 2025")
	b.waitFor(answers, "Kablosuz kulaklık ranks worst")
	for _, format := range []string{"html", "xlsx", "json"} {
		output := filepath.Join(dir, "report."+format)
		run(sitegen, "report", sample, "--by", "Ürün", "-o", output)
		b.Click("#report-save [value=" + format + "]")
		if b.Downloaded("made-up-reviews-report."+format) != string(must(os.ReadFile(output))(t)) {
			t.Errorf("the browser's %s differs from the command line's", format)
		}
	}
	b.CheckAccessibility()
	const height = `document.querySelector(".report .method").offsetTop - document.querySelector(".report .opening").offsetTop`
	inPlayground := sitetest.Eval[int](b.Browser, height)

	// The saved page, from the disk.
	saved := "file://" + filepath.ToSlash(filepath.Join(dir, "report.html"))
	b.AllowError("another origin: " + saved)
	b.Do(chromedp.Navigate(saved))
	if alone := sitetest.Eval[int](b.Browser, height); alone < inPlayground-1 || alone > inPlayground+1 { // Offsets are rounded.
		t.Errorf("the site's styles reach into the report: it is %d pixels high there, and %d alone", inPlayground, alone)
	}
	if links := len(b.Texts("[data-count]")); links < 200 {
		t.Errorf("only %d numbers lead to quotes", links)
	}
	for _, wrong := range sitetest.Eval[[]string](b.Browser, wrongCounts) {
		t.Error(wrong)
	}
	for width, scheme := range map[int64]string{1280: "light", 360: "dark"} {
		b.Screen(width, scheme)
		b.CheckAccessibility()
		b.Click(".ranking .neg a")
		b.CheckAccessibility()
		b.Click(".quotes [data-close]")
	}
}

func TestQuotesAreMarkedFilteredAndStayText(t *testing.T) {
	t.Parallel()
	const hostile = "</script>" + markup
	long := strings.Repeat("Salı günü sipariş verdim. ", 20) + "Kargo berbattı."
	b := open(t, fixture.ShippedSite(t))
	b.Visit(paths.Playground)
	b.paste("Şube\tYorum\tE-posta",
		hostile+"\t😊😊 Fiyatı uygun. Kargo çok kötüydü. "+hostile+"\tgizli1@example.com",
		hostile+"\t"+long+"\tgizli2@example.com",
		"Moda\tKargo çok hızlıydı. Oda temizdi. Personel kibardı. Yemek lezzetliydi. Manzara harikaydı. Ekran güzel. Pil çok iyi.\tgizli3@example.com",
		"Moda\tFiyatı çok pahalı.\tgizli4@example.com")
	b.wantTexts("#report-columns [name=by] option", "none", "Şube")
	b.fill("#report-columns [name=by]", "Şube")
	b.waitFor(".report .groups", hostile)

	b.Click(".report .ranking .neg a")
	b.wantTexts(".quotes h2", "Complaints · Delivery")
	marks := b.Texts(".quotes mark")
	if slices.Sort(marks); fmt.Sprint(marks) != "[Kargo berbattı Kargo çok kötüydü]" {
		t.Errorf("marked %q", marks)
	}
	b.Type(".quotes [name=words]", "SALI siparis")
	b.wantTexts(quotesFound, "Reviews: 1")
	b.wantTexts(".quotes mark.word:nth-of-type(-n+2)", "Salı", "sipariş")
	b.fill(".quotes [name=words]", `"kargo berbattı"`)
	b.wantTexts(".quotes mark.word", "Kargo berbattı")
	b.fill(".quotes [name=words]", `"berbattı kargo"`)
	b.wantTexts(quotesFound, "Reviews: 0")
	b.fill(".quotes [name=words]", `“verdim kargo”`)
	b.Click(".quotes li button")
	b.wantTexts(quoted, long)
	b.wantTexts(".report img")

	sitetest.Eval[bool](b.Browser, `(history.back(), true)`)
	b.Wait(`!document.querySelector(".quotes").open`)
	b.waitFor(".report .groups", hostile)
	if folded := sitetest.Eval[[]int](b.Browser, foldedInPrint); folded[0] == 0 || folded[1] != 0 || folded[2] != folded[0] {
		t.Errorf("folded before, during and after printing: %v", folded)
	}
	b.Click("#report-save [value=html]")
	if saved := b.Downloaded("reviews-report.html"); strings.Contains(saved, "gizli") || strings.Contains(saved, "E-posta") || strings.Contains(saved, "<img") {
		t.Error("the saved page holds another column, or the reader's markup")
	}
	b.wantAsked("Kargo", false)
}

// The browser runs these patterns with its own regular expressions.
func TestTheBrowserMasksContactDetailsAndReadsRatings(t *testing.T) {
	t.Parallel()
	b := open(t, smallSite(t))
	b.Visit(paths.Playground)
	b.paste("Puan (0-10)\tYorum",
		"8/10\t\ufeffberbat 😊 ayşe.örnek@example.org, +90 (500) 000-00-00 ve tr330006100519786457841326",
		"10 üzerinden 4,0\t14.03.2025 1.250.000 TL harika", "9 PUAN\tharika")
	b.waitFor(".report .method", "0 to 10")
	b.Click("#report-save [value=html]")
	saved := b.Downloaded("reviews-report.html")
	for _, want := range []string{
		"berbat 😊 " + strings.Repeat("*", 24) + ", " + strings.Repeat("*", 19) + " ve " + strings.Repeat("*", 26) + `"`,
		"14.03.2025 1.250.000 TL harika", `"stars":8`, `"stars":4`, `"stars":9`,
	} {
		if !strings.Contains(saved, want) {
			t.Errorf("the saved page lacks %s", want)
		}
	}
}

func TestTheReaderSaysWhetherTheDayComesFirst(t *testing.T) {
	t.Parallel()
	b := open(t, smallSite(t))
	b.Visit(paths.Playground)
	b.paste("Tarih\tYorum", "03/04/2025\tharika", "05/06/2025\tberbat")
	b.waitFor(batchStatus, "In dates such as 03/04/2025")
	b.wantTexts(".report")
	b.fill("#report-columns [name=order]", "month-first")
	b.waitFor(".report header", "4 March 2025 – 6 May 2025")
}
