package site

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/support/atomicfile"
)

// manifest lists the files that sitegen wrote into a folder, one a line.
const manifest = ".sitegen"

// ReplaceFolder has fill write a site into a fresh folder, and swaps that in for the one at path.
// It never replaces a folder that holds anybody else's files.
func ReplaceFolder(path string, fill func(dir string) error) error {
	return atomicfile.ReplaceDir(path, func(dir string) error {
		if err := fill(dir); err != nil {
			return err
		}
		files, err := listFiles(os.DirFS(dir))
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, manifest), []byte(strings.Join(files, "\n")+"\n"), 0o666); err != nil {
			return err
		}
		return CheckFolder(path)
	})
}

// CheckFolder refuses a folder that may not be replaced. ReplaceFolder checks at the last moment;
// checking first saves the work of a build.
func CheckFolder(path string) error {
	for {
		before, err := os.Stat(path)
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		} else if err != nil {
			return err
		}
		if !before.IsDir() {
			return fmt.Errorf("refusing to replace %s: it is not a folder", path)
		}
		if here, err := os.Stat("."); err == nil && os.SameFile(before, here) {
			return errors.New("refusing to replace the current folder; choose another with --out")
		}
		err = checkManifest(path)
		// Another build may have swapped its site in while we compared.
		if after, statErr := os.Stat(path); err == nil || statErr == nil && os.SameFile(before, after) && before.ModTime().Equal(after.ModTime()) {
			return err
		}
	}
}

func checkManifest(path string) error {
	recorded, err := os.ReadFile(filepath.Join(path, manifest))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	ours := map[string]bool{manifest: true}
	for name := range strings.SplitSeq(string(recorded), "\n") {
		ours[name] = true
	}
	return fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		// macOS writes .DS_Store into any folder that is merely looked at.
		if err != nil || entry.IsDir() || ours[name] || entry.Name() == ".DS_Store" {
			return err
		}
		return fmt.Errorf("refusing to replace %s: it holds %s, which sitegen did not write\n"+
			"Choose another folder with --out, or move that file away; what is in content/static is copied into every site", path, name)
	})
}

func listFiles(fsys fs.FS) (files []string, err error) {
	err = fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files = append(files, name)
		}
		return err
	})
	return files, err
}
