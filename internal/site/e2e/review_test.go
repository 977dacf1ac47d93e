package e2e

import (
	"bytes"
	"fmt"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/project/messages"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest/fixture"
)

const reviewField = "#review-text"

// review enters a text and waits for the verdict on it.
func (b *tab) review(text string) {
	b.tb.Helper()
	b.fill(reviewField, text)
	b.waitForVerdict(text)
}

func (b *tab) waitForVerdict(text string) {
	b.tb.Helper()
	b.Wait(`document.querySelector(".review[data-label] .backdrop")?.textContent === ` + js(text))
}

func TestHomeLoadsTheEngineOnlyWhenItIsUsed(t *testing.T) {
	t.Parallel()
	b := open(t, smallSite(t))
	b.Visit(paths.Home)
	b.wantAsked("engine", false)
	b.Type(reviewField, "berbat oda")
	b.waitForVerdict("berbat oda")
	b.wantTexts(".verdict .label", "negative")
	b.wantAsked("model-general", false)

	b.Click(".review-onward a")
	b.Wait(`location.pathname.endsWith("playground.html")`)
	b.waitForVerdict("berbat oda")
	b.wantAsked("berbat+oda", false)
}

func TestWordsAreHighlightedInPlaceAndExplained(t *testing.T) {
	t.Parallel()
	b := open(t, smallSite(t))
	b.Visit(paths.Playground)

	// Before each word stands something whose length differs in bytes and in UTF-16.
	text := "😊 Şu " + markup + " oda c\u0327ok güzel değil.\n𝔘 Beğenmedim"
	b.review(text)
	b.wantTexts(".backdrop .strong.pos", "😊")
	b.wantTexts(".backdrop .strong.neg", "oda", "güzel", "Beğenmedim")
	b.wantTexts(".review img")

	explanation := native(t, smallInput(t), "tuned").Explain(text)
	if got := sitetest.Eval[string](b.Browser, `document.querySelector(".verdict data").value`); got != explanation.Score.String() {
		t.Errorf("the score is %s, want %s", got, explanation.Score)
	}
	steps := explanation.Matches[2].Steps
	want := fmt.Sprintf("güzel scores +0.70 → değil negates it: %s → c\u0327ok softens it: %s", shown(steps[0].Result), shown(steps[1].Result))
	b.wantTexts(".ledger > ol > li:nth-child(2) li:last-child .arithmetic", want)
	b.Click(".ledger > ol > li:nth-child(3) summary")
	b.waitFor(".ledger details[open]", "beğenmek scores +0.60 → its ending negates it")
	b.wantTexts(".ledger-total b", shown(explanation.Total))

	at := sitetest.Eval[[2]float64](b.Browser,
		`(({x, y}) => [x + 5, y + 10])(document.querySelectorAll(".backdrop .strong.neg")[1].getBoundingClientRect())`)
	b.Do(chromedp.MouseClickXY(at[0], at[1]))
	b.wantTexts(".bubble:not([hidden])", want)
	b.wantTexts(".ringed", "c\u0327ok", "güzel", "değil")

	b.Click(".ledger details[open] a")
	b.waitFor("h1", "beğenmek")
}

func TestEveryMarkedClauseHasARowThatOpens(t *testing.T) {
	t.Parallel()
	b := open(t, fixture.TurkishSite(t))
	b.Visit(paths.Home)
	b.review("😊 Konum güzel ama kahvaltı yetersizdi. Salı günü döndük. Paramın iadesini istiyorum. 2/10")
	b.wantTexts(".backdrop .target-pos", "Konum")
	b.wantTexts(".backdrop .target-neg", "kahvaltı")
	b.waitFor(".backdrop .request.strong", "")
	b.waitFor(".ledger > ol > li:nth-child(2)", "Övgü · Konum")
	b.waitFor(".ledger > ol > li:nth-child(3)", "Şikâyet · Yeme içme")
	b.waitFor(".ledger > ol > li:nth-child(4)", "İstek · ")
	b.waitFor(".ledger > ol", "Verilen puan")
	b.wantTexts(".ledger > ol > li:not(:has(details li .arithmetic))")
	b.wantRowsToAddUp()
	b.review("The room was dirty and the staff were rude to all of us")
	b.waitFor(".verdict", "başka bir dilde")
	b.review("Salı")
	b.wantTexts(".ledger li, .backdrop mark")
}

func TestEveryRuleHasWordsForItsStep(t *testing.T) {
	t.Parallel()
	texts := must(messages.Load("en"))(t).Area("review")
	for _, rule := range append([]string{engine.ClauseStep}, engine.RuleNames...) {
		if texts["step_"+rule] == "" && texts["step_"+rule+"_up"] == "" && rule != engine.Rating {
			t.Errorf("review.toml has no step_%s", rule)
		}
	}
}

func shown(score engine.Weight) string {
	return strings.Replace(fmt.Sprintf("%+.2f", score.Float()), "-", "−", 1)
}

func TestEditsInTheMiddleLeaveThePageAsAFreshOneWouldBe(t *testing.T) {
	t.Parallel()
	const shownNow = `[...document.querySelectorAll(".backdrop > *, .ledger li")].map(e => e.className + e.textContent).join("|")`
	b := open(t, smallSite(t))
	b.Visit(paths.Playground)
	for _, text := range []string{"güzel güzel", "güzel berbat güzel", "güzel güzel güzel", "güzel güzel değil güzel", "güzel"} {
		b.review(text)
		edited := sitetest.Eval[string](b.Browser, shownNow)
		b.review(".")
		b.review(text)
		if fresh := sitetest.Eval[string](b.Browser, shownNow); edited != fresh {
			t.Errorf("after an edit the page has %q, and afresh %q", edited, fresh)
		}
	}
}

func TestModelsSideBySideAndALinkToShare(t *testing.T) {
	t.Parallel()
	b := open(t, smallSite(t))
	b.Visit(paths.Playground)
	b.Click(".examples button")
	b.waitForVerdict(examples[0])

	const text = "güzel & #1 + %20"
	b.review(text)
	b.waitFor(outcomeOf("general"), "positive")
	b.wantAsked("model-tsd-p", false)
	b.Click(".models summary")
	b.waitFor(outcomeOf("tsd-p"), "negative")
	b.wantTexts(".outcome .label", "positive", "positive", "negative")
	b.Click(".models [value=tsd-p]")
	b.waitFor(".verdict", "negative")
	b.Wait(`location.hash === ""`)

	b.Click("#share")
	b.Wait(`document.querySelector("#shared").textContent`)
	link := sitetest.Eval[string](b.Browser, "location.hash")
	b.review("harika")
	b.Wait(`location.hash === ""`)

	b.Visit(paths.Home)
	b.Visit(paths.Playground + link)
	b.waitForVerdict(text)
	b.wantTexts(".verdict .label", "negative")
}

func TestReviewPastTheLimitIsRefused(t *testing.T) {
	t.Parallel()
	b := open(t, smallSite(t))
	b.Visit(paths.Playground)
	b.review(strings.Repeat("kötü ", 10_000))
	b.fill(reviewField, strings.Repeat("kötü ", 10_000)+".")
	b.waitFor(".verdict", "limit of 50,000 characters")
}

func TestEngineLoadsWithTheWrongMIMETypeAndSaysSoMeanwhile(t *testing.T) {
	t.Parallel()
	b := open(t, smallSite(t))
	held := make(chan struct{})
	b.spoil(".wasm", func(answer *httptest.ResponseRecorder) {
		answer.Header().Set("Content-Type", "text/plain")
		select {
		case <-held:
		case <-t.Context().Done():
		}
	})
	b.Visit(paths.Playground)
	b.Type(reviewField, "harika")
	b.waitFor(".verdict", "Loading")
	close(held)
	b.waitForVerdict("harika")
}

func TestFailuresAreNamedAndCanBeRetried(t *testing.T) {
	t.Parallel()
	halve := func(answer *httptest.ResponseRecorder) { answer.Body.Truncate(answer.Body.Len() / 2) }
	renumber := func(answer *httptest.ResponseRecorder) {
		answer.Body = bytes.NewBuffer(bytes.Replace(answer.Body.Bytes(), []byte("\t"), []byte("\t9"), 1))
	}
	b := open(t, smallSite(t))
	b.AllowError("503")
	for _, c := range []struct {
		file    string
		spoiler func(*httptest.ResponseRecorder)
		want    string
	}{
		{"engine-worker", unavailable, "Could not download engine-worker"},
		{"wasm-exec", unavailable, "Could not download wasm-exec"},
		{".wasm", unavailable, "Could not download engine-"},
		{".wasm", halve, "could not run"},
		{"grammar-", halve, "truncated"},
		{"model-tuned", halve, "truncated"},
		{"model-tuned", renumber, "newer format"},
	} {
		b.spoil(c.file, c.spoiler)
		b.Visit(paths.Home)
		b.fill(reviewField, "harika")
		b.waitFor(".verdict", c.want)
		b.spoil("", nil)
		b.Click(".verdict button")
		b.waitForVerdict("harika")
	}
}

func outcomeOf(model string) string { return ".models [value=" + model + "] ~ .outcome" }

func TestAModelThatFailsLeavesTheOthersAndCanBeRetried(t *testing.T) {
	t.Parallel()
	b := open(t, smallSite(t))
	b.AllowError("503")
	b.spoil("model-tuned", unavailable)
	b.Visit(paths.Playground)
	for text, label := range map[string]string{"güzel": "positive", "berbat": "negative"} {
		b.fill(reviewField, text)
		b.waitFor(outcomeOf("general"), label)
		b.waitFor(outcomeOf("tuned"), "could not be loaded")
		b.waitFor(".verdict", "Could not download")
	}
	b.Click(".models [value=general]")
	b.review("güzel")
	b.spoil("", nil)
	b.Click(".models-retry")
	b.waitFor(outcomeOf("tuned"), "positive")
	b.Wait(`document.querySelector(".models-retry").hidden`)
}

// holdLongTimers stops the page's timers of a second or more, until it calls runLongTimers.
const holdLongTimers = `{
	const [set, clear, held] = [setTimeout, clearTimeout, new Map()];
	window.setTimeout = (action, delay) => {
		const id = set(delay < 1000 ? action : () => {}, delay);
		if (delay >= 1000) held.set(id, action);
		return id;
	};
	window.clearTimeout = (id) => (held.delete(id), clear(id));
	window.runLongTimers = () => [...held].map(([id, action]) => (held.delete(id), action())).length;
}; true`

func TestAModelThatHangsHoldsUpNoOtherAndCanBeRetried(t *testing.T) {
	t.Parallel()
	b := open(t, smallSite(t))
	b.spoil("model-general", func(*httptest.ResponseRecorder) { <-t.Context().Done() })
	b.Visit(paths.Playground)
	sitetest.Eval[bool](b.Browser, holdLongTimers)
	b.review("güzel")
	b.Click(".models [value=general]")
	b.waitFor(".verdict", "Loading")
	b.wantTexts(".review[data-label]")
	b.Click(".models [value=tuned]")
	b.review("berbat")
	b.waitFor(outcomeOf("tuned"), "negative")

	b.Wait(`runLongTimers()`)
	b.waitFor(outcomeOf("general"), "no answer yet")
	b.Click(".models [value=general]")
	b.waitFor(".verdict", "taking a long time")
	b.spoil("", nil)
	b.Click(".verdict button")
	b.waitForVerdict("berbat")
	b.waitFor(outcomeOf("general"), "negative")
}

func (b *tab) wantRowsToAddUp() {
	b.tb.Helper()
	sums := sitetest.Eval[[]int](b.Browser, `[
		".ledger summary > b:not(.request)", ".ledger-total > b",
	].map(cells => [...document.querySelectorAll(cells)]
		.reduce((sum, cell) => sum + Math.round(100 * cell.textContent.replace("−", "-").replace(",", ".")), 0))`)
	if sums[0] != sums[1] {
		b.tb.Errorf("the rows and the total make %v hundredths", sums)
	}
}

func TestRoundedRowsAddUpAndFitAPhone(t *testing.T) {
	t.Parallel()
	in := smallInput(t)
	for i := range in.Models[0].Entries {
		in.Models[0].Entries[i].Weight += 47 // Each row is nearly half a hundredth off.
	}
	b := open(t, fixture.Site(t, in))
	b.Screen(360, "light")
	b.Visit(paths.Playground)
	for _, text := range []string{"güzel. harika. berbat. beğenmemişlerdi.", strings.Repeat("harika. kötü. güzel. oda. ", 30)} {
		b.review(text)
		b.wantRowsToAddUp()
		broken := sitetest.Eval[[]string](b.Browser, `[...document.querySelectorAll(".ledger b")].filter(cell => {
			const range = new Range();
			range.selectNodeContents(cell);
			return range.getClientRects().length > 1;
		}).map(cell => cell.textContent)`)
		if len(broken) > 0 {
			t.Errorf("%q break across lines", broken)
		}
		if width := sitetest.Eval[float64](b.Browser, `document.querySelector(".ledger .swing").offsetWidth`); width < 30 {
			t.Errorf("a row has %.0f px for its bar", width)
		}
	}
}

func TestAnotherLanguageAndInterface(t *testing.T) {
	t.Parallel()
	in := smallInput(t)
	in.Config.Language, in.Config.Interface = "es", "tr"
	in.Grammar = engine.Grammar{
		Tag: "es", Analyser: engine.SuffixAnalyser,
		Stems: []morph.Stem{{Lemma: "increíble"}}, Suffixes: []engine.Rewrite{{From: "s"}},
	}
	in.Models = []engine.Lexicon{{Name: release.General, Entries: []engine.Entry{{Feature: engine.Feature{Term: "increíble"}, Weight: 8000}}}}
	in.Release = &release.Release{Models: in.Models}
	b := open(t, fixture.Site(t, in))
	b.Visit(paths.Playground)
	b.review("Vistas INCREÍBLES")
	b.wantTexts(".verdict .label", "olumlu")
	b.wantTexts(".ledger .arithmetic", "increíble sözcüğünün puanı +0,80")
	b.drop("excel.csv", `new Uint8Array([0x6c, 0xed, 0x6b])`)
	b.waitFor("samp", "lík")
	b.wantTexts("[name=encoding] option:first-child", "Batı Avrupa (Windows-1252)")
	b.search("increíbles")
	b.wantTexts(searchHits, "increíble")
}
