package engine_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/store"
)

var marks = map[engine.Label]string{engine.Positive: "+", engine.Negative: "-", engine.Request: "?"}

// summarise writes each opinion as its sign, topic and target.
func summarise(text string, opinions []engine.Opinion) string {
	var all []string
	for _, o := range opinions {
		all = append(all, strings.TrimSpace(fmt.Sprintf("%s%s %s", marks[o.Label], o.Topic, text[o.Target.Start:o.Target.End])))
	}
	return strings.Join(all, ", ")
}

func eachShippedModel(t *testing.T, test func(*testing.T, *engine.Model)) {
	for _, name := range []string{"tuned", "general"} {
		t.Run(name, func(t *testing.T) { test(t, shippedModel(name)) })
	}
}

func TestALexiconsOpinionsHaveTheirSignTopicAndTarget(t *testing.T) {
	model := shippedModel("general")
	for text, want := range map[string]string{
		"Konum güzel ama kahvaltı yetersizdi":               "+location Konum, -food kahvaltı",
		"Güler yüzlü personel, harika bir manzara":          "+service personel, +atmosphere manzara",
		"Yemekleri hiç beğenmedik":                          "-food Yemekleri",
		"Personelden çok memnun kaldık":                     "+service Personelden",
		"Oda servisi çok yavaştı":                           "-service Oda servisi",
		"Otelin konumu mükemmel":                            "+location konumu",
		"Yemekler ve servis harikaydı":                      "+food Yemekler, +service servis",
		"Oda temiz ama küçük":                               "+room Oda, -room Oda",
		"Oda temiz ve rahattı":                              "+room Oda",
		"odalar temiz personel ilgisiz yemekler berbattı":   "+room odalar, -service personel, -food yemekler",
		"Fiyatı çok düşük, kalitesi yüksek":                 "+price Fiyatı, +quality kalitesi",
		"Hizmet kalitesi iyi değil":                         "-service Hizmet kalitesi",
		"Yemekler çok pahalı":                               "-price Yemekler",
		"Kargo hızlıydı fakat paketleme çok kötüydü":        "+delivery Kargo, -packaging paketleme",
		"Lezzetli yemekler, rahat ortam ve uygun fiyatlar.": "+food yemekler, +atmosphere ortam, +price fiyatlar",
		"Künefesi harikaydı":                                "+food Künefesi",
		"Jiroskopu berbat":                                  "-other Jiroskopu",
		"Kargo dün geldi. Yastık çok sert":                  "-overall Yastık",
		"Otelde yastık çok sert":                            "-room yastık",
		"Havlu verilmedi":                                   "-room Havlu",
		"Güler yüzlü personel harika yemekler temiz odalar": "+service personel, +food yemekler, +room odalar",
		"otel konum olarak çok güzel":                       "+location konum",
		"Çok pahalı":                                        "-price",
		"Gerçekten çok lezzetliydi":                         "+food",
		"Çok beğendim":                                      "+overall",
		"Kullanımı basit bir cihaz":                         "+usability Kullanımı",
		"Odalar temiz mi acaba":                             "",
		"Balatalar berbattı":                                "-other Balatalar",
		"Kargo on numara":                                   "+delivery Kargo",
		"Gönül rahatlığıyla alın":                           "+overall",
		"Otele salı günü geldik":                            "",
	} {
		if _, opinions := model.Opinions(text); summarise(text, opinions) != want {
			t.Errorf("%q has %q, want %q", text, summarise(text, opinions), want)
		}
	}
}

func TestAnOpinionsSpanIsItsClause(t *testing.T) {
	eachShippedModel(t, func(t *testing.T, model *engine.Model) {
		for text, want := range map[string]string{
			"Konum güzel ama kahvaltı hiç yeterli değildi.": "Konum güzel|kahvaltı hiç yeterli değildi",
			"odalar temiz personel çok ilgisiz":             "odalar temiz|personel çok ilgisiz",
			"Dün geldi ama kutusu berbattı":                 "kutusu berbattı",
			"Dün geldi, kumaşı çok ince 😞":                  "kumaşı çok ince",
		} {
			var clauses []string
			_, opinions := model.Opinions(text)
			for _, o := range opinions {
				clauses = append(clauses, text[o.Start:o.End])
			}
			if got := strings.Join(clauses, "|"); got != want {
				t.Errorf("%q has the clauses %q, want %q", text, got, want)
			}
		}
	})
}

func TestATargetsLemmaIsItsDictionaryForm(t *testing.T) {
	for text, want := range map[string]string{
		"Odaları çok güzeldi": "oda", "ODA SERVİSLERİ berbattı": "oda servisi", "Havuz temizliği berbattı": "havuz temizliği",
		"Havuz suyu berbattı": "havuz suyu", "Zyxel'i hiç beğenmedim": "zyxel", "Künefeleri harikaydı": "künefe",
	} {
		if _, opinions := shippedModel("general").Opinions(text); len(opinions) != 1 || opinions[0].Target.Lemma != want {
			t.Errorf("%q has %+v, want one opinion about %q", text, opinions, want)
		}
	}
}

func TestALanguageWithNoListsStillHasTargets(t *testing.T) {
	const text = "Film çok güzel ama yemekler kötü"
	grammar := smallGrammar()
	grammar.Stems = append(grammar.Stems, morph.Stem{Lemma: "yemek", Frequency: 13}, grammar.NewStem("yemek", 14))
	model := engine.NewModel(must(engine.NewLanguage(grammar)), smallLexicon())
	if _, opinions := model.Opinions(text); summarise(text, opinions) != "+other Film, -other yemekler" {
		t.Errorf("got %q", summarise(text, opinions))
	}
}

func TestTheListsSurviveEncoding(t *testing.T) {
	grammar := smallGrammar()
	grammar.NonTargets = []string{"bugün"}
	grammar.Topics = []engine.Topic{
		{ID: "room", Names: map[string]string{"en": "Rooms, beds = sleep", "tr": "Oda"}, Things: []string{"oda", "oda servisi"}, Decisive: []string{"rahat"}, Unless: []string{"ürün"}, When: []string{"otel"}, Own: []string{"oda"}},
	}
	decoded := must(store.DecodeGrammar(store.EncodeGrammar(grammar)))
	if !reflect.DeepEqual([]any{decoded.Topics, decoded.NonTargets, decoded.TargetScores}, []any{grammar.Topics, grammar.NonTargets, grammar.TargetScores}) {
		t.Errorf("decoded %+v, %+v and %+v", decoded.Topics, decoded.NonTargets, decoded.TargetScores)
	}
}

func TestOpinionsAreAViewOfTheVerdict(t *testing.T) {
	words := strings.Fields(`oda odalar servisi yemek fiyatı kalite lezzet künefe Zyxel'in güzel kötü pahalı temiz yüksek küçük beğenmedim
		geldi değil çok bir ve ama de için , , . ! 😍 10/10 hayal kırıklığı uygun fiyat hızlı kargo`)
	eachShippedModel(t, func(t *testing.T, model *engine.Model) {
		random, found := rand.New(rand.NewPCG(1, 2)), 0
		for range 3000 {
			var text string
			for range random.IntN(25) {
				text += words[random.IntN(len(words))] + " "
			}
			verdict, opinions := model.Opinions(text)
			if verdict != model.Classify(text) {
				t.Fatalf("%q has another verdict with its opinions", text)
			}
			for i, o := range opinions {
				inOrder := i == 0 || opinions[i-1].Start <= o.Start
				holdsTerm := o.Start <= o.TermSpan.Start && o.TermSpan.End <= o.End && o.End <= len(text)
				if !inOrder || !holdsTerm || o.Label != engine.Request && o.Score*engine.Weight(o.Label.Sign()) <= 0 || o.Topic == "" || o.Target.Named() != (o.Target.Lemma != "") {
					t.Fatalf("%q has %+v", text, opinions)
				}
			}
			found += len(opinions)
		}
		if found < 1000 {
			t.Errorf("only %d opinions were checked", found)
		}
	})
}

func BenchmarkOpinions(b *testing.B) {
	var text string
	for _, c := range readCases(b) {
		text += c.text + ". "
	}
	var opinions []engine.Opinion
	for name, run := range map[string]func(){
		"classify": func() { shipped().Classify(text) },
		"opinions": func() { _, opinions = shipped().AppendOpinions(opinions[:0], text) },
	} {
		b.Run(name, func(b *testing.B) {
			run()
			b.SetBytes(int64(len(text)))
			b.ReportAllocs()
			for b.Loop() {
				run()
			}
		})
	}
}
