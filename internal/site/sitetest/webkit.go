package sitetest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os/exec"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/support/testenv"
)

// OpenWebKit serves a site on loopback and starts WebKitGTK, which stands in for Safari, or skips
// the test where there is none.
func OpenWebKit(tb testing.TB, site http.Handler) *WebDriver {
	tb.Helper()
	program, display := testenv.Program(tb, "WebKitWebDriver"), startDisplay(tb)
	d := newWebDriver(tb, site)
	port := freePort(tb)
	driver := exec.Command(program, fmt.Sprintf("--port=%d", port))
	driver.Env = append(driver.Environ(), "DISPLAY=:"+display, "GDK_BACKEND=x11", "WEBKIT_DISABLE_COMPOSITING_MODE=1")
	start(tb, driver)

	sessions := fmt.Sprintf("http://127.0.0.1:%d/session", port)
	var created json.RawMessage
	var err error
	until(tb, "WebKitWebDriver", func() bool {
		created, err = request(http.MethodPost, sessions, object{"capabilities": object{}})
		_, notListening := errors.AsType[*net.OpError](err)
		return !notListening
	})
	var session struct{ SessionID string }
	if err != nil || json.Unmarshal(created, &session) != nil {
		tb.Fatalf("starting WebKit: %s %v", created, err)
	}
	address := sessions + "/" + session.SessionID
	tb.Cleanup(func() { _, _ = request(http.MethodDelete, address, object{}) }) // closes the browser
	d.send = func(command string, parameters object) (json.RawMessage, error) {
		id, _ := parameters["id"].(string)
		return request(http.MethodPost, address+strings.Replace(endpoints[command], "{id}", id, 1), parameters)
	}
	d.must("SetWindowRect", object{"width": 1280, "height": 900})
	return d
}

var endpoints = map[string]string{
	"Navigate":        "/url",
	"ExecuteScript":   "/execute/sync",
	"FindElement":     "/element",
	"ElementClick":    "/element/{id}/click",
	"ElementSendKeys": "/element/{id}/value",
	"SetWindowRect":   "/window/rect",
}

func request(method, url string, parameters object) (json.RawMessage, error) {
	body, err := json.Marshal(parameters)
	if err != nil {
		return nil, err
	}
	r, err := http.NewRequest(method, url, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	response, err := (&http.Client{Timeout: stepTimeout}).Do(r)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil || response.StatusCode == http.StatusOK {
		return answer.Value, err
	}
	return nil, errors.New(string(answer.Value))
}

// startDisplay starts an X server, since WebKitGTK has no headless mode, and returns its number.
func startDisplay(tb testing.TB) (display string) {
	tb.Helper()
	server := exec.Command(testenv.Program(tb, "Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24")
	announced, err := server.StdoutPipe()
	if err == nil {
		start(tb, server)
		_, err = fmt.Fscan(announced, &display)
	}
	if err != nil {
		tb.Fatalf("starting Xvfb: %v", err)
	}
	return display
}

func freePort(tb testing.TB) int {
	tb.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		tb.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}
