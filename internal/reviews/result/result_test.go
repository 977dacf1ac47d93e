package result

import (
	"fmt"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
)

func TestOffsetsFollowTheUnit(t *testing.T) {
	const text = "😊 şık oda"
	opinions := []engine.Opinion{
		{Span: engine.Span{Start: 5, End: 14}, Label: engine.Positive, Score: engine.One / 2, Topic: "room",
			Target: engine.Target{Span: engine.Span{Start: 11, End: 14}, Lemma: "oda"}},
		{Span: engine.Span{End: 4}, Label: engine.Positive, Score: engine.One, Topic: "other"},
	}
	const format = `{"opinions":[{"label":"positive","score":0.5,"topic":"room","text":"şık oda","start":%d,"end":%d,` +
		`"target":{"text":"oda","start":%d,"end":%[2]d,"lemma":"oda"}},` +
		`{"label":"positive","score":1,"topic":"other","text":"😊","start":0,"end":%[4]d,"target":null}],"requests":[]`
	for unit, offsets := range map[Unit][]any{Bytes: {5, 14, 11, 4}, UTF16: {3, 10, 7, 2}, CodePoints: {2, 9, 6, 1}} {
		schema := Schema{Keys: UsualKeys, Unit: unit}
		if got, want := string(schema.AppendOpinions([]byte("{"), text, opinions)), fmt.Sprintf(format, offsets...); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
