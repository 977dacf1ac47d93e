package wordlist_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/wordlist"
)

// These encoders can write every letter of the tests, so they return no error.
func inUTF16(text string) string {
	encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	return encoded
}

func inWindows1254(text string) string {
	encoded, _ := charmap.Windows1254.NewEncoder().String(text)
	return encoded
}

func readList(text, encoding string, columns ...string) ([]string, error) {
	rows, err := wordlist.Read(strings.NewReader(text), "list.tsv", encoding, columns...)
	var joined []string
	for _, row := range rows {
		joined = append(joined, strings.Join(row.Cells, "|"))
	}
	return joined, err
}

func TestSavedFormsGiveTheSameList(t *testing.T) {
	const clean = "# Words, \"and more\nterm\tscore\n;)\t0,5\n:\"\t-1\n:'(\t-1\naz, ama öz\t0,25\nışıl\t1\n"
	want := []string{";)|0,5", `:"|-1`, ":'(|-1", "az, ama öz|0,25", "ışıl|1"}
	for form, text := range map[string]string{
		"clean":     clean,
		"BOM":       "\ufeff" + clean,
		"a licence": strings.Repeat("Free to use; please cite us.\n", 40) + clean,
		"UTF-16":    inUTF16(clean),
		"no header": strings.Replace(clean, "term\tscore\n", "", 1),
		"untidy":    strings.NewReplacer("ö", "o\u0308", " ama ", "\u00a0ama  ", "\n", " \t\r\n\r\n").Replace(clean),
		"Excel's semicolons": "Listem;;\n\"# Words; more\";;\nnot;PUAN;Kelime\nx;0,5;\";)\"\n;-1;\":\"\"\"\n;-1;:'(\n" +
			";0,25;az, ama öz\n;1;ışıl\n;;\n",
		"semicolons, no header": "\";)\";0,5\n:\";-1\n:'(;-1\naz, ama öz;0,25\nışıl;1",
		"commas, no header":     "# Words, \"and more\n;),\"0,5\"\n:\",-1\n:'(,-1\n\"az, ama öz\",\"0,25\"\nışıl,1",
	} {
		if got, err := readList(text, "", "term", "score"); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %q, %v", form, got, err)
		}
	}
	if got, err := readList(inWindows1254(clean), "windows-1254", "term", "score"); err != nil || !slices.Equal(got, want) {
		t.Errorf("Windows-1254: got %q, %v", got, err)
	}
}

func TestAListOfOneColumnKeepsItsCommas(t *testing.T) {
	want := []string{"az, ama öz", "kelime", ";)"}
	for _, text := range []string{
		"word\naz, ama öz\nkelime\n;)\n",
		"az, ama öz\nkelime\n;)\n",
		"My words\n\nWord\naz, ama öz\nkelime\n;)\n",
		"word;\naz, ama öz;\nkelime;\n\";)\";\n",
	} {
		if got, err := readList(text, "", "word"); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestBadListsNameTheCause(t *testing.T) {
	for _, test := range []struct{ text, encoding, want string }{
		{"term,score\niyi,1\nhoş,0,5\n", "", "list.tsv: line 3: more cells"},
		{"term\niyi\n", "", `list.tsv: line 1: there is no column "score"`},
		{"iyi\t1\nho\xfe\t1\n", "", "list.tsv: line 2: bytes that are not valid"},
		{"iyi\t1\nho\x81\t1\n", "windows-1254", "list.tsv: line 2: bytes that are not valid"},
		{inUTF16("iyi\t1\n") + "\x00\xd8a\x00", "", "list.tsv: line 2: bytes that are not valid"},
		{"iyi\t1\n", "turkish", `unknown encoding "turkish"`},
	} {
		if _, err := readList(test.text, test.encoding, "term", "score"); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q: got %v, want %s", test.text, err, test.want)
		}
	}
}

func TestParseNumber(t *testing.T) {
	for cell, want := range map[string]float64{"0.5": 0.5, "-0,25": -0.25, "−1": -1, "+2": 2, "5E-1": 0.5} {
		if got, err := wordlist.ParseNumber(cell); err != nil || got != want {
			t.Errorf("%q: got %v, %v", cell, got, err)
		}
	}
	for _, cell := range []string{"", "NaN", "inf", "1e999", "0x1p2", "1_0", "1.234,5", "0.5-", "#N/A"} {
		if got, err := wordlist.ParseNumber(cell); err == nil {
			t.Errorf("%q: got %v, want an error", cell, got)
		}
	}
}

func FuzzReadList(f *testing.F) {
	f.Add("Title\n\n# note\nscore;term\n0,5;\";)\"\n")
	f.Fuzz(func(t *testing.T, text string) {
		for _, columns := range [][]string{{"word"}, {"term", "score"}} {
			rows, _ := wordlist.Read(strings.NewReader(text), "list", "", columns...)
			for i, row := range rows {
				if len(row.Cells) != len(columns) || i > 0 && row.Line <= rows[i-1].Line {
					t.Errorf("row %d is %v", i, row)
				}
			}
		}
	})
}
