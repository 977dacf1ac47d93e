package sitetest

import (
	"context"
	"os"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/duygu-lexicon/duygu/internal/support/testenv"
)

// running is the Chromium that a package's tests share.
var running struct {
	sync.Mutex
	users int
	ctx   context.Context
	stop  context.CancelFunc
}

// KeepChromium keeps Chromium running between tests, until release is called. It is for TestMain.
func KeepChromium() (release func()) {
	running.Lock()
	defer running.Unlock()
	running.users++
	return func() {
		running.Lock()
		defer running.Unlock()
		if running.users--; running.users == 0 && running.ctx != nil {
			running.stop()
			running.ctx = nil
		}
	}
}

// chromium starts the browser unless it is running, and keeps it until the test ends.
func chromium(tb testing.TB) context.Context {
	tb.Helper()
	program := testenv.Chromium(tb)
	tb.Cleanup(KeepChromium())
	running.Lock()
	defer running.Unlock()
	if running.ctx != nil {
		return running.ctx
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program),
		chromedp.WindowSize(1280, 900),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium will not start as root otherwise
	)...)
	ctx, _ := chromedp.NewContext(allocator)
	if err := chromedp.Do(ctx); err != nil {
		stop()
		tb.Fatal(err)
	}
	running.ctx, running.stop = ctx, stop
	return ctx
}
