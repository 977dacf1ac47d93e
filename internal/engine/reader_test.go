package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/store"
	"github.com/duygu-lexicon/duygu/internal/project"
)

func kindsAndTopics(opinions []engine.Opinion) string {
	var all []string
	for _, o := range opinions {
		all = append(all, marks[o.Label]+o.Topic)
	}
	return strings.Join(slices.Compact(all), " ")
}

// Each retraining moves a few sentences across a threshold, so the floor is for all together.
func TestTheReaderTellsWhatEachClauseIs(t *testing.T) {
	const happy, angry = "Harika bir ürün, çok memnunum. ", "Berbat bir ürün, asla almayın. "
	cases := map[string]string{
		"Mavi istedim, yeşil yollamışlar":                   "-order",
		"Kargo on günde geldi":                              "-delivery",
		"Her şey çok pahalı":                                "-price",
		"Karanlık mod eklerseniz çok iyi olur":              "?app",
		"Paramın iade edilmesini istiyorum":                 "?returns",
		"Konuyla ilgili olarak şubeyi aradım":               "",
		"Hesabıma giriş yapamıyorum":                        "-account",
		"Oyunda sürekli reklam çıkıyor":                     "-ads",
		"Laptop sürekli donuyor":                            "-performance",
		"Konum güzel ama kahvaltı yetersizdi":               "+location -food",
		"personel ilgisiz yemekler berbattı":                "-service -food",
		"Yemekler ve personel harikaydı":                    "+food +service",
		"Kargo hızlıydı fakat paketleme çok kötüydü":        "+delivery -packaging",
		"Odalar temiz mi acaba":                             "",
		"Otele salı günü geldik":                            "",
		"Bataryası sağlam olup olmadığını zaman gösterecek": "",
		happy + "Kamerası kötü":                             "+overall -screen",
		happy + "Kargo geç geldi":                           "+overall -delivery",
		happy + "Eski makinem bozulunca bunu sipariş ettim": "+overall",
		angry + "Kargo hızlıydı":                            "-overall +delivery",
	}
	var missed []string
	for text, want := range cases {
		if _, opinions := shipped().Opinions(text); kindsAndTopics(opinions) != want {
			missed = append(missed, text+": "+kindsAndTopics(opinions))
		}
	}
	if len(missed)*5 > len(cases) {
		t.Errorf("over a fifth are missed: %q", missed)
	}
}

func TestAClauseThatIsNoneAddsNothing(t *testing.T) {
	const narration = "Ürünü geçen hafta sipariş ettim. "
	changed := 0
	cases := readCases(t)
	for _, c := range cases {
		if text := c.text + ". "; shipped().Classify(narration+text).Total != shipped().Classify(text).Total && !isUnaccented(text) {
			changed++
		}
	}
	if e := shipped().Explain(narration); changed*50 > len(cases) || e.Total != 0 || len(e.Matches) > 0 {
		t.Errorf("narration changes %d totals of %d, and alone it has %+v", changed, len(cases), e)
	}
}

// A text with no Turkish letters is read otherwise once it gains some.
func isUnaccented(text string) bool { return !strings.ContainsAny(text, "çğıöşüÇĞİÖŞÜ") }

func TestEveryMatchIsInAnOpinionOrIsARatingOrAnEmoji(t *testing.T) {
	for _, text := range shuffledTexts(t, 1000) {
		e := shipped().Explain(text)
		_, opinions := shipped().Opinions(text)
		for _, m := range e.Matches {
			isInOpinion := slices.ContainsFunc(opinions, func(o engine.Opinion) bool {
				return o.Start <= m.Start && m.End <= o.End && engine.Weight(o.Label.Sign())*m.Contribution >= 0
			})
			if isSign := !strings.ContainsAny(m.Lemma, "aeıioöuü"); !isInOpinion && m.Kind != engine.RatingMatch && !isSign && !e.Foreign {
				t.Fatalf("%q: %+v is in none of %+v", text, m, opinions)
			}
		}
	}
}

func TestAPublishersOwnWordsWinOverWhatWasLearnt(t *testing.T) {
	grammar, lexicon, err := must(project.Open("../../content")).Lexicon("")
	if err != nil {
		t.Fatal(err)
	}
	things := []string{"servis randevusu", "balata"}
	grammar.Topics = append(grammar.Topics, engine.Topic{ID: "workshop", Things: things, Own: things})
	language := must(engine.NewLanguage(grammar))
	model := engine.NewModel(language, must(store.DecodeLexicon(store.EncodeLexicon(lexicon.Overriding(language, []engine.Entry{entry("hızlı", -0.9)})))))
	for text, want := range map[string]string{"servis randevusu alamadım": "-workshop", "Balatalar berbattı": "-workshop", "Kargo dün geldi, kurye çok hızlı": "-delivery"} {
		if _, opinions := model.Opinions(text); kindsAndTopics(opinions) != want {
			t.Errorf("%q has %q, want %q", text, kindsAndTopics(opinions), want)
		}
	}
}
