package corpus

import (
	"testing"

	"github.com/duygu-lexicon/duygu/internal/project/config"
)

func TestATrainRowThatStandsInAnyTestHalfIsNotTrainedOn(t *testing.T) {
	splits := SplitAll([]Corpus{
		{Rows: []Row{{Text: "Çok güzel!"}, {Text: "Berbat"}, {Text: "BERBAT."}}},
		{Rows: []Row{{Text: "çok  güzel", Test: true}}},
	})
	trained := TrainingOf(splits)[0].Reviews
	if len(trained) != 1 || trained[0].Text != "Berbat" || splits[0].Leaked != 1 || len(splits[0].Dropped) != 2 {
		t.Errorf("the first corpus is split as %+v", splits[0])
	}
}

func TestACollectionLosesTheTextsThatStartOrEndLikeTestTexts(t *testing.T) {
	const review = "Odalar çok geniş ve temizdi, 3 gece kaldık ve personelin ilgisinden de çok memnun ayrıldık"
	rows := []Row{{Text: review[:70]}, {Text: "Harika otel " + review}, {Text: "Odalar cok genis ve temizdi, gece kaldik ve personelin ilgisi"}, {Text: "Odalar çok geniş"}}
	splits := SplitAll([]Corpus{{Rows: []Row{{Text: review, Test: true}}}, {Corpus: config.Corpus{Use: config.TrainOnly}, Rows: rows}})
	if kept := splits[1].Train; len(kept) != 1 || kept[0].Text != "Odalar çok geniş" {
		t.Errorf("kept %+v", kept)
	}
}
