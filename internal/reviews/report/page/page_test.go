package page_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/project/resources"
	"github.com/duygu-lexicon/duygu/internal/reviews/findings"
	"github.com/duygu-lexicon/duygu/internal/reviews/report"
	"github.com/duygu-lexicon/duygu/internal/reviews/report/dates"
	"github.com/duygu-lexicon/duygu/internal/reviews/report/page"
)

func gather(t *testing.T, language string) page.Resources {
	t.Helper()
	r, err := resources.Gather(config.Config{Title: "Duygu", Language: "tr", Interface: language}, nil, release.Results{})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// draw returns a saved page's size, and the text that it shows without its script. It fails on any element of the reader's.
func draw(t *testing.T, r page.Resources, in report.Input) (size int, text string) {
	t.Helper()
	var out bytes.Buffer
	if err := (page.Page{Report: report.Count(in), Model: "tuned", Resources: r}).WriteDocument(&out); err != nil {
		t.Fatal(err)
	}
	size = out.Len()
	if bytes.Contains(out.Bytes(), []byte("NaN")) || bytes.Contains(out.Bytes(), []byte("ZgotmplZ")) {
		t.Error("the page holds a value that could not be drawn")
	}
	document, err := html.Parse(&out)
	if err != nil {
		t.Fatal(err)
	}
	var shown strings.Builder
	for node := range document.Descendants() {
		if node.Type == html.ElementNode && node.Data == "img" {
			t.Error("the reader's text became an element")
		}
		if node.Type == html.TextNode && node.Parent.Data != "script" && node.Parent.Data != "style" {
			shown.WriteString(strings.ReplaceAll(node.Data, "\u00a0", " "))
		}
	}
	return size, shown.String()
}

func review(text, topic string, complaint bool) *report.Review {
	o := opinion(text, topic, complaint)
	return labelled(text, o.Side(), o)
}

func opinion(text, topic string, complaint bool) report.Opinion {
	return report.Opinion{Aspect: report.Aspect{Topic: topic, Target: "kargo", Complaint: complaint}, End: int32(len(text)), Clarity: 1}
}

var store report.Store

func labelled(text string, label engine.Label, opinions ...report.Opinion) *report.Review {
	r := store.NewReview(text, engine.Verdict{Label: label}, opinions...)
	r.Origin = &report.Origin{}
	return r
}

func TestThePageReadsWithoutItsScript(t *testing.T) {
	in := report.Input{Columns: report.Columns{By: "şube", Date: "tarih", Stars: "puan"}, Scale: report.Scale{Low: 1, High: 5}}
	for i := range 1200 {
		month, group := 1+i%6, []string{"Moda", "Ulus"}[i/6%2]
		r := review("Kargo hızlıydı", "delivery", false)
		if group == "Ulus" && month > 3 {
			r = review("Kargo gecikti", "delivery", true)
		}
		r.Date, r.Group, r.Stars, r.Rated = dates.Date(2025_00_15+100*month), group, 5, true
		in.Rows = append(in.Rows, r)
	}
	for language, sentences := range map[string][]string{
		"en": {
			"What 1,200 reviews say", "25% of the reviews are negative", "complain most about delivery (300)",
			"It has got worse. Negative reviews rose from April 2025 onwards, to 50% of reviews against 0% before",
			"Complaints about delivery for Ulus rose from April 2025", "Ulus ranks worst", "of the reviews rated 5/5 seem to hold a complaint",
			"Kargo gecikti", "has not been measured", "holds the text of every review",
		},
		"tr": {"1.200 yorum ne diyor?", "payı %25,", "Nisan 2025 ve sonrasında arttı"},
	} {
		_, text := draw(t, gather(t, language), in)
		for _, sentence := range sentences {
			if !strings.Contains(text, sentence) {
				t.Errorf("the page does not say %q", sentence)
			}
		}
	}
}

// byText makes a finding of each clause that recurs.
func byText(clauses findings.Clauses) (found []findings.Finding) {
	for i := range clauses.Len() {
		c := clauses.At(i)
		at := slices.IndexFunc(found, func(f findings.Finding) bool { return f.ID == c.Text })
		if at < 0 {
			at, found = len(found), append(found, findings.Finding{ID: c.Text, Kind: c.Kind, Topic: c.Topic})
		}
		found[at].Clauses = append(found[at].Clauses, i)
	}
	return slices.DeleteFunc(found, func(f findings.Finding) bool { return len(f.Clauses) < 2 })
}

// shop is half a year of two branches. Ulus has a late courier all along, and from May a new fault.
func shop(usual, topic string, complaint bool) report.Input {
	in := report.Input{Columns: report.Columns{By: "şube", Date: "tarih", Stars: "puan"}, Scale: report.Scale{Low: 1, High: 5}, Find: byText}
	for i := range 600 {
		r, stars, month, group := review(usual, topic, complaint), 4+i/12%2, 1+i%6, []string{"Moda", "Ulus"}[i/6%2]
		switch {
		case group == "Ulus" && i < 120:
			r, stars = review("Kargo gecikti", "delivery", true), 1+i/12%2
		case month >= 5 && i >= 480:
			r, stars = review("Kapak çatlak", "quality", true), 4
		case i == 300:
			r, stars = review("Oyuncu berbat", "acting", true), 4
		}
		r.Date, r.Group, r.Stars, r.Rated = dates.Date(2025_00_15+100*month), group, int8(stars), true
		in.Rows = append(in.Rows, r)
	}
	return in
}

func TestThePageOpensWithAMemo(t *testing.T) {
	_, text := draw(t, gather(t, "en"), shop("Fiyatı uygun", "price", false))
	memo, _, _ := strings.Cut(strings.Join(strings.Fields(text), " "), "What exactly do they say?")
	for _, sentence := range []string{
		"Kargo gecikti It comes up in 60 reviews (10%). It is concentrated in Ulus (60 of them). It shows no rise. Those reviews are rated 3.0 lower, which takes 0.30 off the average.",
		"Kapak çatlak new It comes up in 40 reviews (7%). It is new: it appeared in May 2025.",
		"Findings cover 99% of", "“Kargo gecikti” costs the most. Without it, the average rating would be about 4.46 instead of 4.17. That is an association",
		"Most often: “Fiyatı uygun”",
	} {
		if !strings.Contains(memo, sentence) {
			t.Errorf("the memo does not say %q:\n%s", sentence, memo)
		}
	}
	if strings.Contains(text, "Oyuncu") || !strings.Contains(text, "Number of reviews") {
		t.Error("the page shows a topic that has one remark, or no volume")
	}
}

func TestNothingButComplaintsGetsNoPraiseAndNoFlatLine(t *testing.T) {
	in := shop("Fiyatı pahalı", "price", true)
	for i := range 12 {
		in.Rows = append(in.Rows, review("Saygılar "+fmt.Sprint(i%2), "service", false))
	}
	_, text := draw(t, gather(t, "en"), in)
	for _, unwanted := range []string{"Negative reviews", "+ Praise", "Praise:", "Saygılar", "ranks worst"} {
		if strings.Contains(text, unwanted) {
			t.Errorf("the page says %q", unwanted)
		}
	}
	if !strings.Contains(text, "Nearly all of these are complaints") || !strings.Contains(text, "Number of reviews") {
		t.Error("the page does not say why, or has no volume")
	}
}

func TestAnySmallFileCanBeDrawn(t *testing.T) {
	const markup = `</script></title>"'><img src=x>`
	random, r := rand.New(rand.NewPCG(1, 1)), gather(t, "en")
	pick := func(values ...string) string { return values[random.IntN(len(values))] }
	for range 60 {
		in := report.Input{Find: byText, Files: []string{markup}, Columns: report.Columns{By: pick("", markup)}, Scale: report.Scale{High: 5 * random.IntN(3)}}
		lastDay := []int{0, 1, 28, 1128, 20_0028}[random.IntN(5)]
		for range 1 + random.IntN(1+random.IntN(80)) {
			text := pick(markup, "ş", strings.Repeat("ğ", 400))
			opinions := []report.Opinion{opinion(text, pick(markup, "price", engine.OtherTopic), random.IntN(2) == 0)}
			row := labelled(text, report.Labels[random.IntN(4)], opinions[:random.IntN(2)]...)
			row.Stars, row.Rated = int8(random.IntN(in.Scale.High+1)), random.IntN(in.Scale.High+1) > 0
			if in.Columns.By != "" {
				row.Group = pick("", markup, "B")
			}
			if lastDay > 0 {
				row.Date = []dates.Date{0, 2005_01_01, dates.Date(2005_01_00 + lastDay)}[random.IntN(3)]
			}
			in.Rows = append(in.Rows, row)
		}
		if _, text := draw(t, r, in); !strings.Contains(text, fmt.Sprintf("Rows read: %d.", len(in.Rows))) {
			t.Fatalf("%d rows are not counted in %s", len(in.Rows), text)
		}
	}
}

func TestALargePageIsSampledAndSaysSo(t *testing.T) {
	in := report.Input{Columns: report.Columns{By: "şube"}}
	text := strings.Repeat("<kötü> ", 300) // It grows when it is escaped.
	for i := range 6000 {
		r := review(text, "delivery", true)
		r.Group = fmt.Sprint(i % 500)
		in.Rows = append(in.Rows, r)
	}
	size, shown := draw(t, gather(t, "en"), in)
	if size > 7e6 || !strings.Contains(shown, "The figures count all 6,000 reviews") || !strings.Contains(shown, "200 of the 500 groups") {
		t.Errorf("a page of %d bytes ends %q", size, shown[len(shown)/2:])
	}
}
