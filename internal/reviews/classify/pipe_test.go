package classify_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/reviews/classify"
)

func shipped(tb testing.TB) *engine.Model {
	tb.Helper()
	p, err := project.Open("")
	if err != nil {
		tb.Fatal(err)
	}
	model, err := p.Model("")
	if err != nil {
		tb.Fatal(err)
	}
	return model
}

func request(texts ...string) string {
	body := strings.Join(append(texts, ""), "\xff")
	return fmt.Sprintf(`{"explain":true,"opinions":true,"bytes":%d}`+"\n%s", len(body), body)
}

func TestALongTextIsRefusedAtTheLimit(t *testing.T) {
	model := shipped(t)
	if err := classify.Serve(model, nil, nil, strings.NewReader(request(strings.Repeat(" ", engine.MaxText))), new(bytes.Buffer)); err != nil {
		t.Error(err)
	}
	in := strings.NewReader(request(strings.Repeat(" ", 2*engine.MaxText)))
	if err := classify.Serve(model, nil, nil, in, new(bytes.Buffer)); err == nil || !strings.Contains(err.Error(), "limit of 16 MB") || in.Len() == 0 {
		t.Errorf("got %v, with %d bytes unread", err, in.Len())
	}
}

// FuzzServe checks that each text gets its own verdict, with offsets that slice it as Python does,
// and that nothing which follows the request spoils the reply.
func FuzzServe(f *testing.F) {
	f.Add("👍 Oda çok güzeldi\nama kargo berbat", "", `{"lemmas":true,"bytes":-1}`+"\n")
	f.Add("", "k&ouml;t&uuml; <b>değil</b>", `{"bytes":9}`+"\nab\xff")
	model := shipped(f)
	f.Fuzz(func(t *testing.T, first, second, after string) {
		if !utf8.ValidString(first) || !utf8.ValidString(second) {
			t.Skip()
		}
		var out bytes.Buffer
		_ = classify.Serve(model, nil, nil, strings.NewReader(request(first, second)+after), &out) // What comes after may be refused.
		type span struct {
			Text       string
			Start, End int
		}
		var reply []struct {
			Label                        engine.Label
			Sentences, Matches, Opinions []span
		}
		if err := json.NewDecoder(&out).Decode(&reply); err != nil || len(reply) != 2 {
			t.Fatalf("got %+v, %v", reply, err)
		}
		for i, text := range []string{first, second} {
			if want := model.Classify(text).Label; reply[i].Label != want {
				t.Errorf("%q is %s, want %s", text, reply[i].Label, want)
			}
			for _, s := range append(append(reply[i].Sentences, reply[i].Matches...), reply[i].Opinions...) {
				if got := string([]rune(text)[s.Start:s.End]); got != s.Text {
					t.Errorf("%+v slices %q", s, got)
				}
			}
		}
	})
}
