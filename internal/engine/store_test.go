package engine_test

import (
	"bytes"
	"errors"
	"reflect"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/store"
)

func TestEncodingKeepsEverything(t *testing.T) {
	if got := must(store.DecodeGrammar(store.EncodeGrammar(smallGrammar()))); !reflect.DeepEqual(got, smallGrammar()) {
		t.Errorf("the grammar came back as %+v", got)
	}
	lexicon := learntLexicon()
	lexicon.Entries[0].Override = true
	got := must(store.DecodeLexicon(bytes.ReplaceAll(store.EncodeLexicon(lexicon), []byte("\n"), []byte("\r\n"))))
	asSet := func(entries []engine.Entry) map[engine.Entry]bool {
		set := map[engine.Entry]bool{}
		for _, e := range entries {
			set[e] = true
		}
		return set
	}
	if got.Name != lexicon.Name || !reflect.DeepEqual(got.Learnt, lexicon.Learnt) || !reflect.DeepEqual(asSet(got.Entries), asSet(lexicon.Entries)) {
		t.Errorf("the lexicon came back as %+v", got)
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	grammar, lexicon := store.EncodeGrammar(smallGrammar()), store.EncodeLexicon(learntLexicon())
	for n := range grammar {
		if _, err := store.DecodeGrammar(grammar[:n]); err == nil {
			t.Fatalf("%d bytes of a grammar were accepted", n)
		}
	}
	for n := range lexicon {
		if _, err := store.DecodeLexicon(lexicon[:n]); err == nil {
			t.Fatalf("%d bytes of a lexicon were accepted", n)
		}
	}
}

func TestANewerFormatIsToldFromDamage(t *testing.T) {
	if _, err := store.DecodeLexicon([]byte("duygu-model\t99\n")); !errors.Is(err, store.ErrNewerFormat) {
		t.Errorf("got %v", err)
	}
	if _, err := store.DecodeLexicon(store.EncodeGrammar(smallGrammar())); err == nil || errors.Is(err, store.ErrNewerFormat) {
		t.Errorf("got %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(store.EncodeGrammar(smallGrammar()), store.EncodeLexicon(learntLexicon()))
	f.Fuzz(func(t *testing.T, grammarData, lexiconData []byte) {
		grammar, grammarErr := store.DecodeGrammar(grammarData)
		lexicon, lexiconErr := store.DecodeLexicon(lexiconData)
		if grammarErr != nil || lexiconErr != nil {
			return
		}
		if language, err := engine.NewLanguage(grammar); err == nil {
			checkInvariants(t, engine.NewModel(language, lexicon), "Çok güzel değil ama keşke beğenseydim :) 8/10. Mert'in odası lezzetsiz")
		}
	})
}
