package fetch

import (
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"sync"
	"time"
)

// rateLimit is a host's request to be left alone for a while.
type rateLimit struct {
	host, status string
	wait         time.Duration
	until        time.Time
}

func (l rateLimit) Error() string {
	return fmt.Sprintf("%s answered %s, and asks for a wait of %v", l.host, l.status, l.wait)
}

// rateLimits are kept by host, since many files come from one.
type rateLimits struct{ byHost sync.Map }

// note records a response's Retry-After header, which is a number of seconds or a date.
func (l *rateLimits) note(address string, response *http.Response) {
	var wait time.Duration
	header := response.Header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(header, 10, 32); err == nil {
		wait = time.Duration(seconds) * time.Second
	} else if date, err := http.ParseTime(header); err == nil {
		now, err := http.ParseTime(response.Header.Get("Date")) // the server's clock may differ from ours
		if err != nil {
			now = time.Now()
		}
		wait = date.Sub(now)
	}
	if host := hostOf(address); wait > 0 {
		l.byHost.Store(host, rateLimit{host, response.Status, wait.Round(time.Second), time.Now().Add(wait)})
	}
}

func (l *rateLimits) of(address string) (rateLimit, bool) {
	stored, _ := l.byHost.Load(hostOf(address))
	limit, ok := stored.(rateLimit)
	return limit, ok && time.Now().Before(limit.until)
}

func hostOf(address string) string {
	if parsed, err := url.Parse(address); err == nil {
		return parsed.Host
	}
	return address
}
