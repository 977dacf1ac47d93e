package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

// stage is a hidden folder beside the target, in which its next version is written.
// Its owner holds a lock inside it, so an unlocked stage is what a killed process left.
type stage struct {
	target string
	dir    string
	lock   *flock.Flock
}

func newStage(path string) (*stage, error) {
	target, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if linked, err := filepath.EvalSymlinks(target); err == nil {
		target = linked
	}
	parent, prefix := filepath.Dir(target), "."+filepath.Base(target)+".sitegen-"
	if err := os.MkdirAll(parent, 0o777); err != nil {
		return nil, err
	}
	removeAbandoned(parent, prefix)

	for {
		dir, err := os.MkdirTemp(parent, prefix)
		if err != nil {
			return nil, fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
		}
		s, err := claim(dir)
		if s != nil {
			s.target = target
			return s, nil
		}
		if err != nil {
			// Some network and virtual-machine mounts have no locks. Only clearing up needs them.
			return &stage{target: target, dir: dir, lock: flock.New(dir)}, nil
		}
		// Another process took the new folder for a leftover before we could lock it.
	}
}

// claim locks the stage at dir. It returns nil if the stage is in use or gone.
func claim(dir string) (*stage, error) {
	lock := flock.New(filepath.Join(dir, "lock"))
	locked, err := lock.TryLock()
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if !locked {
		return nil, err
	}
	if _, err := os.Stat(lock.Path()); err != nil {
		return nil, lock.Close()
	}
	return &stage{dir: dir, lock: lock}, nil
}

// abandonedAfter is the age at which a stage that cannot be locked counts as left over.
const abandonedAfter = 24 * time.Hour

func removeAbandoned(parent, prefix string) {
	entries, _ := os.ReadDir(parent) // what cannot be listed cannot be cleared, and does no harm
	for _, entry := range entries {
		if entry.IsDir() && strings.HasPrefix(entry.Name(), prefix) {
			dir := filepath.Join(parent, entry.Name())
			if s, err := claim(dir); s != nil {
				s.remove()
			} else if info, statErr := entry.Info(); err != nil && statErr == nil && time.Since(info.ModTime()) > abandonedAfter {
				_ = os.RemoveAll(dir)
			}
		}
	}
}

func (s *stage) fresh() string   { return filepath.Join(s.dir, "new") }
func (s *stage) retired() string { return filepath.Join(s.dir, "old") }

// remove deletes the stage. Whatever resists is left for the next run.
func (s *stage) remove() {
	removeFiles(s.fresh(), s.retired())
	_ = os.RemoveAll(s.dir)
	_ = s.lock.Close()
	_ = os.RemoveAll(s.dir) // Windows keeps a file for as long as it is open
}

// removeFiles deletes many files at once. A disk may make each deletion wait, and one after
// another a site's would take longer than building it.
func removeFiles(roots ...string) {
	const workerCount = 64
	paths := make(chan string, 1024)
	var workers sync.WaitGroup
	for range workerCount {
		workers.Go(func() {
			for path := range paths {
				_ = os.Remove(path)
			}
		})
	}
	for _, root := range roots {
		_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				paths <- path
			}
			return nil
		})
	}
	close(paths)
	workers.Wait()
}
