package source

import (
	"reflect"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/project/config"
)

const pointedText = "Kumaşı ince, iade edin"

var knownPoints = []lexical.Point{
	{Span: lexical.Span{End: 13}, Kind: learnt.Complaint, Topics: []string{"quality", "design"}, Issue: "thin-fabric"},
	{Span: lexical.Span{Start: 15, End: 24}, Kind: learnt.Request, Topics: []string{"returns"}},
}

func readStoredPoints(points string) (lexical.PointSet, error) {
	reader, in := input(config.Table, "yorum;puan\nBaşka bir yorum;5\n\"Kumaşı  ince,\niade edin\";1\n", "review\tpoints\n"+points)
	in.Files = in.Files[:1]
	return reader.Points(config.PointSet{Input: in, Column: "yorum", Labels: "file2"})
}

func TestStoredPointsFindTheirReviewByHash(t *testing.T) {
	set, err := readStoredPoints(ReviewHash(pointedText) + "\t0-11:-quality,design/thin-fabric 13-22:?returns\n")
	if must(t, err); !reflect.DeepEqual(set.Reviews, []lexical.PointedReview{{Text: pointedText, Points: knownPoints}}) {
		t.Errorf("got %+v", set.Reviews)
	}
	for points, want := range map[string]string{
		ReviewHash(pointedText) + "\t0-23:-quality": "line 2",
		ReviewHash(pointedText) + "\t0-11:quality":  "line 2",
		ReviewHash("Bambaşka") + "\t":               "1 of its reviews are not in file1",
	} {
		if _, err := readStoredPoints(points); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", points, err, want)
		}
	}
}

func TestMarkedReviews(t *testing.T) {
	read := func(line string) (lexical.PointSet, error) {
		reader, in := input(config.Marked, "# A comment\n"+line)
		return reader.Points(config.PointSet{Input: in})
	}
	want := lexical.PointedReview{Text: pointedText, Points: []lexical.Point{knownPoints[0], knownPoints[1]}, MarksTargets: true}
	want.Points[0].Targets = []lexical.Span{{End: 8}}
	set, err := read("{-quality,design/thin-fabric [Kumaşı] ince}, {?returns iade edin}")
	if must(t, err); !reflect.DeepEqual(set.Reviews, []lexical.PointedReview{want}) {
		t.Errorf("got %+v", set.Reviews)
	}
	for _, line := range []string{"{-quality ince", "{quality ince}", "[Kumaşı] ince", "{-quality {+price ince}}", "{-quality [ince}]", "ince}"} {
		if _, err := read(line); err == nil || !strings.Contains(err.Error(), "line 2") {
			t.Errorf("%q: %v", line, err)
		}
	}
}

func TestABSA6K(t *testing.T) {
	got, err := readOpinions(config.ABSA6K, "text,target,polarity\nÇay iyi,['Çay'],['positive']\nOda kirli,['Oda'],[]\n")
	want := []lexical.OpinionSentence{{Text: "Çay iyi", Opinions: []lexical.KnownOpinion{{Target: "Çay", End: 4, Sign: 1}}}}
	if must(t, err); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}
