package table_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/reviews/table"
)

// signs reads a file with these labels, and spells their classes as +, 0 and -.
func signs(column, labels string, mapping map[string]string) (string, error) {
	content := "yorum;" + column + "\nbir yorum;" + strings.ReplaceAll(labels, "|", "\nbir yorum;")
	labelled, err := table.ReadLabelled(strings.NewReader(content), "a.csv", table.LabelOptions{Labels: mapping})
	if err != nil {
		return "", err
	}
	var got []byte
	for _, example := range labelled.Examples {
		got = append(got, "-0+"[1+example.Class.Sign()])
	}
	return string(got), nil
}

func TestLabels(t *testing.T) {
	for _, test := range []struct {
		column, labels string
		mapping        map[string]string
		want           string
	}{
		{"etiket", "OLUMLU|Tarafsız|olumsuz |NÖTR|POZİTİF|NEGATIF|karışık", nil, "+0-0+-0"},
		{"label", "Positive|NEG|neutral|mixed", nil, "+-00"},
		{"label", "P|N", nil, "+-"},
		{"label", "p|N|n", nil, "+--"},
		{"puan", "1|2|3|4,0|5|3.5", nil, "--0++0"},
		{"Yıldız", "1|2|3", nil, "--0"},
		{"not", "5 yıldız|1 STAR|3/5|★★☆☆☆|⭐⭐⭐⭐", nil, "+-0-+"},
		{"label", "-1|0|1", nil, "-0+"},
		{"label", "0|1", nil, "-+"},
		{"label", "0|1.0|2", map[string]string{"0": "neutral", "1": "olumlu", "2": "negative"}, "0+-"},
		{"nps", "1|4|5|6,5|7|10", map[string]string{"1-4": "negative", "5..6.9": "neutral", "7–10": "positive"}, "--00++"},
		{"label", "-1|-0.6|0|12", map[string]string{"-1--0.5": "negative", "1-2": "negative", "0": "neutral", "12": "positive"}, "--0+"},
		{"label", "Şikâyet|olumlu|+", map[string]string{"sikayet": "negative", "+": "positive"}, "-++"},
	} {
		if got, err := signs(test.column, test.labels, test.mapping); err != nil || got != test.want {
			t.Errorf("%s: got %s, %v; want %s", test.labels, got, err, test.want)
		}
	}
}

func TestDoubtfulLabelsAreNotGuessed(t *testing.T) {
	for _, labels := range []string{"0|1|2", "1|2|3", "1|2", "0|2|4", "1|5|10", "P|N|neutral", "olumlu|belki"} {
		if got, err := signs("label", labels, nil); !errors.Is(err, table.ErrLabels) {
			t.Errorf("%s: got %s, %v", labels, got, err)
		}
	}
	if _, err := signs("label", "0|1|2", map[string]string{"0": "negative", "1": "positive"}); err == nil ||
		!strings.Contains(err.Error(), `line 4: unknown label "2"`) {
		t.Errorf("a mapping with a gap gave %v", err)
	}
	if _, err := signs("label", "1|9", map[string]string{"1-5": "negative", "5-10": "positive"}); err == nil || !strings.Contains(err.Error(), "overlaps") {
		t.Errorf("ranges that overlap gave %v", err)
	}
}

func TestAClassWinsOverARatingAndUnlabelledRowsAreNoted(t *testing.T) {
	const content = "puan,yorum,karar\n5,fena,olumsuz\n1,eh,\n1,güzel,olumlu\n"
	labelled := must(table.ReadLabelled(strings.NewReader(content), "a.csv", table.LabelOptions{}))
	if labelled.LabelColumn != "karar" || len(labelled.Examples) != 2 ||
		!slices.Equal(labelled.Notes, []string{"left out the rows with no label (1), on lines 3"}) {
		t.Errorf("got %+v", labelled)
	}
}

func TestClassifysOwnLabelsAreNotTakenForTheTruth(t *testing.T) {
	for content, want := range map[string]string{
		"yorum,puan,label,score\ngüzel,1,positive,0.8\nkötü,5,negative,-0.8\n":                      "puan",
		"yorum;label;sentiment_label;sentiment_score\ngüzel;negative;positive;0,8\n":                "label",
		"yorum,duygu,skor,puan\ngüzel,positive,0.8,1\nkötü,negative,-0.8,5\n":                       "puan",
		"yorum,label,güven\ngüzel,positive,0.8\nkötü,negative,0.9\n":                                "label",
		"positive\t0.8\tçok güzel bir otel\nnegative\t-0.8\tçok kötü bir otel\n":                    "",
		"yorum,label,score\ngüzel,positive,5\nkötü,negative,1\n":                                    "label",
		"yorum,label,score\ngüzel,positive,0.8\n":                                                   "",
		"yorum,no,label,score,sentiment_label,sentiment_score\ngüzel,1,positive,0.8,positive,0.7\n": "",
	} {
		labelled, err := table.ReadLabelled(strings.NewReader(content), "a.csv", table.LabelOptions{})
		if want == "" && (err == nil || !strings.Contains(err.Error(), "classify's own results")) || want != "" && (err != nil || labelled.LabelColumn != want) {
			t.Errorf("%q: got %+v, %v", content, labelled, err)
		}
	}
}

func TestLabelsTellAHeaderOfUnknownNames(t *testing.T) {
	for content, want := range map[string]int{"Satz,Klasse\nsehr gut,pos\nmies,neg\n": 2, "recht gut,pos\nganz mies,neg\n": 2} {
		if labelled, err := table.ReadLabelled(strings.NewReader(content), "a.csv", table.LabelOptions{}); err != nil || len(labelled.Examples) != want {
			t.Errorf("%q: got %+v, %v", content, labelled, err)
		}
	}
}

func TestLabelsAreNotTakenForTexts(t *testing.T) {
	_, err := table.ReadLabelled(strings.NewReader("duygu,puan\nolumlu,5\n"), "a.csv", table.LabelOptions{})
	if err == nil || !strings.Contains(err.Error(), "column holds the text") {
		t.Errorf("got %v", err)
	}
}
