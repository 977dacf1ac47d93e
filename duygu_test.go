package duygu

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine/store"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/reviews/findings"
	"github.com/duygu-lexicon/duygu/internal/reviews/result"
)

var reviews = []string{
	"",
	"Konum çok güzel ama kahvaltı yetersizdi 😞\nFiyatı da yüksek. 2/10",
	"Keşke kargo biraz daha hızlı olsaydı, yine de hiç fena değil",
	"Çok pahalı",
	"The room was dirty and the staff were rude to all of us",
}

func mustLoad(t *testing.T, name string) *Model {
	t.Helper()
	model, err := Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return model
}

func TestModelsAreThoseOfTheCommandLine(t *testing.T) {
	p, err := project.Open("content")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range append(Models(), "testdata/words.tsv") {
		wantGrammar, wantLexicon, err := p.Lexicon(name)
		if err != nil {
			t.Fatal(err)
		}
		e, lexicon, err := load(name)
		if err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(store.EncodeGrammar(e.Language.Grammar()), store.EncodeGrammar(wantGrammar)) || !bytes.Equal(store.EncodeLexicon(lexicon), store.EncodeLexicon(wantLexicon)) {
			t.Fatalf("%s differs: does load.go embed every list, and have the settings of site.toml?", name)
		}
	}
}

func TestResultsMarshalToTheSchema(t *testing.T) {
	model := mustLoad(t, "")
	schema := result.Schema{Keys: result.UsualKeys}
	for _, text := range reviews {
		for detail, ours := range map[result.Detail]any{
			{}:               model.Classify(text),
			{Explain: true}:  model.Explain(text),
			{Opinions: true}: model.Opinions(text),
		} {
			var got, want any
			marshalled, _ := json.Marshal(ours)
			written := schema.Append(nil, model.engine, text, detail)
			if json.Unmarshal(marshalled, &got) != nil || json.Unmarshal(written, &want) != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%q gives\n%s\nwant\n%s", text, marshalled, written)
			}
		}
	}
}

func TestManyGoroutinesShareAModel(t *testing.T) {
	alone, shared := mustLoad(t, "tuned"), mustLoad(t, "tuned")
	var goroutines sync.WaitGroup
	for _, text := range append(reviews, "g\xfczel de\xf0il") {
		want := alone.Explain(text)
		for range 8 {
			goroutines.Go(func() {
				if got := shared.Explain(text); !reflect.DeepEqual(got, want) {
					t.Errorf("%q gives %v, want %v", text, got, want)
				}
			})
		}
	}
	goroutines.Wait()
}

func TestLoadNamesWhatIsWrong(t *testing.T) {
	for name, want := range map[string]string{"tunde": "one of beam, general", "missing.tsv": "missing.tsv"} {
		if _, err := Load(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Load(%q) = %v, want an error with %q", name, err, want)
		}
	}
}

func TestLinksNoneOfTheGeneratorsLibraries(t *testing.T) {
	listed, err := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}", ".").Output()
	if err != nil {
		t.Fatal(err)
	}
	// These decode word lists.
	allowed := map[string]bool{"golang.org/x/text": true, "golang.org/x/sys": true, "github.com/agnivade/levenshtein": true}
	for _, module := range strings.Fields(string(listed)) {
		if !allowed[module] {
			t.Errorf("the library links %s", module)
		}
	}
}

func TestFindingsMarshalToThoseOfTheOtherLibraries(t *testing.T) {
	texts := []string{"Kargo çok geç geldi", "Harika", "Teslimat gecikti, hiç memnun değilim", "", "Sipariş elime çok geç ulaştı"}
	for _, name := range []string{"tuned", "open"} {
		model := mustLoad(t, name)
		found := model.Findings(texts)
		if len(found) != 1 || found[0].Name != "Late delivery" || !reflect.DeepEqual(found[0].Texts, []int{0, 2, 4}) {
			t.Fatalf("%s: got %+v", name, found)
		}
		got, _ := json.Marshal(found)
		if want := findings.JSON(findings.InTexts(model.engine, model.catalogue(), texts)); !bytes.Equal(got, want) {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
