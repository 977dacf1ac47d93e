package web_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/browser/assets"
	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/view"
	"github.com/duygu-lexicon/duygu/internal/support/plain"
	"github.com/duygu-lexicon/duygu/internal/support/testenv"
	"github.com/duygu-lexicon/duygu/web"
)

// Go and TypeScript each fold accents, shorten texts, write scores and guard formulas. These tests hold both to the vectors in testdata.

func vectors(t *testing.T, name string) (rows [][]string) {
	t.Helper()
	content, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(content)), "\n")[1:] {
		rows = append(rows, strings.Split(line, "\t"))
	}
	return rows
}

// wantFromScript checks that an exported function makes a column of the rows from their first, and any more arguments.
func wantFromScript(t *testing.T, language, module, function string, rows [][]string, column int, more ...any) {
	t.Helper()
	encoded, _ := json.Marshal(rows) // Strings always marshal.
	arguments, _ := json.Marshal(append([]any{}, more...))
	script, err := assets.Module(web.Sources, "test.js", map[string][]byte{
		"page.js": fmt.Appendf(nil, `globalThis.document = { documentElement: { lang: %q, dataset: {} } };`, language),
		"test.js": fmt.Appendf(nil, `import "./page.js"; import { %s as f } from %q;
			for (const [given] of %s) console.log(String(f(Number.isNaN(+given) ? given : +given, ...%s)));`, function, module, encoded, arguments),
	})
	if err != nil {
		t.Fatal(err)
	}
	node := exec.Command(testenv.Program(t, "node"), "--input-type=module")
	node.Stdin = bytes.NewReader(script)
	out, err := node.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for i, got := range strings.SplitN(strings.TrimSpace(string(out)), "\n", len(rows)) {
		if got != rows[i][column] {
			t.Errorf("%s(%s) is %s, want %s", function, rows[i][0], got, rows[i][column])
		}
	}
}

func TestFoldingAccents(t *testing.T) {
	rows := vectors(t, "folds.tsv")
	for _, row := range rows {
		want := strings.Join(regexp.MustCompile(`[a-z0-9]+`).FindAllString(row[1], -1), "-")
		if slug := paths.Slug(row[0]); slug[:strings.LastIndex(slug, "-")] != want {
			t.Errorf("the slug of %s is %s, want %s and a hash", row[0], slug, want)
		}
	}
	wantFromScript(t, "en", "./lib/fold.ts", "fold", rows, 1)
}

func TestShortening(t *testing.T) {
	const most = 16
	rows := vectors(t, "shortened.tsv")
	for _, row := range rows {
		if start, end := plain.Shorten(row[0], most), plain.ShortenStart(row[0], most); start != row[1] || end != row[2] {
			t.Errorf("%s is cut to %s and %s", row[0], start, end)
		}
	}
	wantFromScript(t, "en", "./lib/shorten.ts", "shorten", rows, 1, most)
	wantFromScript(t, "en", "./lib/shorten.ts", "shortenStart", rows, 2, most)
}

func TestWritingScores(t *testing.T) {
	rows := vectors(t, "scores.tsv")
	columns := map[string]int{"en": 1, "tr": 2}
	for language, column := range columns {
		words, err := view.NewWords(language)
		if err != nil {
			t.Fatal(err)
		}
		for _, row := range rows {
			score, _ := strconv.ParseFloat(row[0], 64)
			if got := words.Score(engine.WeightOf(score)); got != row[column] {
				t.Errorf("Score(%s) is %s, want %s", row[0], got, row[column])
			}
		}
	}
	for language, column := range columns {
		wantFromScript(t, language, "./lib/words.ts", "formatScore", rows, column)
	}
	wantFromScript(t, "en", "./review/rounding.ts", "hundredths", rows, 3)
}

func TestGuardingFormulas(t *testing.T) {
	rows := vectors(t, "formulas.tsv")
	for _, row := range rows {
		if got := strconv.FormatBool(delimited.IsFormula(row[0])); got != row[1] {
			t.Errorf("IsFormula(%s) is %s", row[0], got)
		}
	}
	wantFromScript(t, "en", "./lib/formula.ts", "isFormula", rows, 1)
}
