package classify_test

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/classify"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

// model knows two words. Alone, güzel scores 0.5 and kötü -0.5.
var model = sync.OnceValue(func() *engine.Model {
	grammar := engine.Grammar{Tag: "tr", Analyser: "turkish", Cues: []engine.Cue{
		{Rule: "degree", Role: "before", Words: "çok", Weight: 2 * engine.One},
	}}
	language, err := engine.NewLanguage(grammar, "güzel", "kötü")
	if err != nil {
		panic(err)
	}
	return engine.NewModel(language, engine.Lexicon{Name: "tiny", Entries: []engine.Entry{
		{Feature: engine.Feature{Term: "güzel"}, Weight: engine.WeightOf(0.75)},
		{Feature: engine.Feature{Term: "kötü"}, Weight: engine.WeightOf(-0.75)},
	}})
})

// run takes the files as names and contents by turns.
func run(job classify.Job, files ...string) (string, error) {
	job.Model = model()
	for i := 0; i < len(files); i += 2 {
		file, err := table.Open(strings.NewReader(files[i+1]), files[i], table.Options{})
		if err != nil {
			return "", err
		}
		job.Files = append(job.Files, file)
	}
	var out strings.Builder
	_, err := job.Run(context.Background(), &out)
	return out.String(), err
}

func TestFormats(t *testing.T) {
	for name, test := range map[string]struct {
		job   classify.Job
		files []string
		want  string
	}{
		"every line is answered": {
			classify.Job{Format: classify.Text}, []string{"a.txt", "güzel\n\nkötü"},
			"positive\t0.5\tgüzel\nneutral\t0\t\nnegative\t-0.5\tkötü\n",
		},
		"a cell's lines become one": {
			classify.Job{Format: classify.Text}, []string{"a.csv", "text\n\"bu\ngüzel\"\n"},
			"positive\t0.5\tbu güzel\n",
		},
		"a terminal obeys only our codes": {
			classify.Job{Format: classify.Terminal, Colour: true}, []string{"a.txt", "bu\x1b kötü"},
			"\x1b[38;5;166mnegative -0.50  \x1b[0mbu  \x1b[1m\x1b[38;5;166m\x1b[4mkötü\x1b[0m\n",
		},
		"Excel gets its own separator and decimals": {
			classify.Job{Format: classify.ExcelCSV}, []string{"a.csv", "text;score\n-kötü;-1,5\n"},
			"\ufefftext;score;sentiment_label;sentiment_score\n'-kötü;-1,5;negative;-0,5\n",
		},
		"columns line up across files": {
			classify.Job{Format: classify.CSV, Explain: true},
			[]string{"a.csv", "id,text\n1,çok güzel\n", "b.jsonl", `{"Text":"kötü","city":"Van"}`, "c.txt", "eh, işte"},
			"id,text,city,label,score,explanation\n1,çok güzel,,positive,0.625,güzel +1.5 (degree)\n" +
				",kötü,Van,negative,-0.5,kötü -0.75\n,\"eh, işte\",,neutral,0,\n",
		},
		"an object keeps its members as they were": {
			classify.Job{Format: classify.JSONLines}, []string{"a.jsonl", `{"n":1.50, "text":"güzel","tags":[{}] }` + "\n{ }"},
			`{"n":1.50, "text":"güzel","tags":[{}] ,"label":"positive","score":0.5}` + "\n" + `{ "label":"neutral","score":0}` + "\n",
		},
		"keys are distinct": {
			classify.Job{Format: classify.JSONLines}, []string{"a.csv", ",text,x,x,\n0,güzel,a,b,\n"},
			`{"column 1":"0","text":"güzel","x":"a","x column 4":"b","label":"positive","score":0.5}` + "\n",
		},
		"reasons in JSON": {
			classify.Job{Format: classify.JSONLines, Explain: true}, []string{"a.txt", "çok güzeldi"},
			`{"text":"çok güzeldi","label":"positive","score":0.625,"total":1.5,` +
				`"sentences":[{"text":"çok güzeldi","start":0,"end":13,"score":0.625,"total":1.5}],` +
				`"matches":[{"text":"güzeldi","start":5,"end":13,"kind":"term","lemma":"güzel","base":0.75,` +
				`"rules":[{"rule":"degree","cue":"çok","start":0,"end":4,"result":1.5}],"contribution":1.5}]}` + "\n",
		},
	} {
		if got, err := run(test.job, test.files...); err != nil || got != test.want {
			t.Errorf("%s: got %v\n%q, want\n%q", name, err, got, test.want)
		}
	}
}

func TestAKeyThatComesLateIsNeverLost(t *testing.T) {
	content := strings.Repeat(`{"text":"güzel"}`+"\n", 1500) + `{"text":"kötü","label":"mine"}`
	got, err := run(classify.Job{Format: classify.JSONLines}, "a.jsonl", content)
	if want := `"label":"mine","sentiment_label":"negative","sentiment_score":-0.5}` + "\n"; err != nil || !strings.HasSuffix(got, want) {
		t.Errorf("got %v, and no %s", err, want)
	}
	if _, err := run(classify.Job{Format: classify.CSV}, "a.jsonl", content); err == nil || !strings.Contains(err.Error(), `line 1501: the key "label"`) {
		t.Errorf("as CSV: got %v", err)
	}
}

func TestOrderIsKeptOnAnyNumberOfCores(t *testing.T) {
	var in, want strings.Builder
	for i := range 30_000 {
		word, result := "güzel", "positive\t0.5"
		if i%3 == 0 {
			word, result = "kötü", "negative\t-0.5"
		}
		text := fmt.Sprint(word, strings.Repeat(" ve", i%97*(i%1000/990)*20), " x", i)
		fmt.Fprintln(&in, text)
		fmt.Fprintf(&want, "%s\t%s\n", result, text)
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 7} {
		runtime.GOMAXPROCS(cores)
		if got, err := run(classify.Job{Format: classify.Text}, "a.txt", in.String()); err != nil || got != want.String() {
			t.Errorf("%d cores: the lines differ; %v", cores, err)
		}
	}
}

func TestEachLineIsAnsweredBeforeTheNextIsSent(t *testing.T) {
	questions, ask := io.Pipe()
	answers, answer := io.Pipe()
	go func() {
		file, err := table.Open(questions, "standard input", table.Options{})
		if err == nil {
			_, err = classify.Job{Model: model(), Files: []*table.File{file}, Format: classify.Text}.Run(t.Context(), answer)
		}
		answer.CloseWithError(err)
	}()
	replies := bufio.NewReader(answers)
	for _, turn := range [][2]string{{"\n", "neutral"}, {"güzel\nkö", "positive"}, {"tü\r\n", "negative"}} {
		fmt.Fprint(ask, turn[0])
		if got, err := replies.ReadString('\n'); err != nil || !strings.HasPrefix(got, turn[1]) {
			t.Fatalf("after %q: got %q, %v", turn[0], got, err)
		}
	}
	ask.Close()
	if rest, err := io.ReadAll(replies); err != nil || len(rest) > 0 {
		t.Errorf("at the end: got %q, %v", rest, err)
	}
}

func TestAFailedWriteEndsTheRunThoughInputIsOpen(t *testing.T) {
	questions, ask := io.Pipe()
	defer ask.Close()
	go fmt.Fprintln(ask, "güzel")
	file, err := table.Open(questions, "standard input", table.Options{})
	if err != nil {
		t.Fatal(err)
	}
	answers, answer := io.Pipe()
	answers.Close()
	job := classify.Job{Model: model(), Files: []*table.File{file}, Format: classify.Text}
	if _, err := job.Run(t.Context(), answer); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

func TestATextOverTheLimitIsRefusedAfterThoseBeforeIt(t *testing.T) {
	got, err := run(classify.Job{Format: classify.Text}, "a.txt", "güzel\n"+strings.Repeat("a", engine.MaxText+1)+"\nkötü\n")
	if got != "positive\t0.5\tgüzel\n" || err == nil || !strings.Contains(err.Error(), "a.txt: line 2: the text is longer than the limit") {
		t.Errorf("got %.50q, %v", got, err)
	}
}

func TestMeasure(t *testing.T) {
	labelled := &table.Labelled{Examples: []table.Example{
		{Line: 2, Text: "güzel", Class: eval.Positive},
		{Line: 3, Text: "kötü", Class: eval.Negative},
		{Line: 4, Text: "otel", Class: eval.Negative},
		{Line: 5, Text: "güzel", Class: eval.Negative},
	}}
	expect := func(parts ...string) {
		t.Helper()
		got := strings.Join(strings.Fields(classify.Measure(model(), labelled).String()), " ")
		for _, part := range parts {
			if !strings.Contains(got, part) {
				t.Errorf("no %q in %s", part, got)
			}
		}
	}
	expect("Accuracy 50.0%", "positive 0.500 1.000 0.667 1", "negative 1.000 0.333 0.500 3", "negative 1 1 1",
		"Worst misses (2 of 2) line 5: labelled negative, scored +0.50 (positive) güzel because of güzel +0.75 line 4")
	labelled.Examples = append(labelled.Examples, table.Example{Line: 6, Text: "güzel. kötü.", Class: eval.Neutral})
	expect("Accuracy 60.0%", "three-way", "neutral 0 1 0", "50.0% (95% interval 15.0–85.0), two-way")
}

// FuzzJSONLines checks our own JSON against the standard library's reader.
func FuzzJSONLines(f *testing.F) {
	f.Add("çok \"güzel\" \\ \t\x00\u2028\u0085 … ²")
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) || strings.ContainsAny(text, "\r\n") {
			t.Skip()
		}
		out, err := run(classify.Job{Format: classify.JSONLines, Explain: true}, "a.txt", "\n"+text+"\n")
		_, second, _ := strings.Cut(out, "\n")
		var got struct{ Text string }
		if err := errors.Join(err, json.Unmarshal([]byte(second), &got)); err != nil || got.Text != text {
			t.Errorf("got %s, %v", second, err)
		}
	})
}
