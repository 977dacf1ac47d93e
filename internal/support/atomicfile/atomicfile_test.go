package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func text(s string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, s)
		return err
	}
}

// holding fills a folder with empty files.
func holding(names ...string) func(string) error {
	return func(dir string) (err error) {
		for _, name := range names {
			err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), nil, 0o666))
		}
		return err
	}
}

func namesIn(t *testing.T, dir string) (names []string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	must(t, err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func wantNames(t *testing.T, dir string, want ...string) {
	t.Helper()
	if got := namesIn(t, dir); !slices.Equal(got, want) {
		t.Errorf("%s holds %q, want %q", dir, got, want)
	}
}

func wantText(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("%s has %q (%v), want %q", path, got, err, want)
	}
}

func TestFailedWriteKeepsTheOldFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "out.csv")
	must(t, Write(path, text("old")))
	full := errors.New("no space left")
	if err := Write(path, func(w io.Writer) error { return errors.Join(text("half")(w), full) }); !errors.Is(err, full) {
		t.Errorf("got %v, want the writer's error", err)
	}
	wantText(t, path, "old")
	wantNames(t, dir, "out.csv")
}

func TestWriteKeepsLinksAndPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs symbolic links and Unix permissions")
	}
	dir := t.TempDir()
	private, link := filepath.Join(dir, "private"), filepath.Join(dir, "link")
	must(t, os.WriteFile(private, nil, 0o600))
	must(t, os.Symlink(private, link))
	must(t, Write(link, text("new")))
	wantText(t, private, "new")
	if info, _ := os.Stat(private); info.Mode().Perm() != 0o600 {
		t.Errorf("the mode became %v", info.Mode())
	}
}

func TestAFileAndAFolderNeverReplaceEachOther(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "file")
	must(t, Write(file, text("kept")))
	if Write(dir, text("")) == nil || ReplaceDir(file, holding()) == nil {
		t.Error("one was accepted for the other")
	}
	wantText(t, file, "kept")
}

func TestReplaceDir(t *testing.T) {
	parent := t.TempDir()
	dir := filepath.Join(parent, "site")
	must(t, ReplaceDir(dir, holding("a", "b")))
	must(t, ReplaceDir(dir, holding("b", "c")))
	if ReplaceDir(dir, holding("d", "no/such/folder")) == nil {
		t.Error("the failure was lost")
	}
	wantNames(t, dir, "b", "c")
	wantNames(t, parent, "site")
}

func TestLeftoversAreClearedButWorkInProgressIsNot(t *testing.T) {
	parent := t.TempDir()
	dir := filepath.Join(parent, "site")
	killed, err := newStage(dir)
	must(t, err)
	must(t, os.Mkdir(killed.fresh(), 0o777))
	must(t, killed.lock.Close())

	must(t, ReplaceDir(dir, func(slow string) error {
		must(t, ReplaceDir(dir, holding("quick")))
		return holding("slow")(slow)
	}))
	wantNames(t, dir, "slow")
	wantNames(t, parent, "site")
}

func TestManyReplacementsAtOnce(t *testing.T) {
	parent := t.TempDir()
	dir := filepath.Join(parent, "site")
	var writers sync.WaitGroup
	for i := range 8 {
		writers.Go(func() {
			for range 25 {
				if err := ReplaceDir(dir, holding(strconv.Itoa(i)+"a", strconv.Itoa(i)+"b")); err != nil {
					t.Error(err)
				}
			}
		})
	}
	writers.Wait()
	if names := namesIn(t, dir); len(names) != 2 || names[0][0] != names[1][0] {
		t.Errorf("the folder holds %q, which is no single writer's work", names)
	}
	wantNames(t, parent, "site")
}
