package findings_test

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/reviews/findings"
)

var shipped = sync.OnceValue(func() findings.Finder {
	p := must(project.Open("../../../content"))
	return findings.Finder{Model: must(p.Model("")), Catalogue: must(findings.Decode(must(p.Catalogue(""))))}
})

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// point is some ways to say one thing.
type point struct {
	kind         findings.Kind
	topic, texts string
}

var (
	late   = point{findings.Complaint, "delivery", "kargom dokuz günde anca geldi|teslimat yine gecikti|sipariş elime çok geç ulaştı"}
	small  = point{findings.Complaint, "size", "kalıbı epey dar|iki beden büyük almak lazım|bedeni küçük geldi"}
	thin   = point{findings.Complaint, "quality", "kumaşı incecik|kumaş fazla ince|kumaşı tül gibi ince|çok ince bir kumaşı var"}
	tassel = point{findings.Complaint, "quality", "püskülleri keçeleşti|püskülü hemen keçeleşiyor|püsküller keçeleşmiş|iki günde püskülleri keçeleşti"}
	vague  = point{findings.Complaint, "overall", "berbat bir ürün|hiç beğenmedim|sakın almayın|berbat|tam bir hayal kırıklığı|ürün berbat|berbattı"}
	blame  = point{findings.Complaint, "delivery", "kargo berbattı|kargo rezaletti|kargo çok kötüydü|kargo felaket"}
	strays = point{findings.Complaint, "other", "etiketi ensede yanlış yere basılmış|askı ipi arkadan yanlış bağlanmış|kartvizitteki adres yanlış çıktı"}
	fast   = point{findings.Praise, "delivery", "kargo hızlıydı|ertesi gün elime ulaştı|teslimat gayet hızlı|çok hızlı ulaştı"}
	pocket = point{findings.Request, "design", "cepli modeli de gelsin|keşke cepli modeli olsa|cepli modelini de üretin"}
	help   = point{findings.Request, "service", "lütfen yardımcı olun|yardımcı olur musunuz|acil yardımcı olun|gereğinin yapılmasını rica ederim"}
	shop   = clausesOf(late, small, thin, tassel, vague, blame, strays, fast, pocket, help)
)

func clausesOf(points ...point) (clauses findings.List) {
	for _, p := range points {
		for text := range strings.SplitSeq(p.texts, "|") {
			clauses = append(clauses, findings.Clause{Review: len(clauses), Kind: p.kind, Topic: p.topic, Text: text})
		}
	}
	return clauses
}

// textsByID has each finding's clauses, the most typical first.
func textsByID(f findings.Finder, clauses findings.List) map[string][]string {
	texts := map[string][]string{}
	for _, found := range f.Find(clauses) {
		texts[found.ID] = []string{}
		for _, at := range found.Clauses {
			texts[found.ID] = append(texts[found.ID], clauses[at].Text)
		}
	}
	return texts
}

func check(t *testing.T, got map[string][]string, want map[string][]point) {
	t.Helper()
	wanted := map[string][]string{}
	for id, points := range want {
		wanted[id] = []string{}
		for _, p := range points {
			wanted[id] = append(wanted[id], strings.Split(p.texts, "|")...)
		}
		slices.Sort(wanted[id])
		slices.Sort(got[id])
	}
	if !reflect.DeepEqual(got, wanted) {
		t.Errorf("got  %q\nwant %q", got, wanted)
	}
}

func TestRecognisesTheCommonAndDiscoversTheRest(t *testing.T) {
	check(t, textsByID(shipped(), shop), map[string][]point{
		"late-delivery": {late}, "runs-small": {small}, "thin-fabric": {thin}, "fast-delivery": {fast},
		"Püsküller keçeleşmiş": {tassel}, "Cepli modeli": {pocket},
	})
}

// The classifier is torn between late delivery and a vague complaint, and between clothes and shoes.
func TestADoubtfulClauseJoinsItsOwnFindingOrNone(t *testing.T) {
	for text, own := range map[point]string{
		{findings.Complaint, "delivery", "kargo aşırı yavaştı"}: "late-delivery",
		{findings.Complaint, "size", "kalıplar çok dar"}:        "runs-small",
	} {
		got := textsByID(shipped(), clausesOf(late, small, thin, vague, blame, text))
		got[own] = slices.DeleteFunc(got[own], func(member string) bool { return member == text.texts })
		check(t, got, map[string][]point{"late-delivery": {late}, "runs-small": {small}, "thin-fabric": {thin}})
	}
}

func TestDiscoversWithNoCatalogue(t *testing.T) {
	check(t, textsByID(findings.Finder{Model: shipped().Model}, clausesOf(tassel, strays)), map[string][]point{"Püsküller keçeleşmiş": {tassel}})
}

func TestABroadIssueIsSplitByWhatBreaks(t *testing.T) {
	handle := point{findings.Complaint, "quality", "mandalı kırıldı|mandalı hemen kırıldı|ilk hafta mandal kırıldı"}
	rest := point{findings.Complaint, "quality", "iki günde koptu|çabucak kırıldı|ilk kullanımda parçalandı"}
	check(t, textsByID(shipped(), clausesOf(handle, rest)), map[string][]point{"Mandalı kırıldı": {handle}, "broke-quickly": {rest}})
}

func TestAnIssueOfAnotherTradeIsNotNamed(t *testing.T) {
	narrow := point{findings.Complaint, "size", "biraz dar geldi|bedeni küçük|bana küçük ve dar geldi|bedene dar geldi"}
	hotel := point{findings.Complaint, "room", strings.Repeat("klima hiç soğutmuyor|otel çok eskimiş|sıcak su akmıyor|yatak çok rahatsızdı|", 20) + "klima bozuk"}
	if got := textsByID(shipped(), clausesOf(narrow, hotel))["runs-small"]; got != nil {
		t.Errorf("a hotel runs small: %q", got)
	}
	if got := textsByID(shipped(), clausesOf(narrow, thin)); got["runs-small"] == nil {
		t.Errorf("clothes do not run small: %q", got)
	}
}

func TestAPublicNameHoldsNoPersonsInAnyCase(t *testing.T) {
	for _, person := range []string{"karabacakoğlu", "mehmet özdemirci", "mehmet kaya", "şahin bey", "ayse ozturk", "NURULLAH ÇELİK", "Mehmet yıldırım"} {
		said := point{findings.Complaint, "service", strings.ReplaceAll("@ dolandırdı|dün @ dolandırdı|yine @ dolandırdı|@ bizi dolandırdı", "@", person)}
		found := shipped().Find(clausesOf(said, tassel))
		if len(found) != 2 || !slices.ContainsFunc(found, func(f findings.Finding) bool { return f.PublicID == "Püsküller keçeleşmiş" }) {
			t.Errorf("%s: found %+v", person, found)
		}
		for _, f := range found {
			for name := range strings.FieldsSeq(engine.Lower("tr", strings.TrimSuffix(person, " bey"))) {
				if strings.Contains(engine.Lower("tr", f.PublicID), name) {
					t.Errorf("%s is named in %q", person, f.PublicID)
				}
			}
		}
	}
}

func TestTheOrderOfRowsMakesNoDifference(t *testing.T) {
	want, random := textsByID(shipped(), shop), rand.New(rand.NewPCG(1, 2))
	for range 10 {
		shuffled := slices.Clone(shop)
		random.Shuffle(len(shuffled), func(i, j int) { shuffled[i], shuffled[j] = shuffled[j], shuffled[i] })
		if got := textsByID(shipped(), shuffled); !reflect.DeepEqual(got, want) {
			t.Fatalf("got  %q\nwant %q", got, want)
		}
	}
}

func TestTheAnalystHasTheLastWord(t *testing.T) {
	f := shipped()
	f.Own = []findings.Own{
		{Name: "Fabric", Examples: []string{"kumaşı ince"}},
		{Name: "Fit and post", Merges: []string{"runs-small", "Teslimat gecikiyor"}},
		{Name: "Tassels", Merges: []string{"Püskülü keçeleşiyor"}}, // as it was called in another month
		{Name: "Fast delivery", Hidden: true},
		{Name: "Zips", Examples: []string{"fermuar takılıyor"}},
	}
	check(t, textsByID(f, shop), map[string][]point{
		"Fabric": {thin}, "Fit and post": {small, late}, "Tassels": {tassel}, "Zips": {}, "Cepli modeli": {pocket},
	})
}

func TestACatalogueSurvivesItsEncoding(t *testing.T) {
	encoded := must(must(project.Open("../../../content")).Catalogue(""))
	if !bytes.Equal(must(findings.Decode(encoded)).Encode(), encoded) {
		t.Error("it changed")
	}
	want := must(findings.Decode(encoded))
	for _, weights := range want.Weights {
		slices.SortFunc(weights, func(a, b findings.Weight) int { return int(a.Class - b.Class) })
	}
	if !reflect.DeepEqual(must(findings.Decode(shipped().Catalogue.Compact())), want) {
		t.Error("it changed in its compact form")
	}
	if _, err := findings.Decode([]byte("=\tkargo\t7 10\n")); err == nil {
		t.Error("a weight of an unknown class was accepted")
	}
}

// FuzzCatalogue checks that any catalogue is refused, or else can be used.
func FuzzCatalogue(f *testing.F) {
	f.Add("berbat\tkargo\nlate\tcomplaint\ttrue\tdelivery\tgoods\ten Late\tgeç geldi\tkargo 15\n=\tkargo\t2 90 1 -3\n")
	f.Add("=\tkargo\t\n\t\"\t !\tA#\n")
	f.Fuzz(func(_ *testing.T, encoded string) {
		if catalogue, err := findings.Decode([]byte(encoded)); err == nil {
			findings.Finder{Model: shipped().Model, Catalogue: catalogue}.Find(shop)
		}
	})
}
