package edition_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/project/edition"
)

func editionWith(name, content string) (edition.Edition, error) {
	folder := edition.Folder{FS: fstest.MapFS{"tr/" + name: {Data: []byte(content)}}, Language: "tr", Analyser: engine.TurkishAnalyser}
	return folder.Edition([]morph.Stem{{Lemma: "vale", Frequency: 9}, {Lemma: "kaba", Class: morph.Adjective, Frequency: 9}})
}

func TestAPublishersTopicAppliesAtOnce(t *testing.T) {
	for name, list := range map[string]string{
		"ours":       "topic\trole\twords\nparking\ttr\tOtopark, vale\nparking\tthings\tvale, şarjmatik\n",
		"moved":      "parking\ttr\tOtopark, vale\nstaff\tthings\tvale\nparking\tbroad\tvale, şarjmatik\n",
		"from Excel": "\ufeffTopic;Role;Words\r\n\r\nParking;TR;Otopark, vale\r\nParking;Things;VALE, ŞARJMATİK,\r\n",
	} {
		e, err := editionWith("topics.tsv", list)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		model := e.Model(engine.Lexicon{Entries: []engine.Entry{{Feature: engine.Feature{Term: "kaba"}, Weight: -engine.One}}})
		// The vocabulary lacks the second word.
		for _, text := range []string{"Valeler kabaydı", "sarjmatigi kaba"} {
			if _, opinions := model.Opinions(text); len(opinions) != 1 || opinions[0].Topic != "parking" {
				t.Errorf("%s: %q has %+v", name, text, opinions)
			}
		}
		if topic := e.Language.Grammar().Topics[0]; topic.Name("tr") != "Otopark, vale" || topic.Name("en") != "parking" {
			t.Errorf("%s: the names are %q and %q", name, topic.Name("tr"), topic.Name("en"))
		}
	}
}

func TestFaultsInTheOpinionLists(t *testing.T) {
	for _, c := range []struct{ file, content, want string }{
		{"topics.tsv", "Araç parkı\tthings\tvale\n", "topics.tsv:1: the topic is"},
		{"topics.tsv", "parking\tthing\tvale\n", `did you mean "things"`},
		{"targets.tsv", "vale\tkaba\t5\n", "a number from -1 to 1"},
		{"targets.tsv", "vale\tkaba\t-1\nvale\tkaba\t1\n", "targets.tsv:2: \"kaba\" of \"vale\" already has the score -1"},
		{"targets.tsv", "otel park valesi\tkaba\t-1\n", "write its last two words"},
	} {
		if _, err := editionWith(c.file, c.content); err == nil || !strings.Contains(strings.ToLower(err.Error()), c.want) {
			t.Errorf("%q: %v, want %q", c.content, err, c.want)
		}
	}
}
