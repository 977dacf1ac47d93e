package wasmbuild

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/atomicfile"
)

// The cache holds the last module built, since Go caches what it compiles but links anew every time.
// Its file is a cacheHeader, and then the module's parts.
type cacheHeader struct {
	Key                  [sha256.Size]byte
	Engine, Tables, Exec uint32 // their sizes
}

func cacheKey(toolchain string, sources fs.FS) ([sha256.Size]byte, error) {
	all := []byte(toolchain)
	err := fs.WalkDir(sources, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(sources, path)
		all = fmt.Appendf(all, "%s %d\n%s", path, len(source), source)
		return err
	})
	return sha256.Sum256(all), err
}

func cachePath() (string, error) {
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "sitegen-wasm", "module.bin"), err
}

func readCache(key [sha256.Size]byte) (Module, bool) {
	path, err := cachePath()
	if err != nil {
		return Module{}, false
	}
	data, _ := os.ReadFile(path)
	var header cacheHeader
	size, err := binary.Decode(data, binary.LittleEndian, &header)
	parts := bytes.NewBuffer(data[size:])
	if err != nil || header.Key != key || parts.Len() != int(header.Engine)+int(header.Tables)+int(header.Exec) {
		return Module{}, false
	}
	return Module{parts.Next(int(header.Engine)), parts.Next(int(header.Tables)), parts.Next(int(header.Exec))}, true
}

// writeCache ignores failure, which only costs the next build a second.
func writeCache(key [sha256.Size]byte, module Module) {
	path, err := cachePath()
	if err != nil || os.MkdirAll(filepath.Dir(path), 0o700) != nil {
		return
	}
	_ = atomicfile.Write(path, func(w io.Writer) error {
		header := cacheHeader{key, uint32(len(module.Engine)), uint32(len(module.Tables)), uint32(len(module.Exec))}
		if err := binary.Write(w, binary.LittleEndian, header); err != nil {
			return err
		}
		_, err := w.Write(slices.Concat(module.Engine, module.Tables, module.Exec))
		return err
	})
}
