// Package sitetest drives a built site in Chromium, for tests.
package sitetest

import (
	"context"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// stepTimeout is how long any one step may take. It is generous, since it only ends a test that has failed.
const stepTimeout = 90 * time.Second

// Browser is a tab on a site. The test fails on any console error, and on any request to another origin.
type Browser struct {
	// URL is the site's root, which ends in Base.
	URL string

	tb        testing.TB
	ctx       context.Context
	downloads string

	mu       sync.Mutex
	problems []string
	requests []string
	allowed  []string
}

// Open serves a site on loopback and opens a window with its own storage and downloads, or skips the test
// where there is no Chromium.
func Open(tb testing.TB, site http.Handler) *Browser {
	tb.Helper()
	parent := chromium(tb)
	server := httptest.NewServer(site)
	tb.Cleanup(server.Close)
	b := &Browser{URL: server.URL + Base, tb: tb, downloads: tb.TempDir()}

	ctx, closeTab := chromedp.NewContext(parent, chromedp.WithNewBrowserContext())
	tb.Cleanup(closeTab)
	b.ctx = ctx
	b.check(chromedp.Listen(ctx, func(event any) { b.watch(server.URL, event) }))
	_, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: b.downloads, BrowserContextID: chromedp.FromContext(ctx).BrowserContextID,
	})
	b.check(err)
	// A headless tab has no focus, and so no focus events, unless it is told to pretend.
	_, err = chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	b.check(err)
	tb.Cleanup(b.reportProblems)
	return b
}

// AllowError lets console errors that contain text pass, in a test that provokes them.
func (b *Browser) AllowError(text string) { b.allowed = append(b.allowed, text) }

// Requests lists the URLs that pages have asked for so far.
func (b *Browser) Requests() []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.requests)
}

func (b *Browser) watch(origin string, event any) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch event := event.(type) {
	case *network.EventRequestWillBeSent:
		url := event.Request.URL
		b.requests = append(b.requests, url)
		if !strings.HasPrefix(strings.TrimPrefix(url, "blob:"), origin+"/") && !strings.HasPrefix(url, "data:") {
			b.problems = append(b.problems, "request to another origin: "+url)
		}
	case *runtime.EventExceptionThrown:
		b.problems = append(b.problems, (&chromedp.ExceptionError{ExceptionDetails: event.ExceptionDetails}).Error())
	case *runtime.EventConsoleAPICalled:
		if event.Type == "error" {
			parts := []string{"console.error:"}
			for _, argument := range event.Args {
				parts = append(parts, string(argument.Value)+argument.Description)
			}
			b.problems = append(b.problems, strings.Join(parts, " "))
		}
	case *log.EventEntryAdded:
		if event.Entry.Level == "error" {
			b.problems = append(b.problems, event.Entry.Text+" "+event.Entry.URL)
		}
	}
}

func (b *Browser) reportProblems() {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, problem := range b.problems {
		if !slices.ContainsFunc(b.allowed, func(text string) bool { return strings.Contains(problem, text) }) {
			b.tb.Errorf("in the browser: %s", problem)
		}
	}
}

func (b *Browser) check(err error) {
	b.tb.Helper()
	if err != nil {
		b.tb.Fatal(err)
	}
}
