package fetch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"github.com/duygu-lexicon/duygu/internal/project/config"
)

// permanentError is one that another attempt at the same URL would repeat.
type permanentError struct{ error }

func (e permanentError) Unwrap() error { return e.error }

// download makes one attempt. The bytes go to a partial file, from which a later attempt or run
// resumes, and which gets the file's name once its checksum is right.
func (f *Fetcher) download(ctx context.Context, file config.File, url string) error {
	path := filepath.Join(f.dir, file.Path)
	partial := fmt.Sprintf("%s.%.8s.part", path, file.SHA256)
	resumed, err := f.transfer(ctx, url, partial)
	if err == nil {
		if err = verifyAt(partial, file); err == nil {
			err = os.Rename(partial, path)
		}
	}
	if errors.Is(err, fs.ErrNotExist) && verifyAt(path, file) == nil {
		return nil // another run finished the same partial file first
	}
	if errors.Is(err, errChecksum) || errors.Is(err, errTooLarge) {
		_ = os.Remove(partial) // the checksum guards against one that stays
		if err = fmt.Errorf("%s: %w", url, err); resumed && errors.Is(err, errChecksum) {
			return err // the earlier bytes may be the wrong ones
		}
		return permanentError{err}
	}
	if _, onDisk := errors.AsType[*fs.PathError](err); onDisk {
		return permanentError{err}
	}
	return err
}

var errTooLarge = errors.New("it is larger than the limit")

// transfer completes the partial file, and reports whether it kept bytes that were there.
func (f *Fetcher) transfer(ctx context.Context, url, partial string) (resumed bool, err error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	idle := time.AfterFunc(f.idleTimeout, func() { cancel(fmt.Errorf("the server was silent for %v", f.idleTimeout)) })
	defer idle.Stop()

	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, http.NoBody)
	if err != nil {
		return false, permanentError{err}
	}
	var offset int64
	if info, err := os.Stat(partial); err == nil && info.Size() > 0 {
		offset = info.Size()
		request.Header.Set("Range", fmt.Sprintf("bytes=%d-", offset))
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return false, err
	}
	defer response.Body.Close()
	switch status := response.StatusCode; {
	case status == http.StatusOK:
		offset = 0
	case status == http.StatusRequestedRangeNotSatisfiable && offset > 0:
		return true, nil // nothing is left to send
	case status != http.StatusPartialContent:
		return false, f.statusError(url, response)
	}

	size := offset + response.ContentLength
	if size <= f.maxBytes {
		body := io.TeeReader(io.LimitReader(response.Body, f.maxBytes+1-offset), onWrite(func() { idle.Reset(f.idleTimeout) }))
		if size, err = writeFrom(partial, offset, body); err != nil {
			return false, fmt.Errorf("the download from %s broke off: %w", url, err)
		}
	}
	if size > f.maxBytes {
		return false, fmt.Errorf("%w of %d MB for a download", errTooLarge, f.maxBytes>>20)
	}
	return offset > 0, nil
}

// writeFrom writes at an offset and does not append, so that two runs at once write the same bytes.
func writeFrom(path string, offset int64, body io.Reader) (size int64, err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return 0, err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return 0, err
	}
	written, err := io.Copy(io.NewOffsetWriter(file, offset), body)
	if size = offset + written; err == nil {
		err = errors.Join(file.Truncate(size), file.Sync())
	}
	return size, errors.Join(err, file.Close())
}

func (f *Fetcher) statusError(url string, response *http.Response) error {
	err := fmt.Errorf("%s answered %s", url, response.Status)
	status := response.StatusCode
	// GitHub's rate limit may also be a 403.
	limited := status == http.StatusTooManyRequests || status == http.StatusForbidden && response.Header.Get("Retry-After") != ""
	if !limited && status != http.StatusRequestTimeout && status < http.StatusInternalServerError {
		return permanentError{err}
	}
	f.limits.note(url, response)
	return err
}

// onWrite is a writer that calls a function, and discards the bytes.
type onWrite func()

func (call onWrite) Write(p []byte) (int, error) {
	call()
	return len(p), nil
}
