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

	"github.com/duygu-lexicon/duygu/internal/config"
	"github.com/duygu-lexicon/duygu/internal/parallel"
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

func verify(dir string, file config.File) error {
	stored, err := os.Open(filepath.Join(dir, file.Path))
	if err != nil {
		return err
	}
	defer stored.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, stored); err != nil {
		return err
	}
	if err := checkSum(file, hash.Sum(nil)); err != nil {
		return fmt.Errorf("%s: %w", stored.Name(), err)
	}
	return nil
}

func checkSum(file config.File, sum []byte) error {
	if got := hex.EncodeToString(sum); !strings.EqualFold(got, file.SHA256) {
		return fmt.Errorf("wrong checksum: its SHA-256 is %s, but site.toml pins %s", got, file.SHA256)
	}
	return nil
}
