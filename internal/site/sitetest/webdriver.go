package sitetest

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

// WebDriver is a window on a site in Firefox or WebKit, which do not speak Chromium's protocol.
// The test fails on any uncaught error in a page, and on anything that its content policy blocks.
type WebDriver struct {
	// URL is the site's root, which ends in Base.
	URL string

	tb   testing.TB
	send transport
}

// A transport sends a WebDriver command, by its name in the standard, and returns its value.
type transport func(command string, parameters object) (json.RawMessage, error)

type object = map[string]any

// elementKey marks an element in WebDriver's JSON.
const elementKey = "element-6066-11e4-a52e-4f735466cecf"

const (
	reporterPath = "/report-problems.js"
	reporter     = `const report = (problem) => navigator.sendBeacon("` + reporterPath + `", location.pathname + ": " + problem);
addEventListener("error", (event) => report(event.message ?? "cannot load " + event.target.outerHTML), true);
addEventListener("unhandledrejection", (event) => report(event.reason));
addEventListener("securitypolicyviolation", (event) => report("blocked " + event.blockedURI));`
)

// newWebDriver serves the site with a script in each page that reports errors, which WebDriver itself cannot.
func newWebDriver(tb testing.TB, site http.Handler) *WebDriver {
	tb.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path != reporterPath:
			answer := httptest.NewRecorder()
			site.ServeHTTP(answer, r)
			body, kind := answer.Body.String(), answer.Header().Get("Content-Type")
			if strings.HasPrefix(kind, "text/html") {
				body = strings.Replace(body, "<head>", `<head><script src="`+reporterPath+`"></script>`, 1)
			}
			w.Header().Set("Content-Type", kind)
			w.WriteHeader(answer.Code)
			_, _ = io.WriteString(w, body) // a browser may hang up at any time
		case r.Method == http.MethodPost:
			problem, _ := io.ReadAll(r.Body)
			tb.Errorf("in the browser: %s", problem)
		default:
			w.Header().Set("Content-Type", "text/javascript")
			_, _ = io.WriteString(w, reporter)
		}
	}))
	tb.Cleanup(server.Close)
	return &WebDriver{URL: server.URL + Base, tb: tb}
}

func (d *WebDriver) must(command string, parameters object) json.RawMessage {
	d.tb.Helper()
	value, err := d.send(command, parameters)
	if err != nil {
		d.tb.Fatalf("%s %v: %v", command, parameters, err)
	}
	return value
}

// Visit loads a path of the site.
func (d *WebDriver) Visit(path string) {
	d.tb.Helper()
	d.must("Navigate", object{"url": d.URL + path})
}

// Wait waits until a JavaScript expression is truthy in a page that has loaded, across navigations too.
func (d *WebDriver) Wait(expression string) {
	d.tb.Helper()
	script := object{"script": `return document.readyState === "complete" && Boolean(` + expression + ")", "args": []any{}}
	until(d.tb, expression, func() bool {
		holds, err := d.send("ExecuteScript", script)
		return err == nil && string(holds) == "true"
	})
}

// Click clicks the first element that matches a CSS selector.
func (d *WebDriver) Click(selector string) {
	d.tb.Helper()
	d.must("ElementClick", object{"id": d.find(selector)})
}

// Type presses keys in an element or, in a file input, chooses the file with that path.
func (d *WebDriver) Type(selector, keys string) {
	d.tb.Helper()
	d.must("ElementSendKeys", object{"id": d.find(selector), "text": keys})
}

func (d *WebDriver) find(selector string) (id string) {
	d.tb.Helper()
	until(d.tb, selector, func() bool {
		var element map[string]string
		found, err := d.send("FindElement", object{"using": "css selector", "value": selector})
		if err == nil && json.Unmarshal(found, &element) == nil {
			id = element[elementKey]
		}
		return id != ""
	})
	return id
}

func until(tb testing.TB, what string, done func() bool) {
	tb.Helper()
	for deadline := time.Now().Add(stepTimeout); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			tb.Fatalf("gave up waiting for %s", what)
		}
	}
}
