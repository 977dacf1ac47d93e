package site

import (
	"bytes"
	"context"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Summary counts what Build wrote.
type Summary struct {
	Files     int
	TermPages int
	Bytes     int64
	Warnings  []string
}

// Build writes the whole site into dir, which is empty.
func Build(ctx context.Context, dir string, in Input) (Summary, error) {
	s, err := New(in)
	if err != nil {
		return Summary{}, err
	}
	paths := s.Paths()
	if err := makeFolders(dir, paths); err != nil {
		return Summary{}, err
	}
	var next, written atomic.Int64
	workers, ctx := errgroup.WithContext(ctx)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() error {
			var content bytes.Buffer
			for i := next.Add(1) - 1; i < int64(len(paths)) && ctx.Err() == nil; i = next.Add(1) - 1 {
				content.Reset()
				if err := s.render(ctx, &content, paths[i]); err != nil {
					return err
				}
				if err := os.WriteFile(filepath.Join(dir, paths[i]), content.Bytes(), 0o644); err != nil {
					return err
				}
				written.Add(int64(content.Len()))
			}
			return ctx.Err()
		})
	}
	err = workers.Wait()
	return Summary{Files: len(paths), TermPages: len(s.terms.Entries), Bytes: written.Load(), Warnings: s.Warnings()}, err
}

func makeFolders(dir string, paths []string) error {
	made := map[string]bool{}
	for _, file := range paths {
		if folder := path.Dir(file); !made[folder] {
			made[folder] = true
			if err := os.MkdirAll(filepath.Join(dir, folder), 0o755); err != nil {
				return err
			}
		}
	}
	return nil
}
