package preview

import (
	"context"
	"io/fs"
	"maps"
	"os"
	"path"
	"strings"
	"time"
)

const (
	pollInterval = 80 * time.Millisecond
	// debounce is how long to wait for the rest of a save, which editors make in several steps.
	debounce = 20 * time.Millisecond
)

// Watch calls rebuild at once, and again after each change in or below dir, until ctx ends.
//
// It polls. The system's notifications stop when the folder is replaced and miss edits on network
// mounts, and on Windows they keep `sitegen compile` from renaming a watched folder.
func Watch(ctx context.Context, dir string, rebuild func()) {
	content := os.DirFS(dir)
	seen, pending := snapshot(content), true
	for pause := time.Duration(0); ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
		start := time.Now()
		now := snapshot(content)
		pause = max(pollInterval, 10*time.Since(start)) // a large folder takes at most a tenth of a core
		if !maps.Equal(now, seen) {
			seen, pending, pause = now, true, debounce
		} else if pending {
			pending = false
			rebuild()
		}
	}
}

type fileState struct{ size, modified int64 }

// snapshot leaves out what cannot be read: the rebuild reports that.
func snapshot(content fs.FS) map[string]fileState {
	files := map[string]fileState{}
	note := func(name string) {
		if info, err := fs.Stat(content, name); err == nil {
			files[name] = fileState{info.Size(), info.ModTime().UnixNano()}
		}
	}
	_ = fs.WalkDir(content, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case !entry.IsDir():
			if !isHidden(name) {
				note(name)
			}
		case isHidden(name):
			return fs.SkipDir
		case isRelease(name):
			// Windows cannot replace a folder while it is being listed. The manifest changes with any other file.
			note(path.Join(name, "manifest.txt"))
			return fs.SkipDir
		}
		return nil
	})
	return files
}

// isHidden is true of editors' swap files and of unfinished output.
func isHidden(name string) bool {
	base := path.Base(name)
	return strings.HasPrefix(base, ".") && base != "." && base != ".well-known"
}

func isRelease(name string) bool {
	language, folder, _ := strings.Cut(name, "/")
	return folder == "release" && !strings.HasPrefix(language, "pages") && language != "static"
}
