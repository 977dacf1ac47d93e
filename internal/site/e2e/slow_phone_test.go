package e2e

import (
	"compress/gzip"
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"github.com/duygu-lexicon/duygu/internal/site"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest/fixture"
)

type gzipWriter struct {
	http.ResponseWriter
	packed *gzip.Writer
}

func (w gzipWriter) Write(p []byte) (int, error) { return w.packed.Write(p) }

// slowPhone has 400 kbit/s, 400 ms of latency and a quarter of this processor's speed. Its server
// compresses, as GitHub Pages does, and never sends the engine.
func slowPhone(tb testing.TB, s *site.Site) *tab {
	tb.Helper()
	files := sitetest.Serve(s.Render)
	b := &tab{tb: tb, Browser: sitetest.Open(tb, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			<-r.Context().Done()
			return
		}
		w.Header().Set("Content-Encoding", "gzip")
		packed := gzip.NewWriter(w)
		defer packed.Close()
		files.ServeHTTP(gzipWriter{w, packed}, r)
	}))}
	b.Screen(360, "light")
	b.Do(func(ctx context.Context, _ *chromedp.Target) (chromedp.Void, error) {
		_, err := chromedp.Call(ctx, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
			MatchedNetworkConditions: []*network.Conditions{{Latency: 400, DownloadThroughput: 50_000, UploadThroughput: 50_000}},
		})
		if err == nil {
			_, err = chromedp.Call(ctx, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
		}
		return chromedp.Void{}, err
	})
	return b
}

// timeToHit types a query, and returns the milliseconds until a term is offered.
func (b *tab) timeToHit(query, term string) float64 {
	b.tb.Helper()
	return sitetest.Eval[float64](b.Browser, fmt.Sprintf(`new Promise(resolve => {
		const field = document.querySelector(%s), began = performance.now();
		new MutationObserver(() => {
			if ([...document.querySelectorAll(%s)].some(hit => hit.textContent === %s)) resolve(performance.now() - began);
		}).observe(field.form, {childList: true, subtree: true});
		field.focus();
		field.value = %s;
		field.dispatchEvent(new Event("input"));
	})`, js(searchField), js(searchHits), js(term), js(query)))
}

func BenchmarkSlowPhone(b *testing.B) {
	phone := slowPhone(b, fixture.ShippedSite(b))
	for b.Loop() {
		phone.Visit(paths.Term("güzel"))
		phone.Wait(`performance.getEntriesByName("first-contentful-paint").length`)
		b.ReportMetric(sitetest.Eval[float64](phone.Browser, `performance.getEntriesByName("first-contentful-paint")[0].startTime`), "ms-to-paint")
		b.ReportMetric(phone.timeToHit("sevdim", "sevmek"), "ms-to-first-hit") // The file for s is the largest.
		b.ReportMetric(phone.timeToHit("sıkıcı", "sıkıcı"), "ms-to-same-letter")
		b.ReportMetric(phone.timeToHit("berbatmışsınız", "berbat"), "ms-to-rare-form")
	}
}
