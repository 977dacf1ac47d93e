package sitetest

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// Run runs a chromedp action and returns its result.
func Run[T any](b *Browser, action chromedp.Action[T]) T {
	b.tb.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, stepTimeout)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	b.check(err)
	return result
}

// Eval returns the value of a JavaScript expression, or of the promise that it makes.
func Eval[T any](b *Browser, expression string) T {
	b.tb.Helper()
	return Run(b, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Do runs chromedp actions in order.
func (b *Browser) Do(steps ...chromedp.Action[chromedp.Void]) {
	b.tb.Helper()
	Run(b, chromedp.Steps(steps...))
}

// Visit loads a path of the site.
func (b *Browser) Visit(path string) {
	b.tb.Helper()
	b.Do(chromedp.Navigate(b.URL + path))
}

// Click clicks the first element that matches a CSS selector, once it is visible.
func (b *Browser) Click(selector string) {
	b.tb.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, stepTimeout)
	defer cancel()
	// Just after a navigation, chromedp may still hold the last page's nodes, and fails before it clicks.
	b.until("a click on "+selector, func() bool { return chromedp.Do(ctx, chromedp.Click(chromedp.CSS(selector))) == nil })
}

// Type presses keys in an element.
func (b *Browser) Type(selector, keys string) {
	b.tb.Helper()
	b.Do(chromedp.SendKeys(chromedp.CSS(selector), keys))
}

// Texts returns the text of every element that matches a CSS selector.
func (b *Browser) Texts(selector string) []string {
	b.tb.Helper()
	return Eval[[]string](b, fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.textContent.trim())`, selector))
}

// Wait waits until a JavaScript expression is truthy in a page that has loaded, across navigations too.
func (b *Browser) Wait(expression string) {
	b.tb.Helper()
	b.until(expression, func() bool {
		holds, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool](`document.readyState === "complete" && Boolean(`+expression+")"))
		return err == nil && holds
	})
}

// Downloaded waits for the browser to save a file, and returns its content.
func (b *Browser) Downloaded(name string) string {
	b.tb.Helper()
	var content []byte
	b.until("the download of "+name, func() bool {
		content, _ = os.ReadFile(filepath.Join(b.downloads, name))
		return len(content) > 0
	})
	return string(content)
}

// Screen sets the viewport's width in pixels, and the colour scheme: light or dark.
func (b *Browser) Screen(width int64, scheme string) {
	b.tb.Helper()
	b.Do(chromedp.EmulateViewport(width, 900))
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
	b.check(err)
}

func (b *Browser) until(what string, done func() bool) {
	b.tb.Helper()
	until(b.tb, what, done)
}
