package edition_test

import (
	"bytes"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/store"
)

// FuzzLists checks that a list is refused, or else gives a grammar that the browser can decode, and
// opinions whose topics are in it.
func FuzzLists(f *testing.F) {
	names := []string{"topics.tsv", "targets.tsv", "nontargets.tsv", "rules.tsv", "overrides.tsv"}
	f.Add(uint8(0), "parking\ttr\tOtopark\nparking\tthings\tvale, otel valesi\nstaff\tdecisive\tkaba\nstaff\tunless\tvale\n")
	f.Add(uint8(1), "targets;words;score\nvale, otel valesi;kaba, çok kaba;-0,5\n")
	f.Add(uint8(2), "vale\n")
	f.Add(uint8(3), "rule\trole\twords\tweight\n")
	f.Add(uint8(4), "çok kaba\t-1\n")
	f.Fuzz(func(t *testing.T, list uint8, content string) {
		e, err := editionWith(names[int(list)%len(names)], content)
		if err != nil {
			return
		}
		grammar := e.Language.Grammar()
		if decoded, err := store.DecodeGrammar(store.EncodeGrammar(grammar)); err != nil || !bytes.Equal(store.EncodeGrammar(decoded), store.EncodeGrammar(grammar)) {
			t.Fatalf("the grammar does not come back: %v", err)
		}
		known := map[string]bool{engine.OtherTopic: true, engine.OverallTopic: true}
		for _, topic := range grammar.Topics {
			known[topic.ID] = true
		}
		model := e.Model(engine.Lexicon{Entries: []engine.Entry{{Feature: engine.Feature{Term: "kaba"}, Weight: -engine.One}}})
		_, opinions := model.Opinions("Otel valesi çok kabaydı. " + content)
		for _, opinion := range opinions {
			if !known[opinion.Topic] || opinion.Topic == "" {
				t.Errorf("%+v has no known topic", opinion)
			}
		}
	})
}
