// Package fetch downloads and verifies pinned files. It is the only code that connects to other hosts.
package fetch

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"path/filepath"
	"strconv"
	"sync"
	"time"

	"github.com/cenkalti/backoff/v5"
	"golang.org/x/sync/errgroup"

	"github.com/duygu-lexicon/duygu/internal/atomicfile"
	"github.com/duygu-lexicon/duygu/internal/config"
)

const (
	sideBySide = 4
	tries      = 4
	// patience is the longest that the pauses between one file's tries may add up to.
	patience = 5 * time.Minute
)

// Fetcher downloads into a data folder.
type Fetcher struct {
	dir      string
	maxBytes int64
	// stall is how long a server may stay silent.
	stall time.Duration
	// pause comes before the second try, and grows from there.
	pause time.Duration
}

// New returns a Fetcher for the data folder dir.
func New(dir string) *Fetcher {
	return &Fetcher{dir: dir, maxBytes: 1 << 30, stall: 30 * time.Second, pause: time.Second}
}

// Fetch downloads the files that are missing or damaged, and carries on past those that fail.
// It calls done, never twice at once, for each file that is in place.
func (f *Fetcher) Fetch(ctx context.Context, files []config.File, done func(file config.File, downloaded bool)) error {
	errs := make([]error, len(files))
	var reporting sync.Mutex
	var group errgroup.Group
	group.SetLimit(sideBySide)
	for i, file := range files {
		group.Go(func() error {
			needed := verify(f.dir, file) != nil
			if needed {
				if err := f.downloadWithRetries(ctx, file); err != nil {
					errs[i] = fmt.Errorf("%s: %w", file.Path, err)
					return ctx.Err()
				}
			}
			reporting.Lock()
			defer reporting.Unlock()
			done(file, needed)
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return errors.Join(errs...)
}

func (f *Fetcher) downloadWithRetries(ctx context.Context, file config.File) error {
	pauses := backoff.NewExponentialBackOff()
	pauses.InitialInterval = f.pause
	_, err := backoff.Retry(ctx, func() (struct{}, error) { return struct{}{}, f.download(ctx, file) },
		backoff.WithBackOff(pauses), backoff.WithMaxTries(tries), backoff.WithMaxElapsedTime(patience))
	return err
}

// download tries once. It marks as permanent the errors that another try would repeat.
func (f *Fetcher) download(ctx context.Context, file config.File) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	silence := time.AfterFunc(f.stall, func() { cancel(fmt.Errorf("the server was silent for %v", f.stall)) })
	defer silence.Stop()

	request, err := http.NewRequestWithContext(ctx, http.MethodGet, file.URL, http.NoBody)
	if err != nil {
		return backoff.Permanent(err)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return refusal(file.URL, response)
	}
	tooLarge := backoff.Permanent(fmt.Errorf("%s is larger than the limit of %d MB for a download", file.URL, f.maxBytes>>20))
	if response.ContentLength > f.maxBytes {
		return tooLarge
	}

	err = atomicfile.Write(filepath.Join(f.dir, file.Path), func(w io.Writer) error {
		hash := sha256.New()
		alive := onWrite(func() { silence.Reset(f.stall) })
		size, err := io.Copy(io.MultiWriter(w, hash, alive), io.LimitReader(response.Body, f.maxBytes+1))
		if err != nil {
			return fmt.Errorf("the download broke off: %w", err)
		}
		if size > f.maxBytes {
			return tooLarge
		}
		return backoff.Permanent(checkSum(file, hash.Sum(nil)))
	})
	if _, onDisk := errors.AsType[*fs.PathError](err); onDisk {
		return backoff.Permanent(err)
	}
	return err
}

func refusal(url string, response *http.Response) error {
	err := fmt.Errorf("%s answered %s", url, response.Status)
	status := response.StatusCode
	if status != http.StatusTooManyRequests && status != http.StatusRequestTimeout && status < http.StatusInternalServerError {
		return backoff.Permanent(err)
	}
	if seconds, parseErr := strconv.Atoi(response.Header.Get("Retry-After")); parseErr == nil {
		return fmt.Errorf("%w, %w", err, backoff.RetryAfter(seconds))
	}
	return err
}

// onWrite is a writer that only takes note.
type onWrite func()

func (note onWrite) Write(p []byte) (int, error) {
	note()
	return len(p), nil
}
