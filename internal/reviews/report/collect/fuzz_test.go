package collect

import (
	"io"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/project/resources"
	"github.com/duygu-lexicon/duygu/internal/reviews/report"
	"github.com/duygu-lexicon/duygu/internal/reviews/report/page"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
)

// FuzzReport checks that any groups, dates and ratings are refused, or else add up and can be written.
func FuzzReport(f *testing.F) {
	f.Add("Moda|14.03.2025|5 üzerinden 4,0|kargo berbat\nMODA|Mart 2025|★★☆☆☆|oda güzel\n|45730|8/10|iyi\nUlus|||\n")
	scorer, err := model()
	if err != nil {
		f.Fatal(err)
	}
	words, err := resources.Gather(config.Config{Language: "tr", Interface: "en"}, scorer.Language().Grammar().Topics, release.Results{})
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, rows string) {
		content := []byte("shop;date;stars;text\n")
		for line := range strings.Lines(strings.ToValidUTF8(rows, "")) {
			content = delimited.AppendRow(content, ';', strings.SplitN(strings.TrimSpace(line), "|", 4)...)
		}
		file, err := table.Open(strings.NewReader(string(content)), "a.csv", table.Options{Header: 1, Columns: []string{"text"}})
		if err != nil {
			return
		}
		batch, err := Job{Files: []*table.File{file}, Model: scorer}.Score(t.Context())
		if err != nil {
			return
		}
		in, err := batch.Arrange(Options{By: []string{"shop"}})
		if err != nil {
			return
		}
		r := report.Count(in)
		grouped, dated, rated := 0, r.Undated, r.Unrated
		for _, group := range r.Groups {
			grouped += group.Reviews
		}
		for _, month := range r.Months {
			dated += month.Reviews
		}
		for _, stars := range r.Stars {
			rated += stars.Reviews
		}
		if r.Reviews+r.Blank+r.Duplicates+r.Foreign != r.Rows || grouped != r.Reviews || dated != r.Reviews || in.Scale.High > 0 && rated != r.Reviews {
			t.Errorf("of %d reviews, the groups have %d, the months %d and the stars %d", r.Reviews, grouped, dated, rated)
		}
		var drawn strings.Builder
		p := page.Page{Report: r, Resources: words}
		for _, err := range []error{p.WriteArticle(&drawn), p.WriteJSON(io.Discard), p.WriteWorkbook(io.Discard)} {
			if err != nil {
				t.Error(err)
			}
		}
		if strings.Contains(drawn.String(), "NaN") && !strings.Contains(string(content), "NaN") {
			t.Error("the page holds a value that could not be drawn")
		}
	})
}
