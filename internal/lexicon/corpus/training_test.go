package corpus

import (
	"fmt"
	"slices"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
)

func TestCasesAndTheirNearCopiesAreNotTrainedOn(t *testing.T) {
	cases := []string{"Kargo salı günü geldi", "Berbattı"}
	for text, isTrainedOn := range map[string]bool{
		"KARGO SALI GÜNÜ GELDİ.": false, "kargo sali gunu geldi": false, "Kargo cuma günü geldi": false, "Kargo dün salı günü geldi": false,
		"berbattı!": false, "Oda berbattı": true, "Kargo üç günde geldi": true,
	} {
		data := NewTrainingData(
			SplitAll([]Corpus{{Rows: []Row{{Text: text}}}}), nil,
			[]lexical.OpinionCorpus{{Train: []lexical.OpinionSentence{{Text: text}}}}, cases)
		if rated, targeted := len(data.Rated[0].Reviews) == 1, len(data.Targeted[0]) == 1; rated != isTrainedOn || targeted != isTrainedOn {
			t.Errorf("%q is trained on as rated: %v, and as targeted: %v", text, rated, targeted)
		}
	}
}

func TestTheFifthThatIsSetAsideIsNotTrainedOn(t *testing.T) {
	var rows []Row
	marked := []lexical.PointSet{{}}
	for i := range 100 {
		text := fmt.Sprintf("Bu %c%c yorumu", 'a'+i/10, 'a'+i%10)
		rows, marked[0].Reviews = append(rows, Row{Text: text}), append(marked[0].Reviews, lexical.PointedReview{Text: text})
	}
	data, setAside := NewTrainingData(SplitAll([]Corpus{{Rows: rows}}), marked, nil, nil), SetAside(marked)[0].Reviews
	taught := data.Pointed[0].Reviews
	if len(setAside) < 10 || len(setAside)+len(taught) != 100 || len(data.Rated[0].Reviews) > 0 ||
		slices.ContainsFunc(taught, func(r lexical.PointedReview) bool { return IsSetAside(r.Text) }) {
		t.Errorf("%d are set aside, %d teach by their points, and %d by their ratings", len(setAside), len(taught), len(data.Rated[0].Reviews))
	}
}
