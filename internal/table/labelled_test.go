package table_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/table"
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
}

func TestAClassWinsOverARatingAndUnlabelledRowsAreNoted(t *testing.T) {
	const content = "puan,yorum,karar\n5,fena,olumsuz\n1,eh,\n1,güzel,olumlu\n"
	labelled := must(table.ReadLabelled(strings.NewReader(content), "a.csv", table.LabelOptions{}))
	if labelled.LabelColumn != "karar" || len(labelled.Examples) != 2 ||
		!slices.Equal(labelled.Notes, []string{"left out the rows with no label (1), on lines 3"}) {
		t.Errorf("got %+v", labelled)
	}
}

func TestLabelsAreNotTakenForTexts(t *testing.T) {
	_, err := table.ReadLabelled(strings.NewReader("duygu,puan\nolumlu,5\n"), "a.csv", table.LabelOptions{})
	if err == nil || !strings.Contains(err.Error(), "labels, but no texts") {
		t.Errorf("got %v", err)
	}
}
