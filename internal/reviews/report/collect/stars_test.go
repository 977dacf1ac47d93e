package collect

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/reviews/report"
)

func TestRatingsAndTheirScale(t *testing.T) {
	// Files are between "&", and each is a header and its cells.
	for _, c := range []struct{ files, scale, want string }{
		{"puan|5|4,5|1.0|3 yıldız|2/5|0|", "", "1-5 5 4 1 3 2 - -"},
		{"puan|5 üzerinden 4,0 yıldız|2.0 out of 5 stars", "", "1-5 4 2"},
		{"starRating|FIVE|ONE|STAR_RATING_UNSPECIFIED", "", "1-5 5 1 -"},
		{"puan|10|9,6|8/10|3", "", "1-10 10 9 8 3"},
		{"puan|5/10|4 / 10|10 üzerinden 5", "", "1-10 5 4 5"},
		{"puan|5/5|4/5|10/10|5/10", "", "1-10 10 8 10 5"},
		{"puan|5|4|5|1|2|10", "", "1-5 5 4 5 1 2 -"},
		{"puan|0|3|9|10 - Kesinlikle", "", "0-10 0 3 9 10"},
		{"NPS|0|0|3", "", "0-10 0 0 3"},
		{"Puan (1-10)|5|3", "", "1-10 5 3"},
		{"puan|5|3|0", "0-10", "0-10 5 3 0"},
		{"puan|5|10|9", "1-5", "1-5 5 - -"},
		{"puan|4/5&puan|9|3", "", "1-10 8 9 3"},
		{"puan|5|2&puan|10|6|1", "", "asks"},
		{"puan|5|2&puan|10|6|1", "1-5", "1-5 5 2 5 3 1"},
		{"puan|5|2&puan|10|6|1", "1-10", "1-10 5 2 10 6 1"},
	} {
		var files []string
		for file := range strings.SplitSeq(c.files, "&") {
			files = append(files, "text;"+strings.ReplaceAll(file, "|", "\ngüzel;")+"\n")
		}
		scale, _ := report.ParseScale(c.scale)
		in, err := scored(t, nil, files...).Arrange(Options{Scale: scale})
		got := in.Scale.String()
		for _, row := range in.Rows {
			got += map[bool]string{true: fmt.Sprint(" ", row.Stars), false: " -"}[row.Rated]
		}
		if problem, ok := errors.AsType[*Error](err); ok && problem.Problem == TwoScales {
			got = "asks"
		}
		if got != c.want {
			t.Errorf("%s, with the scale %q: got %s (%v), want %s", c.files, c.scale, got, err, c.want)
		}
	}
}
