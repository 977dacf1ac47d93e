package sitetest

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/duygu-lexicon/duygu/internal/support/testenv"
)

// firefoxSettings pick a free port, and send Firefox's own calls home to a proxy that refuses them.
const firefoxSettings = `user_pref("marionette.port", 0);
user_pref("network.proxy.type", 1);
user_pref("network.proxy.failover_direct", false);
user_pref("network.proxy.allow_bypass", false);
user_pref("network.proxy.http", "127.0.0.1");
user_pref("network.proxy.http_port", %[1]d);
user_pref("network.proxy.ssl", "127.0.0.1");
user_pref("network.proxy.ssl_port", %[1]d);
`

// OpenFirefox serves a site on loopback and starts Firefox, or skips the test where there is none.
func OpenFirefox(tb testing.TB, site http.Handler) *WebDriver {
	tb.Helper()
	program, profile := testenv.Program(tb, "firefox"), tb.TempDir()
	d := newWebDriver(tb, site)
	proxy := httptest.NewServer(http.NotFoundHandler())
	tb.Cleanup(proxy.Close)
	settings := fmt.Appendf(nil, firefoxSettings, proxy.Listener.Addr().(*net.TCPAddr).Port)
	if err := os.WriteFile(filepath.Join(profile, "user.js"), settings, 0o600); err != nil {
		tb.Fatal(err)
	}
	firefox := exec.Command(program, "--headless", "--no-remote", "--marionette", "--profile", profile, "--window-size", "1280,900")
	start(tb, firefox)

	var connection net.Conn
	until(tb, "Firefox", func() bool {
		port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if err == nil && len(port) > 0 {
			connection, _ = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return connection != nil
	})
	tb.Cleanup(func() { connection.Close() })
	d.send = marionette(connection)
	d.must("NewSession", object{})
	return d
}

// marionette speaks Firefox's own form of WebDriver, which needs no geckodriver. Each message is
// its length, a colon, and JSON. A command is [0, id, name, parameters], and its reply [1, id, error, result].
func marionette(connection net.Conn) transport {
	replies := bufio.NewReader(connection)
	return func(command string, parameters object) (json.RawMessage, error) {
		message, err := json.Marshal([]any{0, 0, "WebDriver:" + command, parameters})
		if err = errors.Join(err, connection.SetDeadline(time.Now().Add(stepTimeout))); err != nil {
			return nil, err
		}
		if _, err := fmt.Fprintf(connection, "%d:%s", len(message), message); err != nil {
			return nil, err
		}
		for {
			var length int
			if _, err := fmt.Fscanf(replies, "%d:", &length); err != nil {
				return nil, err
			}
			message = make([]byte, length)
			if _, err := io.ReadFull(replies, message); err != nil {
				return nil, err
			}
			var failure *struct{ Message string }
			var result struct{ Value json.RawMessage }
			if message[0] == '{' {
				continue // the greeting
			} else if err := json.Unmarshal(message, &[]any{new(int), new(int), &failure, &result}); err != nil {
				return nil, err
			} else if failure != nil {
				return nil, errors.New(failure.Message)
			}
			return result.Value, nil
		}
	}
}

// start runs a program until the test ends. It is asked to stop, so that it ends its own children.
func start(tb testing.TB, cmd *exec.Cmd) {
	tb.Helper()
	if err := cmd.Start(); err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		defer time.AfterFunc(10*time.Second, func() { _ = cmd.Process.Kill() }).Stop()
		_ = cmd.Process.Signal(os.Interrupt)
		_ = cmd.Wait()
	})
}
