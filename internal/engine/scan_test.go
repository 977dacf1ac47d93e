package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
)

func TestTextAsPeopleTypeIt(t *testing.T) {
	checkTotals(t, small, map[string]float64{
		"GÜZEL": 0.6, "gu\u0308zel": 0.6, "guzel": 0.6, "güzeeeel": 0.6, "mükemmmelll": 1, "Güzel'di": 0.6, "güzel’di": 0.6,
		"kötü.güzel,temiz": 0.4, "çokgüzel": 1.2, "#güzelbirfilm": 0.6, "güzel diildi": -0.6,
		"cok sik bir oda": 1, "cok sik geldi": 0,
		"geldi😍😍": 1.8, "👍🏽": 0.5, "👍\ufe0f\u200d👍": 0.5, "geldi:)))": 0.3, "geldi :D": 0.4, "film:dün": 0,
	})
}

func TestAddressesAndDatesWeighNothing(t *testing.T) {
	checkTotals(t, small, map[string]float64{
		"https://example.com/kötü-film": 0, "www.güzel.org": 0, "güzel.com": 0, "güzel.oda@example.com": 0,
		"@güzel_film": 0, "10/10/2020": 0, "09:10": 0, "@kötü güzel": 0.6,
	})
}

func TestNamesWeighNothing(t *testing.T) {
	checkTotals(t, small, map[string]float64{
		"Mert'in odası": 0, "dün Mert geldi": 0, "Mert Bey geldi": 0, "odada Güzelfilm var": 0,
		"mert bir film": 0.5, "Mert bir film": 0.5,
	})
}

func TestSentencesAreScoredApart(t *testing.T) {
	text := "Oda güzel. Film kötü değil!\nHata"
	var got []string
	for _, s := range small.Explain(text).Sentences {
		got = append(got, text[s.Start:s.End]+" "+s.Total.String())
	}
	if want := []string{"Oda güzel 0.6", "Film kötü değil 0.3", "Hata -0.3"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLemmasForSearch(t *testing.T) {
	for word, want := range map[string]string{"Beğenmedim": "beğenmek", "guzeeel": "güzel", "sik": "sık şık", "xyz": "", "gzl": ""} {
		if got := strings.Join(smallLanguage.Lemmas(word), " "); got != want {
			t.Errorf("%s: %q, want %q", word, got, want)
		}
	}
}

func TestLower(t *testing.T) {
	for _, c := range [][3]string{
		{"tr", "IŞIK İYİ", "ışık iyi"}, {"tr", "I\u0307yi KÂR", "iyi kar"}, {"tr-TR", "I", "ı"}, {"fr", "ILE A\u0302GE\u0301E", "ile âgée"},
	} {
		if got := engine.Lower(c[0], c[1]); got != c[2] {
			t.Errorf("Lower(%q, %q) = %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

// Letters are taken many bytes at a time, so where a word starts and ends must not matter.
func TestAWordReadsTheSameAtAnyOffset(t *testing.T) {
	totals := map[string]float64{}
	for before := range 70 {
		for after := range 18 {
			for word, total := range map[string]float64{"kötü": -0.6, "güzelleştirdiklerimizdendi": 0.6, "güzelleştirdiklerimizdendx": 0} {
				totals[strings.Repeat("x", before)+" "+word+strings.Repeat(" ", after)] = total
			}
		}
	}
	checkTotals(t, small, totals)
}

func TestTheSpellingThatCameFirstDoesNotDecideWhatIsAName(t *testing.T) {
	texts := []string{"dün Mert geldi", "dün mert geldi", "odada Güzelfilm var", "odada güzelfilm var", "Güzel'in", "güzel'in"}
	for range 2 {
		fresh := engine.NewModel(must(engine.NewLanguage(smallGrammar())), smallLexicon())
		for _, text := range texts {
			if isName := strings.ToLower(text) != text; (fresh.Classify(text).Total == 0) != isName {
				t.Errorf("in the order %q, %q has the total %s", texts, text, fresh.Classify(text).Total)
			}
		}
		slices.Reverse(texts)
	}
}

func TestEveryWordCountsInASentenceOfRunOns(t *testing.T) {
	checkTotals(t, small, map[string]float64{strings.Repeat("güzelbirfilm ", 600): 0.6 * 600})
}

func TestMarkupAndStyleChangeNothing(t *testing.T) {
	checkTotals(t, small, map[string]float64{
		"temiz&nbsp;değil": -0.4, "k&ouml;t&uuml;": -0.6, "k&#246;t&#xFC;": -0.6, "k&amp;ouml;t&amp;uuml;": -0.6, "güzel & temiz; rahat": 1.2,
		"<b>temiz</b> değil": -0.4, `<a href="kötü.html">güzel</a>`: 0.6, "temiz<br/>değil": -0.4, "temiz<br>Değil": 0.3, "<güzel>": 0.6, "\x1b[1;31mtemiz\x1b[0m değil": -0.4,
		"gü\u00adzel": 0.6, "gü\u200bzel": 0.6, "çok\u200bgüzel\u200bbir\u200boda": 1.2, "𝐭𝐞𝐦𝐢𝐳": 0.4, "ｔｅｍｉｚ": 0.4, "ⓣⓔⓜⓘⓩ": 0.4,
		"G Ü Z E L": 0.6, "oda ç o k k ö t ü": -1.2, "t-e-m-i-z değil": -0.4,
	})
}

func TestSpansPointIntoTheMarkedUpText(t *testing.T) {
	text := "<p>Oda&nbsp;<b>k&ouml;t&uuml;</b>, film 𝐭𝐞𝐦𝐢𝐳 ve rahat</p>"
	var got []string
	for _, m := range small.Explain(text).Matches {
		got = append(got, text[m.Start:m.End])
	}
	if want := []string{"k&ouml;t&uuml;", "𝐭𝐞𝐦𝐢𝐳", "rahat"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLostVowelsAreMended(t *testing.T) {
	checkTotals(t, small, map[string]float64{
		"gzl": 0.6, "mükemel": 1, "temez": 0.4, "begndim": 0.5, "memnun kalmadm": -0.7, "sorunsz": 0.32, "dün Temez geldi": 0,
	})
}

func TestTheWordsOfATitleWeighNothing(t *testing.T) {
	checkTotals(t, small, map[string]float64{"dün Kötü Oda'yı izledik": 0, "Kötü Oda'yı izledik": -0.6, "dün kötü Oda'yı izledik": -0.6})
}
