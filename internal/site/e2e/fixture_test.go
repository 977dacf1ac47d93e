// Package e2e holds the end-to-end tests of the site in real browsers.
package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest/fixture"
)

func TestMain(m *testing.M) {
	defer sitetest.KeepChromium()()
	m.Run()
}

const markup = `<img src=x onerror=alert(1)>`

// words are the small site's terms: their class, score and English words, and any listed form.
var words = []struct {
	term          string
	class         morph.Class
	score         float64
	english, form string
}{
	{"güzel", morph.Adjective, 0.7, "beautiful", "güzeldi"},
	{"güzellik", morph.Voicing, 0.5, "beauty", ""},
	{"harika", morph.Adjective, 0.9, "wonderful", ""},
	{"berbat", morph.Adjective, -0.9, "awful", ""},
	{"kötü", morph.Adjective, -0.7, "bad", ""},
	{"ılık", morph.Adjective, 0.1, "lukewarm", ""},
	{"iğrenç", morph.Adjective, -1, "disgusting", ""},
	{"acı", morph.Adjective, -0.4, "bitter", ""},
	{"açı", 0, 0.004, "angle", ""},
	{"oda", 0, -0.02, "room", ""},
	{"beğenmek", morph.Verb, 0.6, "like", ""},
	{"hayal kırıklığı", morph.Compound, -0.8, "disappointment", ""},
	{"hoş", morph.Adjective, 0.5, "pleasant", ""},
	{"gitmek", morph.Verb | morph.Voicing | morph.WideAorist, -0.01, "go", ""},
	{"hoşuna gitmek", 0, 0.6, "", ""},
	{"😊", morph.Particle, 0.6, "", ""},
	{markup, morph.Particle, 0.3, "<b>bold</b>", ""},
}

var examples = []string{"Oda güzel değil ama manzara harika.", "berbat"}

// smallRelease has a tuned model, a general one, and a plain one that finds güzel bad.
func smallRelease() *release.Release {
	entry := func(term string, score float64) engine.Entry {
		return engine.Entry{Feature: engine.Feature{Term: term}, Weight: engine.WeightOf(score)}
	}
	rel := &release.Release{}
	var entries []engine.Entry
	for _, word := range words {
		term := release.Term{Text: word.term, Forms: strings.Fields(word.form)}
		if word.english != "" {
			term.English = []release.Translation{{Word: word.english}}
		}
		rel.Terms = append(rel.Terms, term)
		entries = append(entries, entry(word.term, word.score))
		if !strings.Contains(word.term, " ") {
			rel.Stems = append(rel.Stems, morph.Stem{Lemma: word.term, Class: word.class, Frequency: 10})
		}
	}
	rel.Stems = append(rel.Stems, morph.Stem{Lemma: "hayal", Class: morph.FrontHarmony}, morph.Stem{Lemma: "kırıklık", Class: morph.Voicing})
	rel.Models = []engine.Lexicon{
		{Name: release.Tuned, Entries: slices.Clone(entries)},
		{Name: release.General, Entries: entries},
		{Name: "tsd-p", Plain: true, Entries: []engine.Entry{entry("güzel", -0.5)}},
	}
	return rel
}

// must ends the test if the call that gave value and err failed: must(f())(tb).
func must[T any](value T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return value
	}
}

// inputOf publishes a release with the default project's rules.
func inputOf(tb testing.TB, rel *release.Release) site.Input {
	tb.Helper()
	p := must(project.Open(""))(tb)
	grammar, models, err := p.Publish(rel)
	if err != nil {
		tb.Fatal(err)
	}
	return site.Input{
		Config:  config.Config{Title: "Duygu", Description: "A lexicon.", Language: "tr", Examples: examples},
		Content: fstest.MapFS{}, Release: rel, Grammar: grammar, Models: models,
		BaseURL: sitetest.Base, Wasm: fixture.Wasm(tb),
	}
}

func smallInput(tb testing.TB) site.Input {
	tb.Helper()
	in := inputOf(tb, smallRelease())
	in.Models = smallRelease().Models // without the default project's overrides
	return in
}

// sharedSite lists an input's routes once, for all the tests that only read it.
func sharedSite(input func(testing.TB) site.Input) func(testing.TB) *site.Site {
	return fixture.Once(func(tb testing.TB) *site.Site {
		tb.Helper()
		return fixture.Site(tb, input(tb))
	})
}

var smallSite, exampleSite = sharedSite(smallInput), sharedSite(fixture.Example)

// browse opens the site of an input that one test has made.
func browse(tb testing.TB, in site.Input) *sitetest.Browser {
	tb.Helper()
	return open(tb, fixture.Site(tb, in)).Browser
}

func wantText(tb testing.TB, text string, parts ...string) {
	tb.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			tb.Errorf("missing %q in: %s", part, text)
		}
	}
}

// native is the model that the browser's must equal.
func native(tb testing.TB, in site.Input, name string) *engine.Model {
	tb.Helper()
	at := slices.IndexFunc(in.Models, func(model engine.Lexicon) bool { return model.Name == name })
	return engine.NewModel(must(engine.NewLanguage(in.Grammar))(tb), in.Models[at])
}

// tab is a browser on a server that notes what it is asked for, workers' requests too, and can spoil its answers.
type tab struct {
	*sitetest.Browser
	tb   testing.TB
	site http.Handler

	mu      sync.Mutex
	asked   []string
	spoilt  string
	spoiler func(*httptest.ResponseRecorder)
}

func open(tb testing.TB, s *site.Site) *tab {
	tb.Helper()
	b := &tab{tb: tb, site: sitetest.Serve(s.Render)}
	b.Browser = sitetest.Open(tb, b)
	return b
}

func (b *tab) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	b.mu.Lock()
	b.asked = append(b.asked, r.URL.RequestURI())
	spoilt, spoiler := b.spoilt, b.spoiler
	b.mu.Unlock()

	answer := httptest.NewRecorder()
	b.site.ServeHTTP(answer, r)
	if spoiler != nil && strings.Contains(r.URL.Path, spoilt) {
		spoiler(answer)
	}
	w.Header().Set("Content-Type", answer.Header().Get("Content-Type"))
	w.WriteHeader(answer.Code)
	_, _ = answer.Body.WriteTo(w) // a browser may hang up at any time
}

// spoil changes the answers for paths that contain part. A nil spoiler mends them.
func (b *tab) spoil(part string, spoiler func(*httptest.ResponseRecorder)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.spoilt, b.spoiler = part, spoiler
}

func unavailable(answer *httptest.ResponseRecorder) {
	answer.Code, answer.Body = http.StatusServiceUnavailable, &bytes.Buffer{}
}

// wantAsked checks whether the server has had a request that contains part.
func (b *tab) wantAsked(part string, want bool) {
	b.tb.Helper()
	b.mu.Lock()
	defer b.mu.Unlock()
	if slices.ContainsFunc(b.asked, func(uri string) bool { return strings.Contains(uri, part) }) != want {
		b.tb.Errorf("a request for %s: want %t, but the requests were %q", part, want, b.asked)
	}
}

// js writes a value as a JavaScript literal.
func js(value any) string {
	literal, _ := json.Marshal(value) // only strings and their slices come here
	return string(literal)
}

// fill replaces the text of a field, as pasting does.
func (b *tab) fill(selector, text string) {
	b.tb.Helper()
	sitetest.Eval[bool](b.Browser, fmt.Sprintf(`(field => {
		field.focus();
		field.value = %s;
		return field.dispatchEvent(new Event(field.matches("select") ? "change" : "input", {bubbles: true}));
	})(document.querySelector(%s))`, js(text), js(selector)))
}

// waitFor waits until the first element that matches selector holds some text.
func (b *tab) waitFor(selector, text string) {
	b.tb.Helper()
	b.Wait(fmt.Sprintf(`document.querySelector(%s)?.textContent.replaceAll("\u00a0", " ").includes(%s)`, js(selector), js(text)))
}

func (b *tab) wantTexts(selector string, want ...string) {
	b.tb.Helper()
	got := b.Texts(selector)
	for i := range got {
		got[i] = strings.ReplaceAll(got[i], "\u00a0", " ")
	}
	if !slices.Equal(got, want) {
		b.tb.Errorf("%s reads %q, want %q", selector, got, want)
	}
}
