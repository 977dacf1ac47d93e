package source

import (
	"reflect"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/project/config"
)

func readOpinions(format, content string) ([]lexical.OpinionSentence, error) {
	reader, in := input(format, content)
	corpus, err := reader.Opinions(config.OpinionCorpus{Input: in, Topics: map[string]string{"FOOD#QUALITY": "food"}})
	return corpus.Train, err
}

func TestOpinionCorpora(t *testing.T) {
	const text = "Şu çay iyi, bu çay Ali'nin"
	want := []lexical.OpinionSentence{{Text: text, Opinions: []lexical.KnownOpinion{
		{Target: "bu çay", Start: 14, End: 21, Sign: -1, Topic: "food"}, {Target: "Ali'nin", Start: 22, End: 29}, {Sign: 1},
	}}}
	for name, content := range map[string]string{
		config.SemEval: `<Reviews><sentences><sentence OutOfScope="TRUE"><text>Başka</text></sentence>
			<sentence><text>` + text + `</text><Opinions>
			<Opinion target="bu çay" category="FOOD#QUALITY" polarity="negative" from="12" to="18"/>
			<Opinion target="Ali'nin" category="SERVICE#GENERAL" polarity="neutral" from="99" to="99"/>
			<Opinion target="NULL" category="SERVICE#GENERAL" polarity="positive" from="0" to="0"/>
			</Opinions></sentence></sentences></Reviews>`,
		config.MABSA: text + "####[['bu çay', 'FOOD#QUALITY', 'Negative'], ['Ali'nin', 'x', 'neutral'], ['NULL', 'x', 'positive']]\r\n\r\n",
	} {
		got, err := readOpinions(name, content)
		if must(t, err); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestOpinionCorporaInAnotherFormat(t *testing.T) {
	for name, want := range map[string]string{config.SemEval: "nothing in it can be read", config.MABSA: "line 1: expected ####"} {
		if _, err := readOpinions(name, "text,label\n"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", name, err, want)
		}
	}
}
