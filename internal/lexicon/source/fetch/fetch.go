// Package fetch downloads and verifies pinned files. It is the only code that connects to other hosts.
package fetch

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/duygu-lexicon/duygu/internal/project/config"
)

const (
	parallelDownloads = 4
	maxAttempts       = 4
)

// Fetcher downloads into a data folder.
type Fetcher struct {
	// OnRateLimit, if set, is called before each wait that a host has asked for.
	OnRateLimit func(file config.File, reason error)

	dir      string
	maxBytes int64
	// idleTimeout is how long a server may stay silent.
	idleTimeout time.Duration
	// backoff is the pause before the second attempt, and doubles from there.
	backoff time.Duration
	// deadline is when waiting to retry ends, for all files together.
	deadline time.Time
	limits   rateLimits
}

// New returns a Fetcher for the data folder dir, which waits for busy servers no longer than wait from now.
func New(dir string, wait time.Duration) *Fetcher {
	return &Fetcher{dir: dir, maxBytes: 1 << 30, idleTimeout: 30 * time.Second, backoff: time.Second, deadline: time.Now().Add(wait)}
}

// Fetch downloads the files that are missing or damaged, and carries on past those that fail.
// It calls done, never twice at once, for each file that is in place.
func (f *Fetcher) Fetch(ctx context.Context, files []config.File, done func(file config.File, downloaded bool)) error {
	errs := make([]error, len(files))
	var reporting sync.Mutex
	var group errgroup.Group
	group.SetLimit(parallelDownloads)
	for i, file := range files {
		group.Go(func() error {
			needed := verify(f.dir, file) != nil
			if needed {
				if err := f.downloadFromAny(ctx, file); err != nil {
					errs[i] = fmt.Errorf("%s: %w", file.Path, errors.Join(err, f.setAside(file)))
					return nil
				}
			}
			reporting.Lock()
			defer reporting.Unlock()
			done(file, needed)
			return nil
		})
	}
	_ = group.Wait() // the errors are in errs
	return errors.Join(errs...)
}

// setAside renames a file with the wrong checksum that could not be replaced. It then counts as
// missing, which does not stop a build from the release.
func (f *Fetcher) setAside(file config.File) error {
	path := filepath.Join(f.dir, file.Path)
	if !errors.Is(verify(f.dir, file), errChecksum) {
		return nil
	}
	return os.Rename(path, path+".invalid")
}

// mirror is one of a file's URLs, and how it has fared.
type mirror struct {
	url       string
	attempts  int
	notBefore time.Time
	err       error
}

func (m *mirror) exhausted() bool {
	_, permanent := errors.AsType[permanentError](m.err)
	return permanent || m.attempts == maxAttempts
}

// downloadFromAny always tries the URL that is ready first, so that it waits only when all of them make it.
func (f *Fetcher) downloadFromAny(ctx context.Context, file config.File) error {
	var mirrors []*mirror
	for _, url := range slices.Concat([]string{file.URL}, file.Mirrors) {
		mirrors = append(mirrors, &mirror{url: url})
	}
	var failures []error
	for len(mirrors) > 0 {
		for _, m := range mirrors {
			if limit, ok := f.limits.of(m.url); ok && !m.exhausted() && limit.until.After(m.notBefore) {
				m.notBefore, m.err = limit.until, limit
			}
		}
		m := slices.MinFunc(mirrors, func(a, b *mirror) int { return a.notBefore.Compare(b.notBefore) })
		pause := time.Until(m.notBefore)
		switch {
		case ctx.Err() != nil:
			return errors.Join(append(failures, context.Cause(ctx))...)
		case m.exhausted() || m.err != nil && m.notBefore.After(f.deadline):
			failures = append(failures, m.err)
			mirrors = slices.DeleteFunc(mirrors, func(other *mirror) bool { return other == m })
		case pause > 0:
			if limit, ok := errors.AsType[rateLimit](m.err); ok && f.OnRateLimit != nil {
				f.OnRateLimit(file, limit)
			}
			sleep(ctx, pause)
		default:
			if m.err = f.download(ctx, file, m.url); m.err == nil {
				return nil
			}
			if m.attempts++; !m.exhausted() {
				m.notBefore = time.Now().Add(f.backoff << (m.attempts - 1))
			}
		}
	}
	return errors.Join(failures...)
}

func sleep(ctx context.Context, pause time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(pause):
	}
}
