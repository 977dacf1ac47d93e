package preview

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settle is how long to wait for the rest of a save, which editors make in several steps.
const settle = 40 * time.Millisecond

// Watch calls rebuild at once, and again after each change in or below dir, until ctx ends.
func Watch(ctx context.Context, dir string, rebuild func()) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return fmt.Errorf("watching %s: %w", dir, err)
	}
	defer watcher.Close()

	due := time.NewTimer(0)
	for {
		select {
		case <-ctx.Done():
			return nil
		case event := <-watcher.Events:
			if event.Op != fsnotify.Chmod && !isHidden(event.Name) {
				due.Reset(settle)
			}
		case <-watcher.Errors: // events were lost
			due.Reset(settle)
		case <-due.C:
			if err := watchFolders(watcher, dir); err != nil {
				return fmt.Errorf("watching %s: %w", dir, err)
			}
			rebuild()
		}
	}
}

// watchFolders runs before each rebuild, since a watch covers only the folders that it was given.
func watchFolders(watcher *fsnotify.Watcher, dir string) error {
	return fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			if name != "." && isHidden(name) {
				return fs.SkipDir
			}
			err = watcher.Add(filepath.Join(dir, name))
		}
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		return err
	})
}

// isHidden tells editors' swap files and unfinished output from content.
func isHidden(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") }
