package fetch

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/support/parallel"
)

// Verify checks the pinned files that dir holds, and returns the paths of those that it lacks.
func Verify(dir string, files []config.File) (missing []string, err error) {
	errs := parallel.Map(files, func(file config.File) error {
		if file.URL == "" {
			return nil
		}
		return verify(dir, file)
	})
	for i, file := range files {
		if errors.Is(errs[i], fs.ErrNotExist) {
			missing, errs[i] = append(missing, file.Path), nil
		}
	}
	if err := errors.Join(errs...); err != nil {
		return nil, fmt.Errorf("%w\nRun `sitegen fetch` to download again", err)
	}
	return missing, nil
}

var errChecksum = errors.New("wrong checksum")

func verify(dir string, file config.File) error {
	path := filepath.Join(dir, file.Path)
	err := verifyAt(path, file)
	if errors.Is(err, errChecksum) {
		return fmt.Errorf("%s: %w", path, err)
	}
	return err
}

func verifyAt(path string, file config.File) error {
	stored, err := os.Open(path)
	if err != nil {
		return err
	}
	defer stored.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, stored); err != nil {
		return err
	}
	if got := hex.EncodeToString(hash.Sum(nil)); !strings.EqualFold(got, file.SHA256) {
		return fmt.Errorf("%w: its SHA-256 is %s, but site.toml pins %s", errChecksum, got, file.SHA256)
	}
	return nil
}
