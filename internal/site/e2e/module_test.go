package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"reflect"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/reviews/result"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest"
)

func TestAPageOfAnotherOriginImportsTheLibrary(t *testing.T) {
	t.Parallel()
	in := smallInput(t)
	ours := sitetest.Serve(smallSite(t).Render)
	pages := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*") // as GitHub Pages does
		ours.ServeHTTP(w, r)
	}))
	t.Cleanup(pages.Close)
	b := sitetest.Open(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<!doctype html>") }))
	b.AllowError("another origin: " + pages.URL)
	b.Visit("shop.html")

	const text = "😊 Şu oda çok güzel değil"
	got := sitetest.Eval[map[string]any](b, fmt.Sprintf(`(async text => {
		const before = new Set(Object.getOwnPropertyNames(globalThis));
		const { load, models } = await import(%s);
		const [{ classify, explain, opinions, lemmas }, paper] = await Promise.all([load(), load("tsd-p")]);
		const refusal = async action => { try { await action(); } catch (error) { return error.name; } };
		const { start, end } = explain(text).matches.find(match => match.lemma === "güzel");
		return {
			models, classify: classify(text), explain: explain(text), opinions: opinions(text), paper: paper.classify("güzel").label,
			sliced: text.slice(start, end), lemmas: lemmas("beğenmedim"),
			refusals: await Promise.all([() => load("nil"), () => classify(null), () => classify("ş".repeat(9e6))].map(refusal)),
			globals: Object.getOwnPropertyNames(globalThis).filter(name => !before.has(name)),
		};
	})(%s)`, js(pages.URL+sitetest.Base+paths.Library), js(text)))

	schema, model := result.Schema{Keys: result.UsualKeys, Unit: result.UTF16}, native(t, in, "tuned")
	var want map[string]any
	err := json.Unmarshal(fmt.Appendf(nil, `{
		"models": ["tuned", "general", "tsd-p"], "classify": %s, "explain": %s, "opinions": %s, "paper": "negative",
		"sliced": "güzel", "lemmas": ["beğenmek"], "refusals": ["RangeError", "TypeError", "RangeError"], "globals": []}`,
		schema.Append(nil, model, text, result.Detail{}),
		schema.Append(nil, model, text, result.Detail{Explain: true}),
		schema.Append(nil, model, text, result.Detail{Opinions: true})), &want)
	if err != nil {
		t.Fatal(err)
	}
	for name := range want {
		if !reflect.DeepEqual(got[name], want[name]) {
			t.Errorf("%s is %v, want %v", name, got[name], want[name])
		}
	}
}

func TestTheDownloadsPagesSnippetNamesTheSiteThatItIsOn(t *testing.T) {
	t.Parallel()
	b := open(t, smallSite(t))
	b.Visit(paths.Downloads)
	b.waitFor("code[data-library]", `import { load } from "`+b.URL+paths.Library+`";`)
}
